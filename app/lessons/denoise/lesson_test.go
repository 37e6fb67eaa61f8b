package denoise

import (
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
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
