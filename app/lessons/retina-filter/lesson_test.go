package retinafilter

import (
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestDecorrelatesByDayAndAveragesByNight(t *testing.T) {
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
