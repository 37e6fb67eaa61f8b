package pixels

import (
	"fmt"
	"image"

	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/signal/plane"
	"peel/models/statistics/pairs"
	"peel/models/statistics/stats"
	"peel/models/uses/texture"
)

func drawShuffle(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	// The pixels keep one order, so that moving the slider only adds to those shuffled.
	type key struct{}
	order, err := lesson.Derived(j, key{}, func(j *lesson.Job) ([]int, error) {
		return j.Rand("shuffle").Perm(int(s.histogram.Total)), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	moved := int(shareShuffled.Of(j) * float64(len(order)))
	scene := plane.Plane{W: len(order), H: 1, Pix: s.grey.Values()}
	shuffled := s.grey.WithValues(texture.ShuffleSome(scene, order[:moved]).Pix)
	histogram := countLevels(shuffled)

	neighbour := image.Pt(1, 0)
	before := pairs.KeptCorrelation(s.grey, neighbour)
	after := pairs.KeptCorrelation(shuffled, neighbour)
	verdict := "No"
	switch {
	case before*before < 0.01:
		verdict = "Here it may be"
	case after/before > 0.9:
		verdict = "Too few pixels have moved to tell"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: shuffling leaves the same histogram of %.2f bits, "+
				"and takes the correlation between neighbours from *{%s} to *{%s}.",
			verdict, stats.Entropy(histogram.Counts), wording.ThreeDecimals(before), wording.ThreeDecimals(after),
		),
		Figures: sideBySide(
			s.photoPanel("shuffle-original", "shuffle-histogram_before"),
			changedPanel("shuffled", "Shuffled", shuffled, histogram),
		),
	}, nil
}
