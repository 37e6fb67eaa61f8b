package pixels

import (
	"fmt"

	"peel/app/lesson"
	"peel/models/statistics/stats"
)

func drawRemap(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	remapped, err := s.remapped(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	histogram := countLevels(remapped)
	overlap := 0.0
	for level, count := range histogram.Counts {
		overlap += min(count, s.histogram.Counts[level]) / histogram.Total
	}

	r := stats.Correlation(s.grey.Values(), remapped.Values())
	verdict := "Yes"
	if r < 0.7 {
		verdict = "Barely, under so steep a curve"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the two histograms overlap by *{%.0f%%}, and the two pictures correlate *{%.2f}. "+
				"No pixel has overtaken another.",
			verdict, 100*overlap, r,
		),
		Figures: sideBySide(
			s.photoPanel("original", "histogram_before"),
			changedPanel("remapped", "Remapped", remapped, histogram),
		),
	}, nil
}
