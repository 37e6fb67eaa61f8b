package retinaonoff

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/receptive"
	"peel/models/retina/onoff"
	"peel/models/statistics/stats"
)

func drawRectifier(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	c, chosen := s.census(), chosenCell.Of(j)
	cell, tiles := c.order[chosen], c.tileGrid()
	tiles.ID = "rectifier-filters"
	tiles.Title = "Filters"
	tiles.Hint = "Click one"
	tiles.Tiles.Outlined = []int{chosen}
	tiles.Pointers = chosenCell.PickIndex()
	enlarged := figure.TileGrid("filter", "Its weights", tiles.Tiles.Patches.RowRange(chosen, chosen+1), onoff.Side)
	enlarged.Tiles.Tips = tiles.Tiles.Tips[chosen:][:1]
	enlarged.Tiles.Palette = figure.Diverging

	outputs, threshold := s.Outputs(s.cells).Row(cell), s.cells.Thresholds()[cell]
	histogram := stats.NewHistogram(outputs, -outputReach, outputReach, 36)
	firing := figure.Span{
		Lo:  min(float64(threshold), outputReach),
		Hi:  outputReach,
		Ink: receptive.PolarityInk(c.fields[cell].On),
	}
	inputs := &figure.Figure{
		ID:     "outputs",
		Title:  "How often each output occurs",
		X:      outputAxis,
		Y:      figure.Axis{Label: "Density", Max: math.Ceil(2*slices.Max(histogram.Density())) / 2},
		Series: []figure.Series{histograms.DensitySeries("", histogram).Styled(figure.Bars, figure.Muted)},
		Spans:  []figure.Span{firing},
	}
	curve := s.nonlinearities("nonlinearity", "Its nonlinearity", c, []int{cell}, 1.5)
	firing.Name = "above threshold"
	curve.Spans = []figure.Span{firing}

	all := float64(len(outputs))
	above := float64(len(slices.DeleteFunc(outputs, func(z float32) bool { return z < threshold }))) / all
	verdict := "Not a rectifier here"
	switch {
	case c.threshold > 1:
		verdict = "A rectifier, which saves its spikes for rare patches"
	case c.rectified():
		verdict = "A rectifier"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the median threshold is *{%.2f s.d.}, and this cell passes its own for *{%.1f%%} of patches.",
			verdict,
			c.threshold,
			100*above,
		),
		Figures: figure.Row(
			figure.Column(tiles.Weighted(1.3), enlarged), figure.Column(curve.Weighted(1.4), inputs).Weighted(1.3),
		),
	}, nil
}
