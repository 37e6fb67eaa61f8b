package lesson

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/input/table"
	"peel/models/numeric/curve"
	"peel/models/statistics/match"
)

// OverlayParam names the parameter that holds a page's file of the user's own data.
func OverlayParam(page string) string { return "overlay_" + page }

func overlayParam(page string) *Param {
	return declare(Param{
		Name:  OverlayParam(page),
		Label: "Your data",
		More:  true,
		Help: "A CSV file to draw with the model: a column of x, then one for each series, " +
			"each with its errors if any.",
	}, FileKind, Value{})
}

// Yours is the user's own data for a page.
type Yours struct {
	// File identifies it, for cache keys.
	File Input
	table.Table
}

// Yours returns the user's data for the page being drawn, with no series if there is none.
// A page that puts it on its Overlay plot itself keeps its own matching of scale.
func (j *Job) Yours() (Yours, error) {
	type key Input
	page := j.request.Lesson.Page(j.request.Settings)
	path := j.request.Settings[OverlayParam(page.ID)].Text
	if path == "" {
		return Yours{}, nil
	}
	file := NewInput(input.Ref(path))
	data, err := Cached(j, key(file), func(*Job) (table.Table, error) { return table.Read(path) })
	return Yours{file, data}, err
}

// Points returns the i-th series in the look of the user's data.
func (y Yours) Points(i int) figure.Series {
	s := y.Series[i]
	return figure.Series{
		Name: figure.Literal(cmp.Or(s.Name, y.File.Name())),
		X:    s.X,
		Y:    s.Y,
		Low:  s.Low,
		High: s.High,
		Mark: figure.Yours,
	}
}

func isYours(s figure.Series) bool { return s.Mark == figure.Yours }

// withOverlay adds the user's data, if any, to the page's plot.
func withOverlay(j *Job, page PageInfo, layout figure.Layout) (figure.Layout, error) {
	yours, err := j.Yours()
	if err != nil || yours.Series == nil {
		return layout, err
	}
	if len(yours.Series) > 1 && yours.XName == "" {
		j.Notef(`With no header, each column of %s after the first is a series; head one "error" for error bars.`,
			yours.File.Name())
	}
	return layout.Map(func(f *figure.Figure) figure.Layout {
		if f.ID != page.Overlay {
			return f
		}
		overlaid := *f
		if !slices.ContainsFunc(f.Series, isYours) {
			points := yours.beside(f.Series)
			if page.OverlayGain {
				matchGain(j, points, f.Series)
			}
			overlaid.Series = slices.Concat(f.Series, points)
		}
		showYours(j, &overlaid, yours.File.Name())
		return &overlaid
	}), nil
}

// beside returns every series, tied to the curve of the same name if there is one.
func (y Yours) beside(curves []figure.Series) (points []figure.Series) {
	for i := range y.Series {
		s := y.Points(i)
		if slices.ContainsFunc(curves, func(c figure.Series) bool { return c.Name == s.Name }) {
			s.Beside = s.Name
		}
		points = append(points, s)
	}
	return points
}

// matchGain divides all the points by the one gain that brings them closest to
// their curves: those that they are Beside, or else the model's first.
func matchGain(j *Job, points, curves []figure.Series) {
	var measured, predicted []float64
	for _, s := range points {
		index := slices.IndexFunc(curves, func(c figure.Series) bool {
			isModel := c.Source == "" && !c.Guide && len(c.Y) > 1 && slices.IsSorted(c.X)
			return isModel && (s.Beside == "" || c.Name == s.Beside)
		})
		for k, x := range s.X {
			if index >= 0 && x >= curves[index].X[0] && x <= slices.Max(curves[index].X) {
				measured = append(measured, s.Y[k])
				predicted = append(predicted, curve.Between(curves[index].X, curves[index].Y, x))
			}
		}
	}
	gain := match.Gain(measured, predicted).Gain
	if !(gain > 0) {
		j.Notef("No gain brings your data near the model, so they are drawn as they are.")
		return
	}
	j.Notef("Your data are divided by %.3g, to match the model's gain.", gain)
	for i := range points {
		for _, values := range []*[]float64{&points[i].Y, &points[i].Low, &points[i].High} {
			*values = slices.Clone(*values)
			floats.Scale(1/gain, *values)
		}
	}
}

// showYours widens a plot's axes to the user's points, and reports those that they cannot show.
func showYours(j *Job, f *figure.Figure, file string) {
	var hidden []figure.Point
	for _, s := range f.Series {
		if !isYours(s) {
			continue
		}
		f.X = widened(f.X, s.X)
		f.Y = widened(f.Y, slices.DeleteFunc(slices.Concat(s.Y, s.Low, s.High), math.IsNaN))
		for k := range s.X {
			if f.X.Log && s.X[k] <= 0 || f.Y.Log && s.Y[k] <= 0 {
				hidden = append(hidden, s.Point(k))
			}
		}
	}
	if hidden != nil {
		j.Notef("A logarithmic axis cannot show %d of the points in %s, starting with (%.3g, %.3g).",
			len(hidden), file, hidden[0].X, hidden[0].Y)
	}
}

// widened drops an axis's own ticks if they would no longer reach its ends.
func widened(axis figure.Axis, values []float64) figure.Axis {
	wide := axis.Holding(values)
	if !axis.Named && (wide.Min != axis.Min || wide.Max != axis.Max) {
		wide.Ticks = nil
	}
	return wide
}
