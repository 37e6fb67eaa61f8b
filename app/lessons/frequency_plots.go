package lessons

import (
	"peel/app/figure"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// frequencyAxis is the radial frequency of a spectrum.
var frequencyAxis = figure.Axis{Label: "Frequency", Unit: "cycles/pixel", Log: true}

func ringSeries(name string, rings *spectrum.Rings) figure.Series {
	frequency, power := rings.Curve()
	return figure.Series{Name: name, X: frequency, Y: power}
}

// frequencyMap shows values from lo to hi over the frequency plane, with zero in the middle.
func frequencyMap(id, title string, values plane.Plane, lo, hi float64) *figure.Figure {
	ticks := figure.TicksAt("%g", -0.5, 0, 0.5)
	return &figure.Figure{
		ID: id, Title: title, Aspect: 1,
		X:      figure.Axis{Label: "f_{x}", Unit: "cycles/pixel", Ticks: ticks},
		Y:      figure.Axis{Label: "f_{y}", Unit: "cycles/pixel", Ticks: ticks},
		Images: []figure.Image{{Plane: values, Box: figure.Box{Left: -0.5, Right: 0.5, Top: 0.5, Bottom: -0.5}, Lo: lo, Hi: hi, Palette: figure.Heat}},
	}
}
