package sparse

import (
	"math"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

var outputs = bases.Outputs([]lesson.Output{
	{
		Name:  "gabor_r2_worst",
		Label: "Lowest R² of the Gabor fits",
	},
	{
		Name:  "active",
		Label: "Mean number of atoms in use",
		Unit:  "per patch",
	},
	{
		Name:  "snr",
		Label: "Signal-to-noise ratio of rebuilt patches",
		Unit:  "dB",
	},
	{
		Name:  "energy",
		Label: "Squared error plus penalty",
		Unit:  "per patch",
	},
})

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	view, err := s.View(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	code, err := s.code(j, s.fresh.Rows)
	if err != nil {
		return lesson.Findings{}, err
	}
	worst := 1.0
	for _, fit := range view.Fits {
		worst = min(worst, fit.R2)
	}
	signal := vector.Dot(s.fresh.Data, s.fresh.Data) / float64(s.fresh.Rows)

	values := view.Values()
	values["gabor_r2_worst"] = worst
	values["active"] = code.Active()
	values["snr"] = 10 * math.Log10(signal/code.SquaredError())
	values["energy"] = code.Energy(s.penalty)
	arrays := map[string]matrix.Matrix{"basis": s.atoms}
	return lesson.Findings{Values: values, Arrays: arrays}, nil
}
