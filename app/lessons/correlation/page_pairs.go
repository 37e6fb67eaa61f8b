package correlation

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
)

func drawPairs(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	photo, err := j.RegionPicture("photo", s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	chosen := s.chosen(j)
	marker := figure.Marker(chosen.distance, chosen.r)
	plot := s.falloffPlot("falloff", s.falloff(chosen.step), marker)
	plot.Pointers = distance.PickX()

	strength := math.Abs(chosen.r)
	verdict := "Yes"
	switch {
	case strength < 0.1:
		verdict = "Not linearly"
	case strength < 0.5:
		verdict = "A little"
	}
	explained := fmt.Sprintf("%.1f%%", 100*chosen.r*chosen.r)
	if chosen.r*chosen.r > 0.999 {
		explained = "over 99.9%"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: values %s have *{r = %s}, so one predicts *{%s} of the other's variance.",
			verdict, chosen.apart(), wording.ThreeDecimals(chosen.r), explained,
		),
		Figures: figure.Row(
			figure.Column(photo.Weighted(1.5), plot),
			s.scatter("scatter", chosen).Weighted(1.4),
		),
	}, nil
}
