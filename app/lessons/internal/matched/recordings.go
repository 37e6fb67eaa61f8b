package matched

import (
	"cmp"
	"math"
	"slices"

	"peel/app/figure"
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
