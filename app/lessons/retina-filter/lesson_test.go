package retinafilter

import (
	"strings"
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

func TestRetinaFilterDecorrelatesByDayAndAveragesByNight(t *testing.T) {
	for words, want := range map[string]string{
		"page=filter":                 "opposing surround",
		"page=filter luminance=0.01":  "low-pass",
		"page=photo luminance=10000":  "removes what neighbours share",
		"page=photo luminance=0.1":    "closer to the scene",
		"page=photo control:white":    "removes no redundancy",
		"page=human":                  "Roughly",
		"page=human alpha=1 budget=1": "Not with these settings",
	} {
		answer := trial.Draw(t, Lesson, strings.Fields(words)...).Sheet.Lead
		if !strings.Contains(answer, want) {
			t.Errorf("with %s the answer is %q", words, answer)
		}
	}
}
