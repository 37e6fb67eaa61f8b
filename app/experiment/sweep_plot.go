package experiment

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/statistics/inference"
)

// Curve is one value at each point of a sweep, over its repeats.
type Curve struct {
	// Repeats has a value for each point, or NaN. A repeat is a photo, averaged over its seeds, or else a seed.
	Repeats [][]float64
	Samples []inference.Sample
}

// At returns each repeat's value at a point.
func (c Curve) At(point int) []float64 {
	values := make([]float64, len(c.Repeats))
	for i, repeat := range c.Repeats {
		values[i] = repeat[point]
	}
	return values
}

// Moves reports whether any repeat has two different values.
func (c Curve) Moves() bool {
	return slices.ContainsFunc(c.Repeats, func(repeat []float64) bool { return len(slices.Compact(given(repeat))) > 1 })
}

func (c Curve) varies() bool {
	return slices.ContainsFunc(c.Samples, func(s inference.Sample) bool { return s.Variance > 0 })
}

// couldBeChance reports whether the 95% interval of the change between two points, taken
// within each repeat, holds zero.
func (c Curve) couldBeChance(from, to int) bool {
	changes := make([]float64, len(c.Repeats))
	for i, repeat := range c.Repeats {
		changes[i] = repeat[to] - repeat[from]
	}
	low, high := inference.Summarize(given(changes)).Interval()
	return low <= 0 && high >= 0
}

// repeat is what the band runs over.
func (s Sweep) repeat() string {
	switch {
	case s.sets() == 1:
		return "seed"
	case s.Lesson.TakesPhotos():
		return "photo"
	}
	return "sound"
}

// Curve returns the value with an index among the lesson's Outputs.
func (r Runs) Curve(output int) Curve {
	// The seeds of one photo are not independent evidence about photos.
	seeds := r.Seeds
	if r.sets() == 1 {
		seeds = 1
	}
	var curve Curve
	reached := make([]bool, len(r.Points))
	for runs := range slices.Chunk(r.All, seeds*len(r.Points)) {
		repeat := make([]float64, len(r.Points))
		for point := range repeat {
			var values []float64
			for i := point; i < len(runs); i += len(r.Points) {
				if runs[i].Done {
					values = append(values, runs[i].Values[output])
				}
			}
			repeat[point] = inference.Summarize(given(values)).Mean
			reached[point] = reached[point] || isGiven(repeat[point])
		}
		if slices.ContainsFunc(repeat, isGiven) {
			curve.Repeats = append(curve.Repeats, repeat)
		}
	}
	curve.Repeats = wholeOnes(curve.Repeats, reached)
	for point := range r.Points {
		curve.Samples = append(curve.Samples, inference.Summarize(given(curve.At(point))))
	}
	return curve
}

// wholeOnes keeps the repeats that have every point that any has reached, if there are such.
// Otherwise a photo that drops out at one point would look like an effect of the parameter.
func wholeOnes(repeats [][]float64, reached []bool) [][]float64 {
	var whole [][]float64
	for _, repeat := range repeats {
		if slices.EqualFunc(repeat, reached, func(v float64, want bool) bool { return isGiven(v) == want }) {
			whole = append(whole, repeat)
		}
	}
	if whole == nil {
		return repeats
	}
	return whole
}

// PointName writes a point as the lesson got it, without markup.
func (s Sweep) PointName(point int) string {
	v := s.used(point)
	for _, choice := range s.Param.Choices() {
		if choice.Name == v.Text {
			return choice.Text
		}
	}
	return filepath.Base(s.Param.Format(v))
}

// across returns the parameter's axis, the place of each point on it, and their order from left to right.
func (s Sweep) across() (axis figure.Axis, places []float64, order []int) {
	var names []string
	for point := range s.Points {
		names = append(names, figure.Literal(s.PointName(point)))
		places = append(places, float64(point))
		if s.Param.Scalar() {
			places[point] = s.used(point).Numbers[0]
		}
		order = append(order, point)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(places[a], places[b]) })
	if !s.Param.Scalar() {
		return figure.Categories(s.Param.Label, names...), places, order
	}
	axis = figure.Axis{Label: s.Param.Label, Unit: s.Param.Unit, Log: s.Param.Log && slices.Min(places) > 0}
	const fewWholeNumbers = 8
	least, most := slices.Min(places), slices.Max(places)
	if s.Param.Kind() == lesson.IntKind && most-least <= fewWholeNumbers {
		for at := least; at <= most; at++ {
			axis.Ticks = append(axis.Ticks, figure.TicksAt("%g", at)...)
		}
	}
	return axis, places, order
}

