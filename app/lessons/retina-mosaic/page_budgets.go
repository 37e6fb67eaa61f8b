package retinamosaic

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/retina/mosaic"
)

func drawBudgets(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key settings
	view, err := viewOf(j, s.Patch)
	if err != nil {
		return lesson.Scene{}, err
	}
	isLimited := weightBudget.Of(j)
	other, err := lesson.Cached(j, key(s.settings), func(*lesson.Job) (*codes, error) {
		return solve(s.Circuit, s.cells, !isLimited), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	limited, free := s.codes, other
	if !isLimited {
		limited, free = other, s.codes
	}
	modes := figure.Linspace(1, mosaic.CellCount, mosaic.CellCount)
	plot := &figure.Figure{
		ID:    "modes",
		Title: "The optimum's power in each mode of the cone signal",
		X:     figure.Axis{Label: "Mode, from coarse to fine", Max: mosaic.CellCount},
		Y:     figure.Axis{Label: "Power", Unit: "× mean", Log: true, Min: 0.01, Max: 100},
	}
	for i, code := range []*codes{limited, free} {
		power := slices.Clone(code.best.Power)
		for k, p := range power {
			power[k] = max(p/s.Power, plot.Y.Min/10)
		}
		plot.Series = append(
			plot.Series, figure.Series{Name: []string{"both budgets", "power alone"}[i], X: modes, Y: power, Size: 1.3},
		)
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"The optimum goes from %.0f to *{%.0f bits} on *{%.1f times} the squared weight, "+
				"and explains *{%.0f%%} of the synthetic cells instead of %.0f%%.",
			limited.best.Bits,
			free.best.Bits,
			mosaic.SquaredWeight(free.closest)/mosaic.SquaredWeight(limited.closest),
			100*s.explained(free.closest),
			100*s.explained(limited.closest),
		),
		Figures: figure.Row(plot.Weighted(1.7), figure.Column(
			view.weights(j, "limited", "Closest, both budgets", limited.closest),
			view.weights(j, "unlimited", "Closest, power alone", free.closest),
		)),
	}, nil
}
