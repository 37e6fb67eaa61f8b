package receptive

import (
	"math"
	"slices"

	"peel/app/figure"
	"peel/models/signal/contour"
	"peel/models/signal/plane"
)

// PolarityInk matches the diverging palette: red for ON cells and blue for OFF.
func PolarityInk(on bool) figure.Ink {
	if on {
		return figure.Red
	}
	return figure.Blue
}

// AddHalfHeight adds to a series the outlines of a field at half of its peak. Its
// pixels are step apart, and its middle is at the origin.
func AddHalfHeight(s *figure.Series, field plane.Plane, step float64) {
	for _, loop := range contour.Trace(field, slices.Max(field.Pix)/2) {
		for i, x := range loop.X {
			s.X = append(s.X, step*(x-float64(field.W-1)/2))
			s.Y = append(s.Y, step*(loop.Y[i]-float64(field.H-1)/2))
		}
		s.X, s.Y = append(s.X, math.NaN()), append(s.Y, math.NaN())
	}
}
