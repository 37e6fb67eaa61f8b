package denoise

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestDenoiseMatchesNumPy(t *testing.T) {
	for name, psnr := range map[string][versions]float64{
		"cameraman": {20.2, 27.2, 28.3, 28.9},
		"astronaut": {20.2, 27.1, 28.6, 29.9},
		"mountain":  {20.2, 26.8, 27.4, 27.8},
	} {
		result := trial.Run(t, Lesson, "builtin:"+name)
		for version, want := range psnr {
			trial.Near(t, result, "psnr_"+names[version].Name, want, 0.3)
		}
	}
}
