package overview

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/statistics/onion"
)

// stepInfo is what the pages say of one step.
type stepInfo struct {
	name string
	// lesson is the ID of the lesson that explains the step.
	lesson   string
	equation string
	// regularity completes "Knowing …".
	regularity string
	// sent is the axis of the numbers that the step's code sends.
	sent figure.Axis
	ink  figure.Ink
}

var (
	valueAxis = figure.Axis{Label: "Value", Unit: "grey levels", Min: -0.5, Max: onion.Levels - 0.5}
	errorAxis = figure.Axis{Label: "Error of the prediction", Unit: "grey levels", Min: -64, Max: 64}
)

var steps = [onion.Steps]stepInfo{
	onion.Raw: {
		name:     "Raw",
		equation: "P(x) = 1/256",
		sent:     valueAxis,
		ink:      figure.Muted,
	},
	onion.Histogram: {
		name:       "Histogram",
		lesson:     "pixels",
		equation:   "P(x) = the share of pixels with value x",
		regularity: "which values are common",
		sent:       valueAxis,
		ink:        figure.Blue,
	},
	onion.Correlation: {
		name:       "Correlation",
		lesson:     "correlation",
		equation:   "r = x − Σ a_{k} x_{k} − b,   r ~ Gaussian",
		regularity: "how neighbours predict a pixel",
		sent:       errorAxis,
		ink:        figure.Green,
	},
	onion.Sparsity: {
		name:       "Sparsity",
		lesson:     "marginals",
		equation:   "r = x − Σ a_{k} x_{k} − b,   r ~ Student t",
		regularity: "that most errors are tiny and a few are huge",
		sent:       errorAxis,
		ink:        figure.Pink,
	},
	onion.Normalization: {
		name:       "Normalization",
		lesson:     "gsm",
		equation:   "r / √(Σ w_{k} r_{k}^{2} + σ^{2}) ~ Student t",
		regularity: "that large errors come together",
		sent:       figure.Axis{Label: "Error", Unit: "predicted deviations", Min: -8, Max: 8},
		ink:        figure.Orange,
	},
}

// stepLinks leads from each step to the lesson that explains it.
func stepLinks() []lesson.Link {
	var links []lesson.Link
	for _, step := range steps[onion.Histogram:] {
		links = append(links, lesson.Link{Text: step.name, Lesson: step.lesson})
	}
	return links
}

// negligible is a saving, in bits per pixel, that fitting alone could give.
const negligible = 0.03

// saving says what one step adds to the step before it.
func (s *snapshot) saving(step onion.Step) string {
	if step == onion.Raw {
		return "With nothing known, all 256 grey levels are equally likely, and every pixel costs *{8 bits}."
	}
	regularity := steps[step].regularity
	before := s.bits[step-1]
	after := s.bits[step]
	saved := before - after
	if saved < negligible {
		return fmt.Sprintf(
			"Knowing %s is no help with this image: a pixel costs *{%.2f bits}, against %.2f without.",
			regularity, after, before,
		)
	}
	return fmt.Sprintf("Knowing %s saves *{%.2f bits} of every pixel, and leaves *{%.2f}.", regularity, saved, after)
}
