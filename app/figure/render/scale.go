package render

import (
	"math"
	"strconv"

	"peel/app/figure"
)

// scale maps data to 0..1 along an axis whose limits are settled.
type scale figure.Axis

func (s scale) warp(v float64) float64 {
	if s.Log {
		return math.Log10(v)
	}
	return v
}

func (s scale) unwarp(v float64) float64 {
	if s.Log {
		return math.Pow(10, v)
	}
	return v
}

// fraction is not finite for a value that the axis cannot show.
func (s scale) fraction(v float64) float64 {
	return (s.warp(v) - s.warp(s.Min)) / (s.warp(s.Max) - s.warp(s.Min))
}

func (s scale) value(fraction float64) float64 {
	return s.unwarp(s.warp(s.Min) + fraction*(s.warp(s.Max)-s.warp(s.Min)))
}

// part returns the stretch of the axis that starts at one fraction of it and is another long.
func (s scale) part(start, length float64) scale {
	if length < 1 {
		s.Min, s.Max = s.value(start), s.value(start+length)
	}
	return s
}

func finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// extent returns the least and greatest of the values that the axis can show, warped.
func (s scale) extent(values [][]float64) (lo, hi float64) {
	lo, hi = math.Inf(1), math.Inf(-1)
	for _, list := range values {
		for _, v := range list {
			v = s.warp(v)
			if finite(v) {
				lo = min(lo, v)
				hi = max(hi, v)
			}
		}
	}
	if lo > hi {
		return 0, 1
	}
	return lo, hi
}

// fitted returns the axis with limits that hold the values, unless it has its own.
func fitted(axis figure.Axis, margin float64, values ...[]float64) scale {
	s := scale(axis)
	hasLimits := s.Min != s.Max && finite(s.warp(s.Min)) && finite(s.warp(s.Max))
	if hasLimits {
		return s
	}
	lo, hi := s.extent(values)
	spread := hi - lo
	pad := max(margin*spread, (s.Least-spread)/2)
	if spread <= 1e-9*math.Abs(hi) {
		pad = max(0.05*math.Abs(hi), 0.5)
	}
	s.Min = s.unwarp(lo - pad)
	s.Max = s.unwarp(hi + pad)
	if !s.Log && lo >= 0 && s.Min < 0 {
		s.Min = 0
	}
	return s
}

// scales settles the limits of a figure's axes.
func scales(f *figure.Figure) (x, y scale) {
	var xs, ys [][]float64
	xMargin := 0.0
	yMargin := 0.06
	for _, s := range f.Series {
		xs = append(xs, s.X)
		ys = append(ys, s.Y, s.Low, s.High)
		if s.Mark == figure.Bars || s.Mark == figure.Area {
			ys = append(ys, []float64{0})
		}
		xMargin = max(xMargin, sideMargin(s))
	}
	for _, img := range f.Images {
		xs = append(xs, []float64{img.Box.Left, img.Box.Right})
		ys = append(ys, []float64{img.Box.Top, img.Box.Bottom})
		xMargin, yMargin = 0, 0
	}
	return fitted(f.X, xMargin, xs...), fitted(f.Y, yMargin, ys...)
}

// sideMargin is the room that a series' marks need past its ends, as a share of its range.
func sideMargin(s figure.Series) float64 {
	switch s.Mark {
	case figure.Line, figure.Dashed, figure.Area, figure.Band:
		return 0
	case figure.Bars:
		return 0.7 / float64(max(len(s.X)-1, 1))
	}
	return 0.04
}

// number formats a value for a legend or a readout.
func number(v float64) string {
	if math.Abs(v) >= 1000 && math.Abs(v) < 1e7 {
		return strconv.FormatFloat(v, 'f', 0, 64)
	}
	return strconv.FormatFloat(v, 'g', 3, 64)
}
