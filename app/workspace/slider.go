package workspace

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"peel/app/figure/render"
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
	// top is the greatest value now allowed, and usual the default.
	top   float64
	usual float64
}

func newSlider(p *lesson.Param, settings lesson.Settings) slider {
	top := p.Max
	if p.Cap != nil {
		top = min(top, p.Cap(settings))
	}
	s := slider{param: p, top: top, usual: settings.Without(p.Name).Get(p).Numbers[0]}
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

// value returns the stop nearest to a position: a round number, the default or an end.
func (s slider) value(position float64) lesson.Value {
	const exact = 1e-6
	n := s.start + min(max(position, 0), 1)*s.span
	if s.param.Log {
		n = math.Exp(n)
	}
	if s.countsByOne() && math.Abs(n-math.Round(n)) < exact { // An arrow key can reach every number.
		return lesson.Number(math.Round(n) + 0)
	}
	step := s.step(n)
	stop := min(max(tidy(math.Round(n/step)*step), s.param.Min), s.top)
	for _, other := range []float64{s.param.Min, s.top, s.usual} {
		if math.Abs(other-n) < math.Abs(stop-n) {
			stop = other
		}
	}
	return lesson.Number(stop)
}

// tidy removes the dust that arithmetic leaves on a round number, and the sign of zero.
func tidy(n float64) float64 {
	tidied, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', 12, 64), 64)
	return tidied + 0
}

func (s slider) countsByOne() bool {
	const mostSingleSteps = 600
	p := s.param
	return p.Kind() == lesson.IntKind && !p.Log && p.Max-p.Min <= mostSingleSteps
}

// step is the distance between the round numbers near n.
func (s slider) step(n float64) float64 {
	const mostStops = 100
	p := s.param
	least := s.span / mostStops
	if p.Log {
		least *= n
	}
	step := render.NiceStep(least)
	if p.Log && isPowerOfTwo(p.Min) && isPowerOfTwo(p.Max) {
		step = math.Exp2(math.Floor(math.Log2(n))) / 4
	}
	if p.Unit == "degrees" && step == 2 {
		step = 5 // Or it would pass over 45°.
	}
	if p.Kind() == lesson.IntKind {
		return max(step, 1)
	}
	return step
}

func isPowerOfTwo(n float64) bool {
	fraction, _ := math.Frexp(n)
	return fraction == 0.5
}

// keyStep moves by at least one stop.
func (s slider) keyStep(n float64) float64 {
	if s.countsByOne() {
		return s.position(n+1) - s.position(n)
	}
	step := s.step(n + 2*s.step(n)) // Stops may lie further apart just above n.
	return max(s.position(n+step)-s.position(n), usualKeyStep)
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

var (
	pluralUnit = regexp.MustCompile(`([a-z]{3})s($|/)`)
	// multipleUnit is one such as "× 45°".
	multipleUnit = regexp.MustCompile(`^× (\d+(?:\.\d+)?)(.*)`)
)

// shownUnit returns the unit in which a value is shown and typed, and how many of it make 1.
func shownUnit(unit string) (shown string, factor float64) {
	multiple := multipleUnit.FindStringSubmatch(unit)
	switch {
	case multiple != nil:
		factor, _ = strconv.ParseFloat(multiple[1], 64)
		return multiple[2], factor
	case strings.HasPrefix(unit, "of "):
		return "% " + unit, 100
	case unit == "degrees":
		return "°", 1
	}
	return " " + unit, 1
}

func withUnit(n float64, unit string) string {
	unit, factor := shownUnit(unit)
	n *= factor
	if n == 1 && factor == 1 {
		unit = pluralUnit.ReplaceAllString(unit, "$1$2")
	}
	text := strconv.FormatFloat(n, 'g', 4, 64)
	if math.Abs(n) >= 1000 {
		text = fmt.Sprintf("%.0f", n)
	}
	return strings.TrimSpace(strings.Replace(text, "-", "−", 1) + unit)
}

// typed is the text to start from when a number is typed.
func (s slider) typed(n float64) string {
	_, factor := shownUnit(s.param.Unit)
	return strconv.FormatFloat(tidy(n*factor), 'f', -1, 64)
}

// domain says which numbers can be typed.
func (s slider) domain() string {
	p := s.param
	_, factor := shownUnit(p.Unit)
	bounds := "from " + s.typed(p.Min) + " to " + withUnit(s.top, p.Unit)
	switch {
	case p.Kind() != lesson.IntKind:
		return "a number " + bounds
	case factor == 1:
		return "a whole number " + bounds
	}
	return "a multiple of " + s.typed(1) + " " + bounds
}

// parse reads a number in the unit on show. The unit itself may follow.
func (s slider) parse(text string) (lesson.Value, error) {
	unit, factor := shownUnit(s.param.Unit)
	text = strings.TrimSpace(strings.ReplaceAll(text, "−", "-"))
	number := strings.TrimSuffix(text, strings.TrimSpace(unit))
	if strings.HasPrefix(unit, "%") {
		number = strings.TrimSuffix(number, "%")
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err == nil && n/factor <= s.top {
		if value, err := s.param.Parse(fmt.Sprint(tidy(n / factor))); err == nil {
			return value, nil
		}
	}
	return lesson.Value{}, fmt.Errorf("this must be %s", s.domain())
}
