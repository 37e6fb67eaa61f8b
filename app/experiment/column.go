package experiment

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/statistics/inference"
)

// Column is one declared value of one lesson.
type Column struct {
	Lesson *lesson.Lesson
	Value  string
	// Settings are those that the lesson runs with. Nil gives its defaults.
	Settings lesson.Settings
	// Short, if set, heads a table's column in place of the value's label.
	Short string
}

// Columns returns every value of a lesson.
func Columns(l *lesson.Lesson, settings lesson.Settings) []Column {
	columns := make([]Column, len(l.Outputs))
	for i, o := range l.Outputs {
		columns[i] = Column{Lesson: l, Value: o.Name, Settings: settings}
	}
	return columns
}

// Output returns the value's declaration.
func (c Column) Output() lesson.Output {
	o, _ := c.Lesson.Output(c.Value) // Columns are made from declarations.
	return o
}

// ID is the same for columns that give the same numbers.
func (c Column) ID() string { return c.qualified(c.Lesson.ID + "." + c.Value) }

// Title is a few words that tell the column from others.
func (c Column) Title() string { return c.qualified(cmp.Or(c.Short, c.Output().Label)) }

func (c Column) qualified(name string) string {
	changed := changes(c.Lesson, c.Settings)
	if changed == "" {
		return name
	}
	return name + " (" + changed + ")"
}

// changes spells the settings that are not the defaults, apart from the page.
func changes(l *lesson.Lesson, settings lesson.Settings) string {
	var changed []string
	for _, p := range l.Params {
		v := settings.Get(p)
		if p.Name != lesson.PageParam && v != settings.Without(p.Name).Get(p) {
			changed = append(changed, p.Name+"="+filepath.Base(p.Format(v)))
		}
	}
	return strings.Join(changed, ", ")
}

// axis is that of the numbers that plotted returns.
func (c Column) axis(values []float64) figure.Axis {
	o := c.Output()
	axis := figure.Axis{Label: o.Label, Unit: o.Unit}
	axis.Log = o.Scale == lesson.Log && !slices.ContainsFunc(values, func(v float64) bool { return v <= 0 })
	if o.Scale == lesson.Fraction {
		axis.Unit = "%"
	}
	return axis
}

// plotted turns a fraction into a percentage.
func (c Column) plotted(values ...float64) []float64 {
	factor := 1.0
	if c.Output().Scale == lesson.Fraction {
		factor = 100
	}
	scaled := make([]float64, len(values))
	for i, v := range values {
		scaled[i] = factor * v
	}
	return scaled
}

// FormatMean is Output.Format for a mean, which need not be whole.
func (c Column) FormatMean(v float64) string {
	o := c.Output()
	if o.Scale == lesson.Whole {
		o.Scale = lesson.Linear
	}
	return o.Format(v)
}

// Interval returns the t interval of the mean of some values, without the part that no such value
// can reach. A true mean never lies there, so the rest holds it as often as the whole.
func (c Column) Interval(values []float64) (low, high float64) {
	values = given(values)
	low, high = inference.Summarize(values).Interval()
	scale := c.Output().Scale
	if len(values) == 0 || scale == lesson.Linear {
		return low, high
	}
	if slices.Min(values) >= 0 {
		low = max(low, 0)
	}
	if scale == lesson.Fraction && slices.Max(values) <= 1 {
		high = min(high, 1)
	}
	return low, high
}

// smallPrint says how the numbers were made, and what the lesson assumes.
func (c Column) smallPrint() []string {
	source := "From the lesson " + c.qualified(c.Lesson.Title) + "."
	return []string{figure.Literal(strings.Join(append([]string{source}, c.Lesson.Caveats...), " "))}
}

// onePhotoBytes bounds the stages that are kept while a photo is measured.
const onePhotoBytes = 96 << 20

// Measure returns one input's value in each column. Columns that share a model share its run.
func Measure(ctx context.Context, columns []Column, in lesson.Input, seed uint64) Outcome {
	return measure(ctx, lesson.NewCache(onePhotoBytes), columns, in, seed)
}

func measure(ctx context.Context, cache *lesson.Cache, columns []Column, in lesson.Input, seed uint64) Outcome {
	type run struct {
		request  lesson.Request
		snapshot *lesson.Snapshot
		err      error
	}
	values := make([]float64, len(columns))
	results := map[string]lesson.Result{}
	var runs []run
	var said remarks
	for i, c := range columns {
		view := c.qualified(c.Lesson.ID)
		if _, known := results[view]; !known {
			request := lesson.Request{Lesson: c.Lesson, Inputs: []lesson.Input{in}, Seed: seed, Settings: c.Settings}
			at := slices.IndexFunc(runs, func(r run) bool { return r.request.SameModel(request) })
			if at < 0 {
				at = len(runs)
				snapshot, err := request.Run(ctx, cache)
				runs = append(runs, run{request: request, snapshot: snapshot, err: err})
			}
			result, outcome := measureWith(ctx, runs[at].snapshot, runs[at].err, c.Settings)
			results[view] = result
			said.add(outcome)
		}
		values[i] = valueOf(results[view], c.Value)
	}
	return Outcome{Values: values, Notes: said.notes, Failures: said.failures}
}

// measureWith takes what Request.Run returned. The outcome has no values yet.
func measureWith(
	ctx context.Context, snapshot *lesson.Snapshot, runErr error, settings lesson.Settings,
) (lesson.Result, Outcome) {
	if runErr != nil {
		return lesson.Result{}, Outcome{Failures: []error{runErr}}
	}
	result, err := snapshot.MeasureWith(ctx, settings)
	outcome := Outcome{Notes: result.Remarks, Failures: slices.Clone(snapshot.Skipped)}
	if err != nil {
		outcome.Failures = append(outcome.Failures, err)
	}
	return result, outcome
}
