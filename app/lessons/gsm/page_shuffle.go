package gsm

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/models/signal/mask"
)

func drawShuffle(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	shuffled, err := s.shuffled(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	fair := shuffled.fair
	rigged := shuffled.rigged
	images := figure.Column(
		subbands.Picture("shuffle-subband", "Subband L", s.inner),
		subbands.Picture("shuffled", "Shuffled", mask.Plane{Plane: shuffled.picture}),
	)
	plot := histograms.TailsPlot(
		"shuffled_histogram",
		"Shuffled, then divided",
		fair.Area(fair.Label("centre left out")),
		rigged.Line(rigged.Label("3 × 3 with its centre")),
		histograms.GaussianSeries("Gaussian", 1, 1),
	)

	verdict := "No"
	if !s.heavyTailed() {
		verdict = "This one starts with no heavy tails, so it cannot tell"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: shuffled and then divided, it has kurtosis *{%.1f}. "+
				"Counting L in its own window forces that down to %.1f.",
			verdict, fair.Kurtosis, rigged.Kurtosis,
		),
		Figures: figure.Row(images, plot.Weighted(1.9)),
	}, nil
}
