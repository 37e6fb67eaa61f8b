package pca

import (
	"math"

	"peel/app/figure"
	"peel/models/numeric/matrix"
	"peel/models/uses/codec"
)

// basisGrid shows the 64 axes of a basis as a square of tiles.
func basisGrid(id, title string, axes matrix.Matrix) *figure.Figure {
	f := figure.TileGrid(id, title, axes, codec.Side)
	f.Tiles.Columns = codec.Side
	return f
}

// ranks returns 1 to 64.
func ranks() []float64 { return figure.Linspace(1, codec.Size, codec.Size) }

func rankAxis(label string) figure.Axis {
	return figure.Axis{
		Label: label,
		Log:   true,
		Min:   0.9,
		Max:   1.1 * codec.Size,
		Ticks: figure.TicksAt("%g", 1, 4, 16, 64),
	}
}

// cumulativePlot plots the variance kept against the number of components.
func (s *snapshot) cumulativePlot(id string, kept int) *figure.Figure {
	percent := func(components float64) float64 {
		count := int(math.Round(components))
		return 100 * s.principal.Explained(count)
	}
	chosen := float64(kept)
	return &figure.Figure{
		ID:       id,
		Title:    "Variance kept",
		Pointers: componentsKept.PickX(),
		X:        rankAxis("Components"),
		Y:        figure.Axis{Label: "Of all patches", Unit: "%", Max: 104},
		Series: []figure.Series{
			figure.Curve("", ranks(), percent),
			figure.Marker(chosen, percent(chosen)),
		},
	}
}
