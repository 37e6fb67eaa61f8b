package retinafilter

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestRetinaFilterMatchesNumPy(t *testing.T) {
	for luminance, values := range map[string]map[string]float64{
		"100": {
			"peak_frequency":        5.4,
			"barten_peak_frequency": 3.0,
			"low_frequency_share":   0.25,
			"surround_depth":        0.018,
		},
		"1": {
			"peak_frequency":        1.7,
			"barten_peak_frequency": 1.3,
			"low_frequency_share":   0.57,
			"surround_depth":        0.005,
		},
		"0.01": {"peak_frequency": 0.025, "barten_peak_frequency": 0.5, "low_frequency_share": 1, "surround_depth": 0},
	} {
		result := trial.Run(t, Lesson, "luminance="+luminance)
		for name, want := range values {
			trial.Near(t, result, name, want, want/10)
		}
	}
}
