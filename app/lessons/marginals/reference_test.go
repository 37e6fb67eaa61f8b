package marginals

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestMarginalsMatchPyrtools(t *testing.T) {
	for name, want := range map[string][2]float64{
		"astronaut":  {13.0, 0.43},
		"blossom":    {21.6, 0.37},
		"cameraman":  {26.3, 0.28},
		"cat":        {12.5, 0.53},
		"cliff":      {25.9, 0.27},
		"dandelions": {13.4, 0.49},
		"dogs":       {10.1, 0.36},
		"fig":        {17.4, 0.54},
		"gravel":     {4.0, 1.37},
		"hillside":   {8.5, 0.72},
		"mountain":   {12.3, 0.53},
		"stream":     {4.9, 1.18},
	} {
		t.Run(name, func(t *testing.T) {
			result := trial.Run(t, Lesson, "builtin:"+name)
			trial.Near(t, result, "kurtosis", want[0], 0.1*want[0])
			trial.Near(t, result, "exponent", want[1], 0.05)
		})
	}
}
