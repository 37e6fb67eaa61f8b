package overview

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestOverviewMatchesNumPy(t *testing.T) {
	for name, bits := range map[string][4]float64{
		"astronaut":  {7.43, 5.21, 4.27, 3.70},
		"blossom":    {7.62, 4.76, 3.09, 2.56},
		"cameraman":  {7.23, 5.39, 4.52, 3.75},
		"cat":        {6.97, 4.65, 4.29, 3.70},
		"cliff":      {6.74, 5.22, 4.00, 3.00},
		"dandelions": {7.43, 4.41, 3.37, 2.78},
		"dogs":       {7.31, 4.07, 3.45, 3.07},
		"fig":        {7.26, 5.10, 4.48, 4.00},
		"gravel":     {7.25, 5.65, 5.58, 5.46},
		"hillside":   {6.88, 4.73, 4.44, 3.96},
		"mountain":   {7.11, 5.52, 5.20, 4.62},
		"stream":     {7.72, 6.38, 6.26, 6.06},
	} {
		result := trial.Run(t, Lesson, "builtin:"+name)
		for i, value := range []string{"bits_histogram", "bits_correlation", "bits_sparsity", "bits_normalization"} {
			trial.Near(t, result, value, bits[i], 0.06)
		}
	}
}
