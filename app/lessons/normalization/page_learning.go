package normalization

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
)

func drawLearning(_ *lesson.Job, s *variance.Fit) (lesson.Scene, error) {
	trace := func(of func(variance.Step) float64) (series figure.Series) {
		for _, step := range s.History {
			series.X = append(series.X, float64(step.Updates+1))
			series.Y = append(series.Y, of(step))
		}
		return series
	}
	steps := figure.Axis{Label: "Updates + 1", Log: true, Min: 1, Max: variance.Steps + 1}
	cost := trace(func(step variance.Step) float64 { return step.Cost })
	weights := &figure.Figure{
		ID:    "weight_traces",
		Title: "The weights",
		X:     steps,
		Y:     figure.Axis{Label: "Weight", Max: max(0.3, 1.1*slices.Max(s.Weights))},
	}
	for rank, k := range ranked(s) {
		series := trace(func(step variance.Step) float64 { return step.Weights[k] })
		series.Ink = figure.Muted
		series.Size = 0.4
		if rank < 3 {
			series.Name = groupName(s.Pool[k])
			series.Ink = figure.Hue(rank)
			series.Size = 1
		}
		weights.Series = append(weights.Series, series)
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("By maximum likelihood: %d updates on %d samples take J from %.3f to *{%.3f}.",
			s.Updates, len(s.Seen.Responses), s.History[0].Cost, s.Cost),
		Figures: figure.Row(
			&figure.Figure{
				ID:     "cost",
				Title:  "Negative log likelihood",
				X:      steps,
				Y:      figure.Axis{Label: "J", Unit: "nats"},
				Series: []figure.Series{cost, figure.Marker(float64(s.Updates+1), s.Cost)},
			},
			weights),
	}, nil
}
