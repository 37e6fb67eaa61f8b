package compress

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

func drawPictures(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	costs := s.costs(j)
	original, err := pictures.Original(j, s.photo, "photo")
	if err != nil {
		return lesson.Scene{}, err
	}
	decoded, err := eachBasis(func(b basis) (*figure.Figure, error) {
		return s.picture(j, b.label().Name, b, costs[b])
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	shown := append([]*figure.Figure{original}, decoded[:]...)
	var quality [basisCount]float64
	for b, cost := range costs {
		quality[b] = psnr(cost)
	}

	lead := max(quality[cosines], quality[principal]) - quality[pixels]
	verdict := "One that decorrelates"
	switch {
	case lead < -0.5:
		verdict = "Here, the pixels themselves"
	case lead < 0.5:
		verdict = "Here it hardly matters"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: at %.2f bits/pixel, rounding the pixels gives a PSNR of *{%.1f dB}, "+
				"the 8×8 DCT *{%.1f dB}, and the image's own principal components *{%.1f dB}.",
			verdict, rate.Of(j), quality[pixels], quality[cosines], quality[principal],
		),
		Figures: pictures.MagnifyAll(j, shown...),
	}, nil
}
