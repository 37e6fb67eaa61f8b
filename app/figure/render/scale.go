package render

import (
	"fmt"
	"math"
	"strconv"

	"gonum.org/v1/plot"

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

// Normalize implements plot.Normalizer.
func (s scale) Normalize(_, _, v float64) float64 { return s.fraction(v) }

func finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// fitted returns the axis with limits that hold the values, unless it has its own.
func fitted(axis figure.Axis, margin float64, values ...[]float64) scale {
	s := scale(axis)
	if s.Min != s.Max && finite(s.warp(s.Min)) && finite(s.warp(s.Max)) {
		return s
	}
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, list := range values {
		for _, v := range list {
			v = s.warp(v)
			if finite(v) {
				lo, hi = min(lo, v), max(hi, v)
			}
		}
	}
	if lo > hi {
		lo, hi = 0, 1
	}
	pad := max(margin*(hi-lo), (s.Least-(hi-lo))/2)
	if hi-lo <= 1e-9*math.Abs(hi) {
		pad = max(0.05*math.Abs(hi), 0.5)
	}
	s.Min, s.Max = s.unwarp(lo-pad), s.unwarp(hi+pad)
	if !s.Log && lo >= 0 && s.Min < 0 {
		s.Min = 0
	}
	return s
}

func scales(f *figure.Figure) (x, y scale) {
	var xs, ys [][]float64
	xMargin := 0.0
	for _, s := range f.Series {
		xs, ys = append(xs, s.X), append(ys, s.Y)
		switch s.Mark {
		case figure.Bars:
			xMargin = max(xMargin, 0.7/float64(max(len(s.X)-1, 1)))
			ys = append(ys, []float64{0})
		case figure.Area:
			ys = append(ys, []float64{0})
		case figure.Line, figure.Dashed:
		default:
			xMargin = max(xMargin, 0.04)
		}
	}
	yMargin := 0.06
	for _, img := range f.Images {
		xs, ys = append(xs, []float64{img.Box.Left, img.Box.Right}), append(ys, []float64{img.Box.Top, img.Box.Bottom})
		xMargin, yMargin = 0, 0
	}
	return fitted(f.X, xMargin, xs...), fitted(f.Y, yMargin, ys...)
}

// ticks returns at most about room labelled ticks.
func (s scale) ticks(room int) []plot.Tick {
	lo, hi := min(s.Min, s.Max), max(s.Min, s.Max)
	var ticks []plot.Tick
	add := func(v float64, label string) {
		if at := s.fraction(v); at > -1e-9 && at < 1+1e-9 {
			ticks = append(ticks, plot.Tick{Value: min(max(v, lo), hi), Label: label})
		}
	}
	switch {
	case s.Ticks != nil:
		for _, t := range s.Ticks {
			if at := s.fraction(t.At); at > -1e-9 && at < 1+1e-9 {
				ticks = append(ticks, plot.Tick{Value: t.At, Label: t.Label})
			}
		}
	case s.Log && hi/lo > 5:
		logTicks(lo, hi, room, add)
	default:
		step := niceStep((hi - lo) / float64(room))
		if math.Floor(hi/step) <= math.Ceil(lo/step) { // One tick would give no scale.
			step = niceStep(step / 2.5)
		}
		for i := math.Floor(lo / step); i <= math.Ceil(hi/step); i++ {
			add(i*step+0, strconv.FormatFloat(i*step+0, 'f', max(-int(math.Floor(math.Log10(step))), 0), 64))
		}
	}
	return ticks
}

// niceStep rounds up to 1, 2 or 5 times a power of ten.
func niceStep(least float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(least)))
	for _, m := range []float64{1, 2, 5} {
		if m*unit >= least*0.999 {
			return m * unit
		}
	}
	return 10 * unit
}

func logTicks(lo, hi float64, room int, add func(v float64, label string)) {
	decades := math.Log10(hi / lo)
	every, decimal := int(math.Ceil(decades/float64(room))), lo > 5e-4 && hi < 2e4
	for e := int(math.Floor(math.Log10(lo))); e <= int(math.Ceil(math.Log10(hi))); e++ {
		for m := 1; m <= 9 && (m == 1 || decades < 5); m++ {
			v, label := float64(m)*math.Pow10(e), ""
			labelled := m == 1 && e%every == 0 || decades < 1.5 && (m == 2 || m == 5) || decades >= 1.5 && decades < 2.1 && decimal && room > 4 && m == 3
			switch {
			case labelled && decimal:
				label = strconv.FormatFloat(v, 'f', max(-e, 0), 64)
			case labelled && m == 1:
				label = fmt.Sprintf("10^{%d}", e)
			case labelled:
				label = fmt.Sprintf("%d·10^{%d}", m, e)
			}
			add(v, label)
		}
	}
}

// number formats a value for a legend or a readout.
func number(v float64) string {
	if math.Abs(v) >= 1000 && math.Abs(v) < 1e7 {
		return strconv.FormatFloat(v, 'f', 0, 64)
	}
	return strconv.FormatFloat(v, 'g', 3, 64)
}
