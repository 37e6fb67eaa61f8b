package enhance

import (
	"fmt"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

func drawRestore(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	r, err := s.restore(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	verdict := "In part"
	if r.restored.psnr < r.damaged.psnr+0.1 {
		verdict = "Not here"
	}
	dividing := "amplifies the noise and gives"
	if r.inverse.psnr > r.restored.psnr-1 {
		dividing = "gives"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the Wiener filter, with its prior on the spectrum, takes the PSNR from %.1f to *{%.1f dB}. "+
				"Simply dividing by the blur %s *{%.1f dB}.",
			verdict, r.damaged.psnr, r.restored.psnr, dividing, r.inverse.psnr,
		),
		Figures: pictures.MagnifyAll(
			j,
			s.original("restore-photo"),
			s.picture("blurred", "Blurred", r.damaged),
			s.picture("inverse", "Inverse", r.inverse),
			s.picture("wiener", "Wiener", r.restored),
		),
	}, nil
}
