package synthesize

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

func drawSamples(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	picture := func(v version, title string) *figure.Figure {
		return s.photo.Picture(names[v].Name, title, s.images[v].Plane)
	}
	return lesson.Scene{
		Answer: s.samplesAnswer(),
		Links:  []lesson.Link{{Text: "Try one texture", Lesson: "texture"}},
		Figures: pictures.MagnifyAll(
			j,
			picture(original, "Photo"),
			picture(sameHistogram, "Same histogram"),
			picture(sameSpectrum, "Same spectrum"),
			picture(sameMarginals, "Same marginals"),
			picture(sameJoint, "Same joint statistics"),
		),
	}, nil
}

func (s snapshot) samplesAnswer() string {
	kurtosis := func(v version) float64 { return s.images[v].kurtosis }
	if !s.heavyTailed() {
		return fmt.Sprintf(
			"This image has no heavy tails to learn: its subband kurtosis is *{%.1f}, "+
				"against *{%.1f} in the sample that shares only its spectrum.",
			kurtosis(original), kurtosis(sameSpectrum),
		)
	}
	return fmt.Sprintf(
		"None knows objects. The photo's subband kurtosis is *{%.1f}: its histogram alone gives *{%.1f}, "+
			"its spectrum *{%.1f}, its subband marginals *{%.1f}, and their joint statistics *{%.1f}.",
		kurtosis(original), kurtosis(sameHistogram), kurtosis(sameSpectrum),
		kurtosis(sameMarginals), kurtosis(sameJoint),
	)
}
