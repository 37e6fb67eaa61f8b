package figure

import (
	"math"
	"slices"
)

// Recording returns measured points, credited to a source such as "Ringach
// 2002". Set Beside to tie them to the model's curve.
func Recording(name, source string, x, y []float64) Series {
	return Series{
		Name:   name,
		Source: source,
		X:      x,
		Y:      y,
		Mark:   Recorded,
	}
}

// Interval returns the band between two curves. Give it a Source if it is a
// range of measured data, and a Y to draw a line through it.
func Interval(name string, x, low, high []float64) Series {
	return Series{
		Name: name,
		X:    x,
		Low:  low,
		High: high,
		Mark: Band,
	}
}

// RecordedLevel returns a measured value of the Y axis, as a rule across the plot.
func RecordedLevel(name, source string, y float64) Span {
	return Span{
		Name:       name,
		Source:     source,
		Lo:         y,
		Hi:         y,
		Horizontal: true,
	}
}

// WithErrors returns s with error bars that reach the given distances above and
// below its points. A NaN leaves a point without one.
func (s Series) WithErrors(errors []float64) Series {
	s.Low = slices.Clone(s.Y)
	s.High = slices.Clone(s.Y)
	for i, e := range errors {
		s.Low[i] -= e
		s.High[i] += e
	}
	return s
}

// Point is one point of a series. A number that the series lacks is NaN.
type Point struct {
	X    float64
	Y    float64
	Low  float64
	High float64
}

// Point returns the series' i-th point.
func (s Series) Point(i int) Point {
	return Point{
		X:    s.X[i],
		Y:    entry(s.Y, i),
		Low:  entry(s.Low, i),
		High: entry(s.High, i),
	}
}

func entry(values []float64, i int) float64 {
	if i >= len(values) {
		return math.NaN()
	}
	return values[i]
}
