package workspace

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"peel/app/experiment"
	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
)

func init() { register(SweepLesson{}) }

// seedCounts are on offer. The second is enough for a first band.
var seedCounts = []int{1, 3, 5, 10, 20, 50}

// sweepStudy plots a value of a lesson, as it was set when the sweep began, against a parameter.
type sweepStudy struct {
	request lesson.Request
	params  []*lesson.Param
	// several are the inputs that a band can run over, or nil.
	several []lesson.Input
	choices sweepChoices
	initial sweepChoices
	// output is the first value that the parameter moves, until the user has chosen one.
	output       int
	outputChosen bool
	runs         experiment.Runs
}

// sweepChoices decide the runs.
type sweepChoices struct {
	// param indexes the study's params, and seeds indexes seedCounts.
	param  int
	points []lesson.Value
	each   bool
	seeds  int
}

// SweepLesson opens a sweep of the lesson on show, with its inputs and values as they are now.
type SweepLesson struct{}

func (SweepLesson) apply(w *Workspace) {
	s := &sweepStudy{request: w.request()}
	l := w.lesson()
	for _, p := range slices.Concat(l.PageParams(w.page()), l.Params) {
		if experiment.Sweepable(p) && !slices.Contains(s.params, p) {
			s.params = append(s.params, p)
		}
	}
	if s.params == nil || l.Outputs == nil {
		w.tell("Nothing to sweep", "This lesson has no value to plot against a parameter.")
		return
	}
	plain := func(p *lesson.Param) bool { return p.Scalar() && !p.More }
	s.initial.param = max(slices.IndexFunc(s.params, plain), 0)
	s.initial.points = s.spread(s.initial.param)
	s.several = w.severalInputs()
	s.initial.each = len(s.request.Inputs) > 1 && l.Count != lesson.Many && l.Medium != input.None
	if !s.initial.each {
		s.initial.seeds = 1
	}
	if s.recall(w.sweeps[s.place()]) || w.report(s.choose(s.initial)) {
		w.showStudy(s)
	}
}

// severalInputs returns the lesson's inputs if there are several, or else the strip's, or else the built-in photos.
func (w *Workspace) severalInputs() []lesson.Input {
	r := w.request()
	switch {
	case r.Lesson.Medium != input.None && len(r.Inputs) > 1:
		return r.Inputs
	case !r.Lesson.TakesPhotos():
		return nil
	case len(w.library.own) > 1:
		return slices.Clone(w.library.own)
	}
	return lesson.BuiltinSet()
}

func (s *sweepStudy) spread(param int) []lesson.Value {
	return experiment.Spread(s.params[param], s.request.Settings)
}

// choose plans the runs anew, unless there would be too many.
func (s *sweepStudy) choose(choices sweepChoices) error {
	sweep := experiment.Sweep{
		Request: s.request,
		Param:   s.params[choices.param],
		Points:  choices.points,
		Seeds:   seedCounts[choices.seeds],
		Each:    choices.each,
	}
	if choices.each {
		sweep.Inputs = s.several
		sweep.Settings = forAnyPhoto(sweep.Lesson, sweep.Settings)
	}
	runs, err := sweep.Plan()
	if err == nil {
		s.choices, s.runs = choices, runs
	}
	return err
}

// soFar returns the runs as they are now, for work in the background.
func (s *sweepStudy) soFar() experiment.Runs {
	runs := s.runs
	runs.All = slices.Clone(runs.All)
	return runs
}

func (s *sweepStudy) done() (n int) {
	for _, run := range s.runs.All {
		if run.Done {
			n++
		}
	}
	return n
}

func (s *sweepStudy) remaining() (int, measurement) {
	runs, into := s.soFar(), s.runs.All
	return len(into) - s.done(), func(ctx context.Context, deliver func(func())) {
		runs.Measure(ctx, lesson.NewCache(cacheBytes), func(i int, run experiment.Run) {
			deliver(func() { into[i] = run })
		})
	}
}

func (s *sweepStudy) describe(w *Workspace) description {
	l := s.request.Lesson
	moved := s.firstMoved()
	if !s.outputChosen && moved >= 0 {
		s.output = moved
	}
	d := description{
		title:    "Sweep: " + l.Title,
		file:     l.ID + "-sweep",
		controls: s.controls(w),
		actions:  []MenuItem{menuItem("Sweep the Page on Show", SweepLesson{})},
		headings: []string{s.runs.Param.Label, "Mean", "95% from", "95% to", "Repeats"},
		done:     s.done(),
		total:    len(s.runs.All),
		things:   "runs",
		status:   s.status(),
	}
	if moved < 0 && d.done == d.total && len(s.runs.Points) > 1 && d.status == unremarkable {
		d.status = "No value of this lesson changes with this parameter. Choose another under Against."
	}
	column := experiment.Columns(l, nil)[s.output]
	curve := s.runs.Curve(s.output)
	for point, sample := range curve.Samples {
		low, high := column.Interval(curve.At(point))
		cells := []string{s.runs.PointName(point)}
		for _, v := range []float64{sample.Mean, low, high} {
			cells = append(cells, numberCell(column.FormatMean, v))
		}
		d.lines = append(d.lines, line{
			ComparisonRow: ComparisonRow{Cells: append(cells, strconv.Itoa(sample.N))},
			numbers:       []float64{s.runs.Points[point].Numbers[0], sample.Mean, low, high, float64(sample.N)},
		})
	}
	return d
}

