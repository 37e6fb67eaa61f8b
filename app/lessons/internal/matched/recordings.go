package matched

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/recorded"
)

// Replot says where the published points were read.
const Replot = " Read from a replot (Sawada and Petrov 2017)."

// Published returns a published cell, with a curve for each value of the column
// condition, or one curve if that is empty. name writes a condition that is a number.
func Published(r Recording, t recorded.Table, x, condition, name string) Recording {
	const rate, standardError = "rate_spikes_per_s", "se_spikes_per_s"
	r.Y = figure.Axis{Label: "Rate", Unit: "spikes/s"}
	parts := []recorded.Table{t}
	if condition != "" {
		parts = t.Split(condition)
	}
	for _, part := range parts {
		c := Curve{Series: part.Series(name, x, rate)}
		if part.Has(standardError) {
			c.Series = c.WithErrors(part.Numbers(standardError))
		}
		switch {
		case r.Words != nil:
			c.Name = part.Texts(condition)[0]
			c.Condition = r.Words[c.Name]
		case condition != "":
			c.Condition = part.Number(condition)
			c.Name = signed(name, c.Condition)
		}
		r.Curves = append(r.Curves, c)
	}
	if r.Words == nil {
		slices.SortFunc(r.Curves, func(a, b Curve) int {
			return cmp.Compare(math.Abs(a.Condition), math.Abs(b.Condition))
		})
	}
	for i := range r.Curves {
		r.Curves[i].Ink = figure.Ramp(i, len(r.Curves))
	}
	if len(r.Curves) == 1 {
		r.Curves[0].Ink = figure.Red
	}
	return r
}

// ContrastAxis holds the contrasts of the published cells.
var ContrastAxis = figure.Axis{
	Label: "Contrast",
	Log:   true,
	Min:   0.01,
	Max:   1.15,
	Ticks: figure.TicksAt("%g", 0.01, 0.1, 1),
}

// The cells that two lessons show. The conditions are the grating's angle, and the mask's contrast.
var (
	Saturation = Published(Recording{
		Title:      "A macaque cell",
		X:          ContrastAxis,
		Preference: ConditionAngle,
	}, recorded.Contrast, "contrast", "orientation_deg", "%g°")
	Masking = Published(Recording{
		Title: "A cat cell",
		X:     ContrastAxis,
	}, recorded.Masking, "contrast", "mask_contrast", "%g")
)

var conditionName = regexp.MustCompile(
	`(?i)^(?:(?:mask|contrast|orientation|angle|c|m)[ _=:]*)*([-−]?\d*[.,]?\d+) ?(%|°|deg\w*)?$`,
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

// Repeated returns the same experiment on the user's cell, in the user's units.
// A series whose name gives no condition has the usual one, which among Words is the first curve's.
func (r Recording) Repeated(yours lesson.Yours, usual float64) Recording {
	conditional := len(r.Curves) > 1
	first := r.Curves[0].Name
	r.Title = "Your data"
	r.Known = 0
	r.X = figure.Axis{Label: cmp.Or(figure.Literal(yours.XName), r.X.Label), Log: r.X.Log}
	r.Y = figure.Axis{Label: cmp.Or(figure.Literal(yours.YName), "Response")}
	r.Curves = nil
	for i, s := range yours.Series {
		c := Curve{Series: yours.Points(i), Condition: usual}
		c.Ink = figure.Hue(i)
		value, named := r.condition(s.Name)
		switch {
		case named:
			c.Condition = value
		case conditional && r.Words != nil:
			c.Name += " (" + first + ")"
		case conditional:
			c.Name += signed(" (at %.3g)", usual)
		}
		r.Curves = append(r.Curves, c)
	}
	return r
}
