package colourbases

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/colours"
	"peel/models/colour/opponent"
)

func drawBasis(_ *lesson.Job, s *snapshot) (lesson.Scene, error) {
	answer := fmt.Sprintf("From a random start, its functions sort themselves into *{%s}.", s.Census())
	counts := s.countPlot()
	if !s.split() { // Blends have no kind: the strongest channel of a random one is always light–dark.
		counts = sharePlot("counts", shareCounts("", s.Basis).Styled(figure.Bars, figure.Blue))
		answer = s.unsplitAnswer()
	}
	grid := s.Grid("tiles", fmt.Sprintf("%d basis functions, sorted by kind", s.Tiles.Rows))
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(grid.Weighted(1.4), counts),
	}, nil
}

func (s *snapshot) countPlot() *figure.Figure {
	plot := &figure.Figure{
		ID:    "counts",
		Title: "How many of each",
		X:     channelAxis(),
		Y:     figure.Axis{Label: "Functions", Max: 1.1 * float64(s.Tiles.Rows)},
	}
	for channel, count := range s.Counts {
		x := float64(channel)
		y := float64(count)
		bar := figure.Series{X: []float64{x}, Y: []float64{y}}
		plot.Series = append(plot.Series, bar.Styled(figure.Bars, colours.Inks[channel]))
		plot.Labels = append(plot.Labels, figure.Label{X: x, Y: y, Text: fmt.Sprint(count), Lift: 0.8})
	}
	return plot
}

func channelAxis() figure.Axis {
	return figure.Categories(
		"Strongest channel", opponent.LightDark.String(), opponent.BlueYellow.String(), opponent.RedGreen.String(),
	)
}
