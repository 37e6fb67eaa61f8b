package tuning

import (
	"fmt"

	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
)

func drawFrequency(r rig) (lesson.Scene, error) {
	c, err := r.sweep(fullField, byFrequency)
	if err != nil {
		return lesson.Scene{}, err
	}
	low, high := c.octaves(lowContrast), c.octaves(highContrast)
	answer := fmt.Sprintf(
		"%s: it is *{%.2f octaves} wide at contrast %g and *{%.2f} at full contrast.",
		change(low, high),
		low,
		lowContrast,
		high,
	)
	if high > 1.15*low && !variance.ThreeScales.Of(r) {
		answer += " The pool has no finer filters: switch on Three scales."
	}
	return lesson.Scene{Answer: answer, Figures: r.invariance("frequency", gratingFrequency, byFrequency, c)}, nil
}
