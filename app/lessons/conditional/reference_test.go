package conditional

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestBowTiesMatchNumPy(t *testing.T) {
	for input, bits := range map[string][3][2]float64{
		"builtin:mountain":  {{0.230, 0.013}, {0.213, 0.007}, {0.239, 0.010}},
		"builtin:cameraman": {{0.393, 0.013}, {0.227, 0.008}, {0.438, 0.029}},
		"control:white":     {{0.004, 0.004}, {0.003, 0.004}, {0.003, 0.004}},
		"control:phases":    {{0.026, 0.024}, {0.003, 0.003}, {0.004, 0.003}},
	} {
		for i, neighbour := range conditionalNeighbour.ChoiceNames() {
			t.Run(input+"/"+neighbour, func(t *testing.T) {
				result := trial.Run(t, Lesson, input, "neighbour="+neighbour)
				// The references have three decimals.
				trial.Near(t, result, "bits_before", bits[i][0], 0.15*bits[i][0]+0.0005)
				trial.Near(t, result, "bits_after", bits[i][1], 0.01)
			})
		}
	}
}