// firstMoved returns the first output that differs between two points so far, or −1.
func (s *sweepStudy) firstMoved() int {
	for output := range s.request.Lesson.Outputs {
		if s.runs.Curve(output).Moves() {
			return output
		}
	}
	return -1
}

const unremarkable = "The other parameters are as they were set when the sweep began."

// status gives the first failure, or else the first note.
func (s *sweepStudy) status() string {
	notes, failures := s.runs.Remarks()
	var remarks []string
	for _, failure := range failures {
		remarks = append(remarks, "Some runs failed: "+strings.ReplaceAll(failure.Error(), "\n", "; ")+".")
	}
	remarks = append(remarks, notes...)
	switch len(remarks) {
	case 0:
		return unremarkable
	case 1:
		return remarks[0]
	}
	return fmt.Sprintf("%s (1 of %d notes)", remarks[0], len(remarks))
}

func (s *sweepStudy) controls(w *Workspace) []control {
	now := s.choices
	change := func(edit func(*sweepChoices)) {
		choices := now
		edit(&choices)
		if w.report(s.choose(choices)) {
			w.sweeps[s.place()] = s.saved()
			w.measureStudy()
		}
	}
	var outputs, params, seeds []string
	for _, o := range s.request.Lesson.Outputs {
		outputs = append(outputs, o.Label)
	}
	for _, p := range s.params {
		params = append(params, cmp.Or(p.Label, p.Name))
	}
	for _, n := range seedCounts {
		seeds = append(seeds, strconv.Itoa(n))
	}
	plotOutput := func(i int) {
		s.output, s.outputChosen = i, true
		w.sweeps[s.place()] = s.saved()
		w.comparison.look = figure.Look{}
		w.refreshComparison()
	}
	vary := func(i int) { change(func(c *sweepChoices) { c.param, c.points = i, s.spread(i) }) }
	repeat := func(i int) { change(func(c *sweepChoices) { c.seeds = i }) }
	controls := []control{
		listControl("value", "Plot", "The value to plot.", outputs, s.output, 0, plotOutput),
		listControl("parameter", "Against", "The parameter to vary.", params, now.param, s.initial.param, vary),
		s.pointsControl(func(points []lesson.Value) { change(func(c *sweepChoices) { c.points = points }) }),
		listControl("seeds", "Seeds", "How often each run is repeated.", seeds, now.seeds, s.initial.seeds, repeat),
	}
	if s.several == nil {
		return controls
	}
	several := lesson.Info{Medium: s.request.Lesson.Medium, Count: lesson.Several}.InputsName(s.several)
	over := func(i int) {
		change(func(c *sweepChoices) { c.each, c.seeds = i == 1, 1-i }) // One seed for each photo, or else three.
	}
	bands := []string{"seeds", several}
	const help = "What the band's interval runs over."
	return append(controls, listControl("band", "Band over", help, bands, place(now.each), place(s.initial.each), over))
}

func (s *sweepStudy) pointsControl(choose func([]lesson.Value)) control {
	p := s.runs.Param
	c := control{initial: experiment.FormatPoints(p, s.spread(s.choices.param))}
	text := experiment.FormatPoints(p, s.choices.points)
	c.Field = Field{
		ID:        controlPrefix + "points/" + p.Name,
		Kind:      ButtonField,
		Label:     "At",
		Help:      "With commas between: " + p.Domain(),
		Text:      text,
		IsDefault: text == c.initial,
	}
	c.check = func(text string) error {
		_, err := experiment.ParsePoints(p, text)
		return err
	}
	c.set = func(text string) {
		points, _ := experiment.ParsePoints(p, text) // It has been checked.
		choose(points)
	}
	return c
}

func (s *sweepStudy) plot() plot {
	runs, output := s.soFar(), s.output
	return plot{sheet: func() figure.Sheet { return runs.Sheet(output) }}
}

func (s *sweepStudy) cells() [][]string { return s.runs.Cells(experiment.ByName) }

// sweptFiles lists the user's files that a sweep on show reads.
func (w *Workspace) sweptFiles() []string {
	if w.comparison != nil {
		if s, sweeping := w.comparison.study.(*sweepStudy); sweeping {
			return s.runs.Files()
		}
	}
	return nil
}
