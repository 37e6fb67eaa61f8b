package denoise

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/spectra"
)

func drawSpectrum(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	r, err := s.result(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	model := r.spectral
	across := spectra.FrequencyAxis
	across.Min = 1.0 / 256
	across.Max = 0.5
	frequencies := figure.Logspace(across.Min, across.Max, 200)

	observed := spectra.RingSeries("noisy photo", model.Observed)
	prior := figure.Curve("prior S", frequencies, model.Prior)
	variance := s.damage.Noise * s.damage.Noise
	noise := figure.Curve("noise σ^{2}", frequencies, func(float64) float64 { return variance })
	power := &figure.Figure{
		ID:    "power",
		Title: "Signal and noise",
		X:     across,
		Y:     figure.Axis{Label: "Power", Unit: "variance", Log: true, Min: min(1e-4, variance/10), Max: 1e3},
		Series: []figure.Series{
			observed.Styled(figure.Dots, figure.Blue),
			prior.Styled(figure.Line, figure.Orange),
			noise.Styled(figure.Dashed, figure.Muted),
		},
	}

	gain := figure.Curve("", frequencies, model.Gain)
	filter := &figure.Figure{
		ID:     "filter",
		Title:  "The Wiener filter",
		X:      across,
		Y:      figure.Axis{Label: "Gain", Max: 1.05},
		Series: []figure.Series{gain.Styled(figure.Area, figure.Orange)},
	}

	picture, err := s.picture(j, "spectrum-wiener", r, bySpectrum)
	if err != nil {
		return lesson.Scene{}, err
	}
	benefit := fmt.Sprintf("for *{%+.1f dB}", r.psnr[bySpectrum]-r.psnr[noisy])
	if !s.added {
		benefit = fmt.Sprintf("and removes *{%.1f grey levels} RMS", r.removed(bySpectrum))
	}
	return lesson.Scene{
		Answer:  spectrumAnswer(gain, benefit),
		Figures: beside(j, picture, power, filter),
	}, nil
}

// spectrumAnswer says from where the gain stays below one half, so that noise outweighs signal.
func spectrumAnswer(gain figure.Series, benefit string) string {
	crossing := len(gain.Y)
	for crossing > 0 && gain.Y[crossing-1] < 0.5 {
		crossing--
	}
	switch {
	case crossing == len(gain.Y):
		return fmt.Sprintf(
			"Little: the signal outweighs the noise up to the highest frequencies, "+
				"so the filter keeps them, %s.",
			benefit,
		)
	case crossing == 0:
		return fmt.Sprintf(
			"The noise outweighs the signal even at low frequencies, "+
				"so the filter keeps little but the mean, %s.",
			benefit,
		)
	}
	return fmt.Sprintf(
		"It can blur: noise outweighs the signal above *{%.2f cycle/pixel}, "+
			"so the filter fades those frequencies, edges and all, %s.",
		gain.X[crossing], benefit,
	)
}
