package spectrum

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/spectra"
	"peel/models/signal/spectrum"
)

func drawPower(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	photo, err := s.photoAndSpectrum(j, "photo", "spectrum")
	if err != nil {
		return lesson.Scene{}, err
	}
	measured := spectra.RingSeries("measured", s.pooled.rings)
	name := fmt.Sprintf("fit, α = %.2f", s.pooled.law.Alpha)
	line := figure.Curve(name, measured.X, s.pooled.law.At)
	plot := ringPlot(
		"rings",
		line.Styled(figure.Line, figure.Orange),
		measured.Styled(figure.Dots, figure.Blue),
	)
	soft, err := s.softness(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	answer := powerAnswer(s.pooled.law)
	var links []lesson.Link
	switch {
	case s.photos > 1:
		plot.Title = fmt.Sprintf("Ring average of %d photos", s.photos)
		answer += fmt.Sprintf(" That pools the photos; %s alone has α = %.2f.", s.photo.Name(), s.law.Alpha)
	case soft.size > 0:
		answer = fmt.Sprintf(
			"Steeply, *{α = %.2f}: the photo has more pixels than detail, as when enlarged or out of focus. "+
				"At a working size of *{%d pixels} it is %s, and has α near %.1f.",
			s.law.Alpha, soft.size, soft.outcome, soft.alpha,
		)
		links = append(links, lesson.Link{
			Text:   fmt.Sprintf("Measure at %d pixels", soft.size),
			Lesson: "spectrum",
			Sets:   fmt.Sprintf("%s=%d", lesson.Size.Name, soft.size),
		})
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(photo, plot.Weighted(1.7)),
		Links:   links,
	}, nil
}

func powerAnswer(law spectrum.PowerLaw) string {
	alpha := fmt.Sprintf("*{α = %.2f}", law.Alpha)
	switch {
	case law.Misfit > 0.4:
		return fmt.Sprintf(
			"No power law describes this image: the best line, %s, misses the rings by a factor of %.2g.",
			alpha, math.Pow(10, law.Misfit),
		)
	case math.Abs(law.Alpha) < 0.3:
		return "Power is about the same at every frequency, " + alpha +
			": like white noise, and unlike a natural scene."
	case law.Alpha < 0:
		return "Power rises with frequency, " + alpha + ": the opposite of a natural scene."
	case law.Alpha < 1.6:
		return "Power falls with frequency, " + alpha +
			", more slowly than in a typical scene (α ≈ 2): fine texture or noise is strong."
	case law.Alpha > 2.5:
		return "Power falls along a line, " + alpha +
			": steeper than the classic α ≈ 2, as in images of large, smooth shapes."
	}
	return "Power falls along a straight line on log-log axes, with " + alpha +
		": close to the α ≈ 2 of natural scenes."
}
