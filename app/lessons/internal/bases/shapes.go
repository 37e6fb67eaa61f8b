package bases

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/statistics/stats"
)

const (
	// ShapePhysiology is the finding to set beside ShapeScene.
	ShapePhysiology = "Macaque simple cells lie along one curve, " +
		"and more of them are round blobs than in learned bases (Ringach 2002)."
	// ShapeEquation defines the axes of ShapeScene.
	ShapeEquation = "n_{x} = σ_{x}·f,   n_{y} = σ_{y}·f"
)

// shapes returns Ringach's coordinates of the reliable fits.
func (v View) shapes() (nx, ny []float64) {
	for _, fit := range v.Fits {
		if fit.Reliable(v.Side) {
			x, y := fit.Shape()
			nx = append(nx, x)
			ny = append(ny, y)
		}
	}
	return nx, ny
}

// ShapeScene shows the tiles beside Ringach's plot of their envelopes' widths and lengths.
func (v View) ShapeScene() lesson.Scene {
	nx, ny := v.shapes()
	plot := v.shapePlot(nx, ny)
	return lesson.Scene{
		Answer:  v.shapeAnswer(nx, ny),
		Figures: figure.Row(v.Grid("shapes-tiles"), plot.Weighted(1.15)),
	}
}

func (v View) shapePlot(nx, ny []float64) *figure.Figure {
	reach := 1.5
	if nx != nil && stats.Quantile(ny, 0.9) > reach {
		reach = 3
	}
	ticks := figure.TicksAt("%g", figure.Linspace(0, reach, 4)...)
	diagonal := figure.Series{
		X:     []float64{0, reach},
		Y:     []float64{0, reach},
		Mark:  figure.Dashed,
		Ink:   figure.Muted,
		Size:  0.5,
		Guide: true,
	}
	envelopes := figure.Series{X: nx, Y: ny, Mark: figure.Dots, Ink: figure.Blue}
	plot := &figure.Figure{
		ID:      "shapes",
		Title:   "Envelopes of the " + v.Title,
		Caption: "Fits with R² > 0.7, centred in the patch",
		Aspect:  1,
		X:       figure.Axis{Label: "Width n_{x}", Unit: "periods", Max: reach, Ticks: ticks},
		Y:       figure.Axis{Label: "Length n_{y}", Unit: "periods", Max: reach, Ticks: ticks},
		Series:  []figure.Series{diagonal, envelopes},
		Labels:  []figure.Label{{X: 0.87 * reach, Y: 0.75 * reach, Text: "round", Ink: figure.Muted}},
	}
	fit := v.Fits[v.Chosen]
	if fit.Reliable(v.Side) {
		chosen := figure.Marker(fit.Shape())
		plot.Series = append(plot.Series, chosen.Styled(figure.Dots, figure.Orange))
	}
	return plot
}

func (v View) shapeAnswer(nx, ny []float64) string {
	if 4*len(nx) < len(v.Fits) {
		return fmt.Sprintf(
			"Too few to have a typical shape: *{%d of the %d} %s are close to a centred Gabor function.",
			len(nx), len(v.Fits), v.Title,
		)
	}
	return fmt.Sprintf(
		"The %d good fits have a median envelope *{%.2f periods} wide across the stripes and *{%.2f} long.",
		len(nx), stats.Median(nx), stats.Median(ny),
	)
}
