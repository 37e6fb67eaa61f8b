package texture

import (
	"math"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/uses/texture"
	"peel/models/uses/texture/joint"
)

var outputs = []lesson.Output{
	{
		Name:  "modulation_v2",
		Label: "Model V2's preference for the sample over noise",
	},
	{
		Name:  "modulation_v1",
		Label: "Model V1's preference for the sample over noise",
	},
	{
		Name:  "error",
		Label: "Error of the sample's statistics, in all families",
		Scale: lesson.Log,
	},
	{
		Name:  "error_start",
		Label: "Error of the starting noise's statistics",
		Scale: lesson.Log,
	},
	{
		Name:  "statistics",
		Label: "Statistics matched",
		Scale: lesson.Whole,
	},
	{
		Name:  "seam",
		Label: "Squared step across the sample's borders, over that within it",
	},
}

func measure(j *lesson.Job, s snapshot) (lesson.Findings, error) {
	compared, err := s.compareSample(j)
	return lesson.Findings{
		Values: map[string]float64{
			"modulation_v2": compared.V2,
			"modulation_v1": compared.V1,
			"error":         s.Last().Errors.Loss(joint.All),
			"error_start":   s.Steps[0].Errors.Loss(joint.All),
			"statistics":    float64(joint.Count(chosenFamilies(j))),
			"seam":          texture.Seam(s.Sample),
		},
		Arrays: map[string]matrix.Matrix{"sample": s.displayed().Matrix()},
	}, err
}

// errorText writes an error to two digits, and with no exponent.
func errorText(e float64) string {
	const least = 0.001
	if e < least {
		return "under 0.001"
	}
	return lesson.Output{}.Format(twoDigits(e))
}

func twoDigits(v float64) float64 {
	unit := math.Pow10(int(math.Floor(math.Log10(v))) - 1)
	return math.Round(v/unit) * unit
}
