package texture

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/uses/texture/joint"
)

func drawSample(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	photo, err := s.source.inPhoto(j, "photo")
	if err != nil {
		return lesson.Scene{}, err
	}
	answer, err := s.sampleAnswer(j)
	source := s.source.picture("source", "Source")
	sample := s.picture(j, "sample", "Sample, grown from noise")
	figures := figure.Row(photo.Weighted(0.6), source, sample)
	if source.Aspect > 1.4 {
		figures = figure.Row(photo, figure.Column(source, sample).Weighted(2.4))
	}
	return lesson.Scene{Answer: answer, Figures: figures}, err
}

func (s snapshot) sampleAnswer(j *lesson.Job) (string, error) {
	chosen := chosenFamilies(j)
	count := joint.Count(chosen)
	if count == 0 {
		return noFamilies, nil
	}
	gaussian, err := s.source.isGaussian(j)
	verdict := "Whatever still differs, they do not know."
	switch {
	case mix.Of(j) > 0:
		verdict = "They are mixed with a second texture's."
	case gaussian:
		verdict = "Here they add little: this source is much like noise of its spectrum."
	}
	return fmt.Sprintf(
		"The sample knows the source's %d×%d pixels only by *{%d} statistics, "+
			"whose error has gone from %s to *{%s}. %s",
		s.source.lightness.W, s.source.lightness.H, count,
		errorText(s.Steps[0].Errors.Loss(chosen)), errorText(s.Last().Errors.Loss(chosen)), verdict,
	), err
}

const noFamilies = "With *{0} statistics matched, the sample is the noise that it starts from. Switch a family on."
