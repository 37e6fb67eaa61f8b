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
		picture, err := s.picture(j, names[v].Name, r, v)
		if err != nil {
			return lesson.Scene{}, err
		}
		shown = append(shown, picture)
	}
	answer := compareAnswer(r.psnr)
	if !s.added {
		answer = ownAnswer(s.damage.Noise*pictures.GreyLevels, r)
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: pictures.MagnifyAll(j, shown...),
		Stills:  pictures.Still("cleaned_photo", shown[byMixture]),
	}, nil
}

// ownAnswer cannot score the priors, since there is no clean photo.
func ownAnswer(level float64, r *result) string {
	verdict := "With no clean photo, only the eye can judge"
	if level < 1 {
		verdict = "There is almost none to remove"
	}
	return fmt.Sprintf(
		"%s: the photo's own noise is about *{%.1f grey levels}, "+
			"and the scale mixture changes the picture by *{%.1f} RMS.",
		verdict, level, r.removed(byMixture),
	)
}

func compareAnswer(psnr [versions]float64) string {
	verdict := "Yes"
	switch {
	case psnr[byMixture] < psnr[bySpectrum]+0.15:
		verdict = "Not here, where the spectrum says enough"
	case !slices.IsSorted(psnr[:]):
		verdict = "Not at every step"
	}
	return fmt.Sprintf(
		"%s: the noisy photo has a PSNR of %.1f dB. A prior on the spectrum raises it to *{%.1f dB}, "+
			"heavy-tailed marginals to *{%.1f dB}, and a scale mixture to *{%.1f dB}.",
		verdict, psnr[noisy], psnr[bySpectrum], psnr[byMarginals], psnr[byMixture],
	)
}
