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
	counts := s.countPlot(channelAxis(), s.Counts, colours.Inks)
	if !s.split() { // A mixture's strongest channel says little: at the random start it is always light–dark.
		lightness, colour := s.pure()
		kinds := figure.Categories("Kind", "lightness", "mixed", "colour")
		inks := [3]figure.Ink{figure.Plain, figure.Ghost, figure.Blue}
		counts = s.countPlot(kinds, [3]int{lightness, s.Mixed, colour}, inks)
		answer = s.unsplitAnswer()
	}
	grid := s.Grid("tiles", fmt.Sprintf("%d basis functions, sorted by kind", s.Tiles.Rows))
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(grid.Weighted(1.4), counts),
	}, nil
}

func (s *snapshot) countPlot(kinds figure.Axis, counts [3]int, inks [3]figure.Ink) *figure.Figure {
	plot := &figure.Figure{
		ID:    "counts",
		Title: "How many of each",
		X:     kinds,
		Y:     figure.Axis{Label: "Functions", Max: 1.1 * float64(s.Tiles.Rows)},
	}
	for kind, count := range counts {
		x := float64(kind)
		y := float64(count)
		bar := figure.Series{X: []float64{x}, Y: []float64{y}}
		plot.Series = append(plot.Series, bar.Styled(figure.Bars, inks[kind]))
		plot.Labels = append(plot.Labels, figure.Label{X: x, Y: y, Text: fmt.Sprint(count), Lift: 0.8})
	}
	return plot
}

func channelAxis() figure.Axis {
	return figure.Categories(
		"Strongest channel", opponent.LightDark.String(), opponent.BlueYellow.String(), opponent.RedGreen.String(),
	)
}
