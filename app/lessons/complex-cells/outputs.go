package complexcells

import (
	"peel/app/lesson"
	"peel/models/bases/ica"
	"peel/models/numeric/matrix"
	"peel/models/statistics/stats"
)

var outputs = []lesson.Output{
	{
		Name:  "f2_f0",
		Label: "Median ripple with phase, F2/F0",
	},
	{
		Name:  "f1_f0",
		Label: "Median modulation at the drift rate, F1/F0",
	},
	{
		Name:  "selectivity",
		Label: "Median orientation selectivity",
	},
	{
		Name:  "orientation_difference",
		Label: "Median difference in orientation within a pool",
		Unit:  "degrees",
		Only:  "with subspace or topographic ICA",
	},
	{
		Name:  "delta",
		Label: "Median squared change between frames",
		Only:  "with slow features",
	},
}

func measure(j *lesson.Job, s snapshot) (lesson.Findings, error) {
	all, err := s.learnedTunings(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	values := map[string]float64{
		"f2_f0":       stats.Median(all.modulations(2)),
		"f1_f0":       stats.Median(all.modulations(1)),
		"selectivity": stats.Median(all.selectivities()),
	}
	var arrays map[string]matrix.Matrix
	switch cells := s.now.(type) {
	case pooledCells:
		arrays = map[string]matrix.Matrix{
			"filters": ica.Filters(cells.w, s.white),
			"basis":   cells.basis(s.white),
		}
		values["orientation_difference"], err = cells.disagreement(j, s.white)
	case slowCells:
		if cells.Deltas != nil {
			values["delta"] = stats.Median(cells.Deltas)
		}
	}
	return lesson.Findings{Values: values, Arrays: arrays}, err
}