// Sheet plots the value with an index among the lesson's Outputs against the parameter.
func (r Runs) Sheet(output int) figure.Sheet {
	const mostLines = 20
	column := Columns(r.Lesson, r.Settings.Without(r.Param.Name))[output]
	curve := r.Curve(output)
	axis, places, order := r.across()
	f := &figure.Figure{ID: "sweep", X: axis, Y: column.axis(slices.Concat(curve.Repeats...))}
	line := func(value func(point int) float64) (values []float64) {
		for _, point := range order {
			values = append(values, column.plotted(value(point))...)
		}
		return values
	}
	mean := figure.Series{Mark: figure.Joined, Ink: figure.Blue}
	for _, point := range order {
		mean.X = append(mean.X, places[point])
	}
	mean.Y = line(func(point int) float64 { return curve.Samples[point].Mean })

	n := len(curve.Repeats)
	if curve.varies() && n <= mostLines {
		for i, repeat := range curve.Repeats {
			f.Series = append(f.Series, figure.Series{
				Name:     "each " + r.repeat(),
				X:        mean.X,
				Y:        line(func(point int) float64 { return repeat[point] }),
				Ink:      figure.Muted,
				Size:     0.3,
				Unlisted: i > 0,
			})
		}
	}
	var low, high []float64
	for _, point := range order {
		from, to := column.Interval(curve.At(point))
		low = append(low, column.plotted(from)...)
		high = append(high, column.plotted(to)...)
	}
	if curve.varies() {
		mean.Name = "mean of " + counted(n, r.repeat())
	}
	switch {
	case axis.Named:
		mean.Mark, mean.Size = figure.Dots, 1.6
		mean.Low, mean.High = low, high
	case curve.varies():
		band := figure.Interval("95% interval of the mean", mean.X, low, high)
		band.Ink = figure.Blue
		f.Series = append(f.Series, band)
	}
	f.Series = append(f.Series, mean)
	return figure.Sheet{
		Heading:   fmt.Sprintf("%s: how does it depend on “%s”?", column.Output().Label, r.Param.Label),
		Lead:      r.describe(column, curve),
		Figures:   f,
		Footnotes: append(r.method(curve), column.smallPrint()...),
	}
}

// describe gives the two ends of the curve's range.
func (r Runs) describe(column Column, curve Curve) string {
	lowest, highest := -1, -1
	points := 0
	for point, s := range curve.Samples {
		if s.N == 0 {
			continue
		}
		points++
		if lowest < 0 || s.Mean < curve.Samples[lowest].Mean {
			lowest = point
		}
		if highest < 0 || s.Mean > curve.Samples[highest].Mean {
			highest = point
		}
	}
	if points == 0 {
		return "No run has given this value."
	}
	value := func(point int) string { return column.FormatMean(curve.Samples[point].Mean) }
	at := func(point int) string {
		name := figure.Literal(r.PointName(point))
		if r.Param.Choices() != nil {
			return "(" + name + ")"
		}
		return "(" + r.Param.Label + " " + name + ")"
	}
	switch {
	case points == 1:
		return fmt.Sprintf("It is *{%s} %s.", value(lowest), at(lowest))
	case lowest == highest:
		return fmt.Sprintf("It stays at *{%s} throughout.", value(lowest))
	}
	ranges := fmt.Sprintf("It ranges from *{%s} %s to *{%s} %s", value(lowest), at(lowest), value(highest), at(highest))
	if curve.couldBeChance(lowest, highest) {
		return fmt.Sprintf("%s, but over these %ss that could be chance.", ranges, r.repeat())
	}
	return ranges + "."
}

// method says what the curve stands on, and what it leaves out.
func (r Runs) method(curve Curve) []string {
	var words []string
	source := r.InputsName()
	if r.sets() > 1 {
		source = counted(r.sets(), r.repeat()) + ", each on its own"
	}
	if source != "" {
		words = append(words, "Computed from "+figure.Literal(source)+".")
	}
	repeats := r.Seeds
	if r.sets() > 1 {
		repeats = r.sets()
	}
	if r.sets() > 1 && r.Seeds > 1 {
		words = append(words, fmt.Sprintf("Each is the mean of %d seeds.", r.Seeds))
	}
	if len(curve.Repeats) < repeats {
		missing := counted(repeats-len(curve.Repeats), r.repeat())
		words = append(words, "Left out for lack of a value at every point: "+missing+".")
	}
	switch {
	case curve.varies():
		words = append(words, fmt.Sprintf("The interval is a 95%% t interval of the mean over %ss.", r.repeat()))
	case slices.ContainsFunc(curve.Samples, func(s inference.Sample) bool { return s.N > 1 }):
		words = append(words, fmt.Sprintf("Every %s gives the same values.", r.repeat()))
	}
	if words == nil {
		return nil
	}
	return []string{strings.Join(words, " ")}
}

// Sweepable reports whether a parameter has values that Spread can offer.
func Sweepable(p *lesson.Param) bool {
	return p.Name != lesson.PageParam && (p.Scalar() || p.Choices() != nil)
}
