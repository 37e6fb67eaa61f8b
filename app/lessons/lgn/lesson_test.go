package lgn

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestGainAndPhaseFollowLuminanceAndContrast(t *testing.T) {
	for _, c := range []struct {
		luminance, contrast string
		slow, fast, phase   float64
	}{
		{"6", "0.1", 0.390, 0.012, -107}, {"60", "0.1", 0.463, 0.085, -46},
		{"32", "0.03", 0.593, 0.057, -67}, {"32", "1", 0.129, 0.051, -23},
	} {
		words := func(hertz string) []string {
			return []string{"luminance=" + c.luminance, "contrast=" + c.contrast, "frequency=" + hertz}
		}
		trial.Near(t, trial.Run(t, Lesson, words("2")...), "gain", c.slow, 0.05*c.slow)
		trial.Near(t, trial.Run(t, Lesson, words("32")...), "gain", c.fast, 0.05*c.fast)
		trial.Near(t, trial.Run(t, Lesson, words("8")...), "phase", c.phase, 3)
	}
}

func TestTamesStepsOnlyWithGainControl(t *testing.T) {
	on := trial.Run(t, Lesson)
	trial.Near(t, on, "luminance_step", 1.19, 0.02)
	trial.Near(t, on, "contrast_step", 2.09, 0.02)
	trial.Near(t, on, "transient", 6, 0.3)
	off := trial.Run(t, Lesson, "luminance_control=off", "contrast_control=off")
	trial.Near(t, off, "luminance_step", 4, 0.005)
	trial.Near(t, off, "contrast_step", 4, 0.005)
	luminanceOnly := trial.Run(t, Lesson, "contrast_control=off")
	trial.Between(t, luminanceOnly, "luminance_step", 1, 1.5)
	trial.Near(t, luminanceOnly, "contrast_step", 4, 0.1)
}
