package bases

import (
	"cmp"
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/recorded"
	"peel/models/bases/shapes"
	"peel/models/statistics/stats"
)

var (
	cellDots = recorded.Shapes.Series("simple cells", "nx_periods", "ny_periods")
	cells    = shapes.Cloud{NX: cellDots.X, NY: cellDots.Y}
)

// shapes returns Ringach's coordinates of the reliable fits, and their hover text.
func (v View) shapes() (cloud shapes.Cloud, tips []string) {
	for i, tip := range v.Tips() {
		if v.Fits[i].Reliable(v.Side) {
			nx, ny := v.Fits[i].Shape()
			cloud.NX = append(cloud.NX, nx)
			cloud.NY = append(cloud.NY, ny)
			tips = append(tips, tip)
		}
	}
	return cloud, tips
}

// drawShapes shows the tiles beside Ringach's plot of their envelopes, and of his cells'.
func drawShapes[S Learned](j *lesson.Job, s S) (lesson.Scene, error) {
	v, err := s.View(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	cloud, tips := v.shapes()
	plot := v.shapePlot(cloud, tips)
	return lesson.Scene{
		Answer:  cmp.Or(v.Arbitrary, v.shapeAnswer(cloud)),
		Figures: figure.Row(v.Grid("shapes-tiles"), plot.Weighted(1.3)),
	}, nil
}

func (v View) shapePlot(cloud shapes.Cloud, tips []string) *figure.Figure {
	reach := 1.5
	if cloud.NY != nil && stats.Quantile(cloud.NY, 0.9) > reach {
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
	envelopes := figure.Series{
		Name: "learned",
		X:    cloud.NX,
		Y:    cloud.NY,
		Mark: figure.Dots,
		Ink:  figure.Blue,
		Size: 0.8,
		Tips: tips,
	}
	measured := cellDots
	measured.Size = 0.7
	plot := &figure.Figure{
		ID:      "shapes",
		Title:   "Envelopes of the " + v.Title,
		Caption: "Fits with R² > 0.7, centred in the patch",
		X:       figure.Axis{Label: "Width n_{x}", Unit: "periods", Max: reach, Ticks: ticks},
		Y:       figure.Axis{Label: "Length n_{y}", Unit: "periods", Max: reach, Ticks: ticks},
		Series:  []figure.Series{diagonal, envelopes, measured},
		Labels:  []figure.Label{{X: 0.87 * reach, Y: 0.75 * reach, Text: "round", Ink: figure.Muted}},
	}
	fit := v.Fits[v.Chosen]
	if fit.Reliable(v.Side) {
		chosen := figure.Marker(fit.Shape())
		plot.Series = append(plot.Series, chosen.Styled(figure.Dots, figure.Orange))
	}
	return plot
}

func (v View) shapeAnswer(cloud shapes.Cloud) string {
	count := len(cloud.NX)
	if 4*count < len(v.Fits) {
		return fmt.Sprintf(
			"Too few to have a typical shape: *{%d of the %d} %s are close to a centred Gabor function.",
			count, len(v.Fits), v.Title,
		)
	}
	distance := shapes.Distance(cloud, cells)
	chance := cells.Chance(count)
	verdict := "Only partly"
	switch {
	case distance < 3*chance:
		verdict = "Nearly"
	case distance > 0.4:
		verdict = "No"
	}
	return fmt.Sprintf(
		"%s: the clouds are *{%.2f} apart, where chance gives %.2f. The median field is %.2f periods long "+
			"against the cells' %.2f, and *{%.0f%%} are round blobs against %.0f%%.",
		verdict, distance, chance, stats.Median(cloud.NY), stats.Median(cells.NY), 100*cloud.Blobs(), 100*cells.Blobs(),
	)
}
