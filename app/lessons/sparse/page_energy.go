package sparse

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/sparse"
)

func drawEnergy(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	view, err := s.View(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	var steps, energies, misfits, costs []float64
	for _, b := range s.history {
		steps = append(steps, b.step)
		energies = append(energies, b.energy)
		misfits = append(misfits, b.squaredError)
		costs = append(costs, b.energy-b.squaredError)
	}
	silence := float64(s.atoms.Cols) // The energy with no atom in use, since pixels have unit variance.
	plot := &figure.Figure{
		ID:      "energy",
		Title:   "Energy of each batch",
		Caption: "Batches are coded only roughly, which costs a little",
		Series: []figure.Series{
			{Name: "energy", X: steps, Y: energies},
			{Name: "squared error", X: steps, Y: misfits},
			{Name: "penalty", X: steps, Y: costs},
		},
		X: figure.Axis{Label: "Step", Max: sparse.DefaultSteps},
		Y: figure.Axis{Label: "Energy", Unit: "per patch", Max: 1.05 * silence},
	}
	answer := fmt.Sprintf(
		"Nothing is learned yet. With every coefficient at zero, the energy of a patch would be *{%.0f}.", silence,
	)
	if len(steps) > 0 {
		// Rounding first makes the parts add up.
		energy := math.Round(energies[len(steps)-1])
		misfit := math.Round(misfits[len(steps)-1])
		answer = fmt.Sprintf(
			"The energy of a patch goes from %.0f with atoms of white noise to *{%.0f}, "+
				"of which %.0f is error and %.0f is penalty. Part of that fall needs no edges: noise gives one too.",
			energies[0], energy, misfit, energy-misfit,
		)
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(view.Grid("energy-tiles"), plot.Weighted(1.15)),
	}, nil
}
