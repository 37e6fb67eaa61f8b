package matched

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
)

// The degree sign of a file in Excel's Western code page arrives as U+FFFD.
var conditionName = regexp.MustCompile(
	`(?i)^(?:(?:mask|contrast|orientation|angle|c|m)[ _=:]*)*([-−]?\d*[.,]?\d+) ?(%|°|\x{FFFD}|deg\w*)?$`,
)

// condition reads a series' name, such as "0.2", "mask 25%" or "parallel".
func (r Recording) condition(name string) (value float64, named bool) {
	if r.Words != nil {
		value, named = r.Words[strings.ToLower(name)]
		return value, named
	}
	parts := conditionName.FindStringSubmatch(name)
	if parts == nil {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "−", "-").Replace(parts[1]), 64)
	if parts[2] == "%" {
		value /= 100
	}
	return value, err == nil
}

// Repeated returns the same experiment on the user's cell, in the user's units. A series
// whose name gives no condition has the usual one, which among Words is the first curve's.
func (r Recording) Repeated(yours lesson.Yours, usual float64) Recording {
	own := Recording{
		Title:      "Your data",
		X:          figure.Axis{Label: cmp.Or(figure.Literal(yours.XName), r.X.Label), Log: r.X.Log},
		Y:          figure.Axis{Label: cmp.Or(figure.Literal(yours.YName), "Response")},
		Preference: r.Preference,
	}
	var xs, conditions []float64
	for _, s := range yours.Series {
		value, _ := r.condition(s.Name)
		conditions = append(conditions, value)
		xs = append(xs, s.X...)
	}
	xUnit := 1.0
	if r.X.Label == ContrastAxis.Label {
		own.X = ContrastAxis
		xUnit = contrastUnit(xs)
	}
	conditionUnit := 1.0
	if r.Words == nil && r.Preference != ConditionAngle {
		conditionUnit = contrastUnit(conditions)
	}
	for i, s := range yours.Series {
		c := Curve{Series: yours.Points(i), Condition: usual}
		c.X = floats.ScaleTo(make([]float64, len(s.X)), xUnit, s.X)
		c.Ink = figure.Hue(i)
		value, named := r.condition(s.Name)
		switch {
		case named:
			c.Condition = conditionUnit * value
		case r.Words != nil:
			c.Name += " (" + r.Curves[0].Name + ")"
		case len(r.Curves) > 1:
			c.Name += signed(" (at %.3g)", usual)
		}
		own.Curves = append(own.Curves, c)
	}
	return own
}

// contrastUnit takes contrasts as percentages if any is above 1, which no fraction can be.
func contrastUnit(contrasts []float64) float64 {
	if slices.Max(contrasts) > 1 {
		return 0.01
	}
	return 1
}
