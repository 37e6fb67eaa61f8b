package main

import (
	"math"
	"slices"

	"peel/app/input/photo"
	"peel/app/lesson"
)

// gesture returns the values that a control passes through as the user works
// it, and whether that is a drag, which allows previews, or a series of clicks.
func gesture(p *lesson.Param, current lesson.Value, steps int) (values []lesson.Value, dragged bool) {
	along := func(t float64) float64 {
		if p.Log {
			return p.Min * math.Pow(p.Max/p.Min, t)
		}
		return p.Min + t*(p.Max-p.Min)
	}
	for step := range steps {
		switch t := float64(step) / float64(steps-1); p.Kind() {
		case lesson.NumberKind, lesson.IntKind:
			values = append(values, p.Nearest(along(t)))
		case lesson.RangeKind:
			values = append(values, p.Nearest(along(0.3), along(0.35+0.65*t)))
		case lesson.PointKind:
			values = append(values, p.Nearest(along(t), along(t)))
		case lesson.RectKind:
			values = append(values, p.Nearest(0.02, 0.02, 0.4+0.55*t, 0.4+0.55*t))
		}
	}
	if values != nil {
		return slices.Compact(values), true
	}
	for _, name := range p.ChoiceNames() {
		v, err := p.Parse(name)
		if err == nil && v != current {
			values = append(values, v)
		}
	}
	if p.Kind() == lesson.PhotoKind {
		values = append(values, lesson.Value{Text: string(photo.Builtins()[0])})
	}
	return values, false
}
