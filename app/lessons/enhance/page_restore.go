package enhance

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

func drawRestore(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	r, err := s.restore(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	original, err := pictures.Original(j, s.photo, "restore-photo")
	if err != nil {
		return lesson.Scene{}, err
	}
	shown := []*figure.Figure{original}
	for v := range versions {
		picture, err := r.picture(j, names[v].Name, v)
		if err != nil {
			return lesson.Scene{}, err
		}
		shown = append(shown, picture)
	}

	verdict := "In part"
	if r.psnr[restored] < r.psnr[damaged]+0.1 {
		verdict = "Not here"
	}
	dividing := "amplifies the noise and gives"
	if r.psnr[inverted] > r.psnr[restored]-1 {
		dividing = "gives"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the Wiener filter, with its prior on the spectrum, takes the PSNR from %.1f to *{%.1f dB}. "+
				"Simply dividing by the blur %s *{%.1f dB}.",
			verdict, r.psnr[damaged], r.psnr[restored], dividing, r.psnr[inverted],
		),
		Figures: pictures.MagnifyAll(j, shown...),
	}, nil
}
