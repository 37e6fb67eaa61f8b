package experiment

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"peel/app/lesson"
	"peel/models/numeric/parallel"
)

// MostRuns is the most that one sweep may have.
const MostRuns = 1_000_000

// Sweep is a lesson at each of some values of one parameter.
type Sweep struct {
	// Request has the first seed, and the other parameters' values.
	lesson.Request
	Param  *lesson.Param
	Points []lesson.Value
	// Seeds is how many to use, counting up from the request's.
	Seeds int
	// Each runs every input on its own.
	Each bool
}

// Run is the lesson at one point, with one seed, on one set of inputs. Its values follow the lesson's Outputs.
type Run struct {
	Outcome
	// Done is false until it has been tried.
	Done bool
}

// Runs is a sweep with its results, which go by input, then seed, then point.
type Runs struct {
	Sweep
	All []Run
}

// ParsePoints reads values of a parameter with commas between them. A value that has commas of its
// own, such as x,y, takes as many numbers as it needs.
func ParsePoints(p *lesson.Param, text string) (points []lesson.Value, err error) {
	parts := strings.Split(text, ",")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	if slices.Contains(parts, "") {
		return nil, fmt.Errorf("%s needs values with commas between them, not %q", p.Name, text)
	}
	width := 1 + strings.Count(p.Format(lesson.Value{}), ",")
	for numbers := range slices.Chunk(parts, width) {
		v, err := p.Parse(strings.Join(numbers, ","))
		if err != nil {
			return nil, err
		}
		points = append(points, v)
	}
	return points, nil
}

// FormatPoints undoes ParsePoints.
func FormatPoints(p *lesson.Param, points []lesson.Value) string {
	texts := make([]string, len(points))
	for i, v := range points {
		texts[i] = p.Format(v)
	}
	return strings.Join(texts, ", ")
}

// Spread returns all of a parameter's choices, or a few numbers that span its range.
func Spread(p *lesson.Param, settings lesson.Settings) (points []lesson.Value) {
	const steps = 6
	for _, name := range p.ChoiceNames() {
		points = append(points, lesson.Value{Text: name})
	}
	if !p.Scalar() {
		return points
	}
	top := p.Max
	if p.Cap != nil {
		top = min(top, p.Cap(settings))
	}
	for i := range steps + 1 {
		share := float64(i) / steps
		at := p.Min + share*(top-p.Min)
		if p.Log && p.Min > 0 {
			at = p.Min * math.Pow(top/p.Min, share)
		}
		points = append(points, p.Nearest(at))
	}
	return slices.Compact(points)
}

// sets is how many sets of inputs there are.
func (s Sweep) sets() int {
	if s.Each {
		return len(s.Inputs)
	}
	return 1
}

// Plan returns the runs, none of them done, unless there would be none or too many.
func (s Sweep) Plan() (Runs, error) {
	if s.Seeds < 1 {
		return Runs{}, fmt.Errorf("a sweep needs 1 seed or more, not %d", s.Seeds)
	}
	count := float64(s.sets()) * float64(s.Seeds) * float64(len(s.Points))
	if count > MostRuns {
		return Runs{}, fmt.Errorf("this sweep has %.0f runs, and the most is %d", count, MostRuns)
	}
	return Runs{Sweep: s, All: make([]Run, int(count))}, nil
}

// place undoes the order of the runs.
func (s Sweep) place(run int) (set, seed, point int) {
	return run / len(s.Points) / s.Seeds, run / len(s.Points) % s.Seeds, run % len(s.Points)
}

// request returns what one run asks of the lesson.
func (s Sweep) request(run int) lesson.Request {
	set, seed, point := s.place(run)
	r := s.Request
	if s.Each {
		r.Inputs = s.Inputs[set : set+1]
	}
	r.Seed += uint64(seed)
	r.Settings = r.Settings.With(s.Param.Name, s.Points[point])
	return r
}

// used returns a point as the lesson gets it, which another parameter may have lowered.
func (s Sweep) used(point int) lesson.Value { return s.request(point).Settings.Get(s.Param) }

// Measure does the runs that are not done, and hands each to finished, from any goroutine. It changes
// nothing itself. Points that share a model, as those of a page's parameter do, share its run.
func (r Runs) Measure(ctx context.Context, cache *lesson.Cache, finished func(index int, run Run)) {
	sharing := len(r.Points)
	for point := range r.Points {
		if !r.request(point).SameModel(r.request(0)) {
			sharing = 1
		}
	}
	Each(ctx, len(r.All)/sharing, nil, func(model int) {
		first := model * sharing
		if !slices.ContainsFunc(r.All[first:][:sharing], func(run Run) bool { return !run.Done }) {
			return
		}
		snapshot, err := r.request(first).Run(ctx, cache)
		parallel.Each(sharing, func(i int) {
			if r.All[first+i].Done || ctx.Err() != nil {
				return
			}
			result, outcome := measureWith(ctx, snapshot, err, r.request(first+i).Settings)
			for _, o := range r.Lesson.Outputs {
				outcome.Values = append(outcome.Values, valueOf(result, o.Name))
			}
			if ctx.Err() == nil {
				finished(first+i, Run{Outcome: outcome, Done: true})
			}
		})
	})
}

// Remarks lists the notes and the failures of all the runs, each once.
func (r Runs) Remarks() (notes []string, failures []error) {
	var said remarks
	for _, run := range r.All {
		said.add(run.Outcome)
	}
	return said.notes, said.failures
}

// Naming is how a table names its inputs.
type Naming int

// The namings.
const (
	ByName Naming = iota // without folders, for a file that may be shared
	ByPath               // as the command line spells them
)

// Cells returns a header and a line for each run that gave values, for export.Table.
func (r Runs) Cells(naming Naming) [][]string {
	header := []string{"input", "seed", r.Param.Name}
	for _, o := range r.Lesson.Outputs {
		name := o.Name
		if slices.Contains(header, name) {
			name += "_measured"
		}
		header = append(header, name)
	}
	cells := [][]string{header}
	names := r.setNames(naming)
	for i, run := range r.All {
		if !slices.ContainsFunc(run.Values, isGiven) {
			continue
		}
		set, seed, point := r.place(i)
		value := r.Param.Format(r.used(point))
		if r.Param.NamesFile() && naming == ByName {
			value = r.request(i).WithoutFolders(value)
		}
		line := []string{names[set], strconv.FormatUint(r.Seed+uint64(seed), 10), value}
		cells = append(cells, appendCells(line, run.Values))
	}
	return cells
}

// setNames names each set of inputs. A pool goes by its size.
func (s Sweep) setNames(naming Naming) []string {
	inputs := s.Inputs
	if !s.Each {
		inputs = s.Used()
	}
	if len(inputs) != s.sets() {
		return []string{s.InputsName()}
	}
	names := shortNames(inputs)
	if naming == ByPath {
		for i, in := range inputs {
			names[i] = Word(in)
		}
	}
	return names
}
