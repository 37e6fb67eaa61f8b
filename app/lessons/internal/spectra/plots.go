// Package spectra draws power spectra: averaged over rings, or over the whole frequency plane.
package spectra

import (
	"peel/app/figure"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// FrequencyAxis is the radial frequency of a spectrum.
var FrequencyAxis = figure.Axis{Label: "Frequency", Unit: "cycles/pixel", Log: true}

// RingSeries returns each ring's mean power against its frequency.
func RingSeries(name string, rings *spectrum.Rings) figure.Series {
	frequency, power := rings.Curve()
	return figure.Series{Name: name, X: frequency, Y: power}
}

// FrequencyMap shows values from lo to hi over the frequency plane, with zero in the middle.
func FrequencyMap(id, title string, values plane.Plane, lo, hi float64) *figure.Figure {
	ticks := figure.TicksAt("%g", -0.5, 0, 0.5)
	heat := figure.Image{
		Plane:   values,
		Box:     figure.Box{Left: -0.5, Right: 0.5, Top: 0.5, Bottom: -0.5},
		Lo:      lo,
		Hi:      hi,
		Palette: figure.Heat,
	}
	return &figure.Figure{
		ID:     id,
		Title:  title,
		Aspect: 1,
		X:      figure.Axis{Label: "f_{x}", Unit: "cycles/pixel", Ticks: ticks},
		Y:      figure.Axis{Label: "f_{y}", Unit: "cycles/pixel", Ticks: ticks},
		Images: []figure.Image{heat},
	}
}
