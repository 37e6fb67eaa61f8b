package correlation

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestCorrelationMatchesNumPy(t *testing.T) {
	for name, r := range map[string][2]float64{
		"astronaut":  {0.980, 0.619},
		"blossom":    {0.979, 0.685},
		"cameraman":  {0.978, 0.830},
		"cat":        {0.963, 0.425},
		"cliff":      {0.993, 0.932},
		"dandelions": {0.995, 0.925},
		"dogs":       {0.984, 0.747},
		"fig":        {0.972, 0.737},
		"gravel":     {0.865, -0.004},
		"hillside":   {0.987, 0.939},
		"mountain":   {0.962, 0.724},
		"stream":     {0.892, 0.411},
	} {
		trial.Near(t, trial.Run(t, Lesson, "builtin:"+name), "r", r[0], 0.001)
		trial.Near(t, trial.Run(t, Lesson, "builtin:"+name, "distance=16"), "r", r[1], 0.001)
	}
}
