package denoise

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestDenoiseMatchesNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"psnr_noisy":    {Absolute: 0.3},
		"psnr_wiener":   {Absolute: 0.3},
		"psnr_marginal": {Absolute: 0.3},
		"psnr_gsm":      {Absolute: 0.3},
	})
}
