package denoise

import (
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestDenoiseGainsNothingFromRicherPriorsOnAGaussianImage(t *testing.T) {
	result := trial.Run(t, Lesson, "control:pink")
	wiener := result.Values["psnr_wiener"]
	trial.Near(t, result, "prior_alpha", 2, 0.2)
	trial.Between(t, result, "psnr_marginal", wiener-1, wiener+0.05)
	trial.Between(t, result, "psnr_gsm", wiener-1, wiener+0.05)
	answer := trial.Draw(t, Lesson, "control:pink").Sheet.Lead
	if !strings.HasPrefix(answer, "Not here") {
		t.Errorf("on 1/f noise the answer is %q", answer)
	}
}

func TestDenoisePreviewsTheBoxWhereverItIs(t *testing.T) {
	for _, box := range [][]string{{"focus=0,0", "box=32"}, {"focus=1,1", "box=160"}} {
		if !trial.PreviewPages(t, trial.Request(t, Lesson, box...)) {
			t.Errorf("%v: the preview is not marked as rough", box)
		}
	}
}
