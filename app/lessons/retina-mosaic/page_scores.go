package retinamosaic

import (
	"fmt"

	"gonum.org/v1/gonum/spatial/r2"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/retina/mosaic"
)

func drawScores(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	scores, err := s.scores(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	bars := &figure.Figure{
		ID:    "efficiency",
		Title: "Information, on the same budgets",
		X:     figure.Categories("Weights", "Gaussian", "synthetic", "optimum"),
		Y:     figure.Axis{Label: "Efficiency", Unit: "%", Max: 112, Ticks: figure.TicksAt("%g", 0, 25, 50, 75, 100)},
	}
	for i, scored := range []score{scores.gaussian, scores.cells, scores.closest} {
		x, y := float64(i), 100*scored.bits/s.best.Bits
		bars.Series = append(
			bars.Series,
			figure.Series{
				X:    []float64{x},
				Y:    []float64{y},
				Mark: figure.Bars,
				Ink:  []figure.Ink{figure.Muted, figure.Orange, figure.Green}[i],
			},
		)
		bars.Labels = append(
			bars.Labels, figure.Label{X: x, Y: y, Text: fmt.Sprintf("%.1f bits", scored.bits), Lift: 0.8},
		)
	}
	efficiency := wording.Percent(scores.cells.bits / s.best.Bits)
	header := []string{"", "Synthetic", "Paper"}
	table := figure.TextTable("paper", "Our synthetic cells and the paper's real ones", header, [][]string{
		{"Efficiency", efficiency, "about 80%"},
		{"Explained by the optimum", wording.Percent(s.explained(s.closest)), "65.7%"},
		{"Redundancy of neighbours", wording.Percent(scores.cells.redundancy), "about 30%"},
	})
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"As drawn, the cells send *{%s} of the most possible. "+
				"Neighbours share *{%s} of their information, and even in the closest optimum they share %s.",
			efficiency, wording.Percent(scores.cells.redundancy), wording.Percent(scores.closest.redundancy),
		),
		Figures: figure.Row(bars, figure.Column(table, s.pairPlot(scores).Weighted(1.7)).Weighted(1.3)),
	}, nil
}

// pairPlot shows the redundancy of every close pair of cells of the same type.
func (s *codes) pairPlot(scores scorecard) *figure.Figure {
	const farthest = 2.5
	pairs := func(name string, ink figure.Ink, responses mosaic.Responses) figure.Series {
		cloud := figure.Series{Name: name, Mark: figure.Cloud, Ink: ink, Size: 1.3}
		for _, t := range mosaic.Types {
			for a := t.First; a < t.First+t.Count; a++ {
				for b := t.First; b < a; b++ {
					d := r2.Norm(r2.Sub(s.Cells[a], s.Cells[b])) / mosaic.Spacing(t.Count)
					if d < farthest {
						cloud.X, cloud.Y = append(cloud.X, d), append(cloud.Y, 100*responses.Shared(a, b))
					}
				}
			}
		}
		return cloud
	}
	return &figure.Figure{
		ID:    "pairs",
		Title: "Pairs of cells of one type",
		X:     figure.Axis{Label: "Distance", Unit: "mosaic spacings", Min: 0.4, Max: farthest},
		Y:     figure.Axis{Label: "Redundancy", Unit: "%", Max: 80},
		Series: []figure.Series{
			pairs("synthetic", figure.Orange, scores.cells.responses),
			pairs("closest optimum", figure.Green, scores.closest.responses),
		},
	}
}
