package denoise

import (
	"math"
	"strings"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func TestRicherPriorsGainNothingOnAGaussianImage(t *testing.T) {
	pink := trial.Run(t, Lesson, "control:pink")
	trial.Near(t, pink, "prior_alpha", 2, 0.2)
	wiener := pink.Values["psnr_wiener"]
	trial.Between(t, pink, "psnr_marginal", wiener-1, wiener+0.05)
	trial.Between(t, pink, "psnr_gsm", wiener-1, wiener+0.05)

	answer := trial.Draw(t, Lesson, "control:pink").Sheet.Lead
	if !strings.HasPrefix(answer, "Not here") {
		t.Errorf("on 1/f noise the answer is %q", answer)
	}
}

// Portilla's own code reaches these at σ = 25.
func TestTheMixtureMatchesItsAuthorsCode(t *testing.T) {
	for photo, psnr := range map[string]float64{"cameraman": 29.28, "astronaut": 30.53, "gravel": 26.34} {
		result := trial.Run(t, Lesson, "builtin:"+photo)
		trial.Between(t, result, "psnr_gsm", psnr-0.1, psnr+0.5)
	}
}

func TestHeavyTailsGetNoCreditForACurvedSpectrum(t *testing.T) {
	gravel := trial.Run(t, Lesson, "builtin:gravel")
	trial.Near(t, gravel, "psnr_wiener", gravel.Values["psnr_marginal"], 0.2)
}

func TestAPhotosOwnNoiseIsMeasuredAndRemoved(t *testing.T) {
	const side, deviation = 192, 12
	clean := plane.FromFunc(side, side, func(x, y int) float64 { return 0.3 + 0.4*float64((x/40+y/56)%2) })
	rng := random.New(1, "camera")
	file := trial.GreyFile(t, side, side, func(x, y int) float64 {
		return float64(clean.At(x, y)) + deviation*rng.NormFloat64()/pictures.GreyLevels
	})
	request := trial.Request(t, Lesson, file, "own_noise=on")
	if err := trial.Exercise(t, request, nil); err != nil {
		t.Fatal(err)
	}
	trial.Near(t, trial.ResultOf(t, request), "noise_estimate", deviation, 1)

	saved, err := trial.Draw(t, Lesson, file, "own_noise=on").Stills[0].Image()
	left := pictures.GreyLevels * math.Sqrt(stats.MeanSquaredError(saved.Plane.Pix, clean.Pix))
	if err != nil || left > deviation/3 {
		t.Errorf("%.1f grey levels of noise are left: %v", left, err)
	}
}

func TestColourIsCleanedToo(t *testing.T) {
	drawing := trial.Draw(t, Lesson, "builtin:cat")
	input := trial.Request(t, Lesson, "builtin:cat").Used()[0]
	photo, err := lesson.OpenColour(t.Context(), trial.Cache, input)
	if err != nil {
		t.Fatal(err)
	}
	for channel, clean := range photo.Display() {
		psnr := func(id string) float64 {
			shown := trial.FigureOf(t, drawing, id).Images[0].Colour[channel]
			return stats.PSNR(stats.MeanSquaredError(shown.Pix, clean.Pix))
		}
		if psnr("gsm") < 29 || psnr("noisy") > 21 {
			t.Errorf("channel %d goes from %.1f to %.1f dB", channel, psnr("noisy"), psnr("gsm"))
		}
	}
}

func TestTheBoxIsPreviewedWhereverItIs(t *testing.T) {
	boxes := [][]string{
		{"focus=0,0", "box=32"},
		{"focus=1,1", "box=160"},
	}
	for _, box := range boxes {
		request := trial.Request(t, Lesson, box...)
		rough := trial.PreviewPages(t, request)
		if !rough {
			t.Errorf("%v: the preview is not marked as rough", box)
		}
	}
}
