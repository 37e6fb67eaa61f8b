package retinafilter

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/statistics/stats"
)

func TestDecorrelatesByDayAndAveragesByNight(t *testing.T) {
	for words, want := range map[string]string{
		"page=filter":                "opposing surround",
		"page=filter luminance=0.01": "low-pass",
		"page=photo luminance=10000": "of what neighbours share",
		"page=photo luminance=0.1":   "closer to the scene",
		"page=photo control:white":   "removes no redundancy",
		"page=human":                 "In trend, but not in number",
	} {
		answer := trial.Draw(t, Lesson, strings.Fields(words)...).Sheet.Lead
		if !strings.Contains(answer, want) {
			t.Errorf("with %s the answer is %q", words, answer)
		}
	}
}

func TestConeNoiseIsNotCreditedAsDecorrelation(t *testing.T) {
	soft := trial.GreyFile(t, 256, 256, func(x, y int) float64 {
		return 0.5 + 0.2*math.Sin(float64(x)/15) + 0.2*math.Cos(float64(y)/20)
	})
	noisy := trial.Draw(t, Lesson, soft, "page=photo", "luminance=1000").Sheet.Lead
	clean := trial.Draw(t, Lesson, soft, "page=photo", "luminance=1000", "cone_noise=off").Sheet.Lead
	if noisy != clean || !strings.Contains(noisy, "next to no redundancy") {
		t.Errorf("with noise the answer is %q, and without it %q", noisy, clean)
	}
}

func TestTheMissesAreThoseOfTheFilterAtEachTestedLightLevel(t *testing.T) {
	people := trial.FigureOf(t, trial.Draw(t, Lesson, "page=human"), "peak_frequency").Series[1]
	var factors []float64
	for i, luminance := range people.X {
		peak := trial.Run(t, Lesson, fmt.Sprint("luminance=", luminance)).Values["peak_frequency"]
		factors = append(factors, math.Exp(math.Abs(math.Log(peak/people.Y[i]))))
	}
	trial.Near(t, trial.Run(t, Lesson), "human_frequency_miss", stats.Median(factors), 1e-6)
}
