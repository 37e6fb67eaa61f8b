package workspace

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"peel/app/lesson"
)

// usualKeyStep is the share of a slider that an arrow key moves it.
const usualKeyStep = 0.02

// slider relates a number to a position from 0 to 1.
type slider struct {
	param *lesson.Param
	// start and span are in warped units.
	start float64
	span  float64
}

func newSlider(p *lesson.Param, settings lesson.Settings) slider {
	top := p.Max
	if p.Cap != nil {
		top = min(top, p.Cap(settings))
	}
	s := slider{param: p}
	s.start = s.warp(p.Min)
	s.span = max(s.warp(top)-s.start, 1e-12)
	return s
}

func (s slider) warp(n float64) float64 {
	if s.param.Log {
		return math.Log(n)
	}
	return n
}

func (s slider) position(n float64) float64 { return (s.warp(n) - s.start) / s.span }

func (s slider) value(position float64) lesson.Value {
	n := s.start + min(max(position, 0), 1)*s.span
	if s.param.Log {
		n = math.Exp(n)
	}
	return s.param.Nearest(n)
}

// keyStep moves a whole number by at least one.
func (s slider) keyStep(n float64) float64 {
	const mostSingleSteps = 600
	p := s.param
	if p.Kind() != lesson.IntKind {
		return usualKeyStep
	}
	step := s.position(n+1) - s.position(n)
	if p.Max-p.Min > mostSingleSteps || p.Log {
		return max(step, usualKeyStep)
	}
	return step
}

func (s slider) describe(field *Field, n float64) {
	p := s.param
	field.Kind = SliderField
	field.Position = s.position(n)
	field.KeyStep = s.keyStep(n)
	field.Text = withUnit(n, p.Unit)
	if n == p.Min && p.MinLabel != "" {
		field.Text = p.MinLabel
	}
}

var pluralUnit = regexp.MustCompile(`([a-z]{3})s($|/)`)

func withUnit(n float64, unit string) string {
	// A count of steps, as in "× 45°", reads as the angle that they make.
	var degrees float64
	_, notSteps := fmt.Sscanf(unit, "× %g°", &degrees)
	switch {
	case notSteps == nil:
		n *= degrees
		unit = "°"
	case strings.HasPrefix(unit, "of "):
		n *= 100
		unit = "% " + unit
	case unit == "degrees":
		unit = "°"
	case n == 1:
		unit = pluralUnit.ReplaceAllString(" "+unit, "$1$2")
	default:
		unit = " " + unit
	}
	text := strconv.FormatFloat(n, 'g', 4, 64)
	if math.Abs(n) >= 1000 {
		text = fmt.Sprintf("%.0f", n)
	}
	return strings.TrimSpace(strings.Replace(text, "-", "−", 1) + unit)
}
