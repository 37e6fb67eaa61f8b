package denoise

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

func drawCompare(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	r, err := s.result(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	var shown []*figure.Figure
	for v := range versions {
		shown = append(shown, s.picture(names[v].Name, r, v))
	}

	psnr := r.psnr
	verdict := "Yes"
	switch {
	case psnr[byMixture] < psnr[bySpectrum]+0.15:
		verdict = "Not here, where the spectrum says enough"
	case !slices.IsSorted(psnr[:]):
		verdict = "Not at every step"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the noisy photo has a PSNR of %.1f dB. A prior on the spectrum raises it to *{%.1f dB}, "+
				"heavy-tailed marginals to *{%.1f dB}, and a scale mixture to *{%.1f dB}.",
			verdict, psnr[noisy], psnr[bySpectrum], psnr[byMarginals], psnr[byMixture],
		),
		Figures: pictures.MagnifyAll(j, shown...),
	}, nil
}
