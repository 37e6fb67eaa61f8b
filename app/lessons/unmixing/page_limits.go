package unmixing

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/statistics/stats"
)

func drawLimits(j *lesson.Job, _ *snapshot) (lesson.Scene, error) {
	all, err := repeatTrials(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	j.Notef("Each dot is a new synthetic draw of %d samples; the lines are medians.", sampleCount.Of(j))
	unequal, laplace, gaussian := all[0], all[1], all[2]
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"FOBI needs unequal kurtoses: its median error is *{%.1f°} with them, "+
				"and *{%.0f°} for two Laplace sources. Two Gaussians defeat FastICA too, at *{%.0f°}.",
			stats.Median(unequal.fobi), stats.Median(laplace.fobi), stats.Median(gaussian.fastICA),
		),
		Figures: errorPlot(all),
	}, nil
}

// errorPlot has two strips of dots for each pair of sources, one for each method.
func errorPlot(all []trialErrors) *figure.Figure {
	const (
		chance = 22.5
		offset = 0.2
	)
	fobi := figure.Series{Name: "FOBI", Mark: figure.Dots, Ink: figure.Red, Size: 0.7}
	fastICA := figure.Series{Name: "FastICA", Mark: figure.Dots, Ink: figure.Green, Size: 0.7}
	var labels []string
	var medians []figure.Series
	for i, trials := range all {
		labels = append(labels, sourcePairs[i].label)
		left := float64(i) - offset
		right := float64(i) + offset
		addStrip(&fobi, left, trials.fobi)
		addStrip(&fastICA, right, trials.fastICA)
		medians = append(medians, medianLine(left, trials.fobi), medianLine(right, trials.fastICA))
	}
	return &figure.Figure{
		ID:     "errors",
		Title:  "Errors in repeated trials",
		X:      figure.Categories("Sources", labels...),
		Y:      figure.Axis{Label: "Error", Unit: "degrees", Min: -1, Max: 46},
		Series: append([]figure.Series{fobi, fastICA}, medians...),
		Spans:  []figure.Span{{Name: "guessing", Lo: chance, Hi: chance, Horizontal: true}},
	}
}

// spread is half the width of a strip.
const spread = 0.12

// addStrip adds a dot for each trial, spaced evenly about a place on the x axis.
func addStrip(dots *figure.Series, at float64, trials []float64) {
	for i, degrees := range trials {
		across := float64(2*i+1)/float64(len(trials)) - 1
		dots.X = append(dots.X, at+spread*across)
		dots.Y = append(dots.Y, degrees)
	}
}

func medianLine(at float64, trials []float64) figure.Series {
	median := stats.Median(trials)
	return figure.Series{
		X:     []float64{at - 1.3*spread, at + 1.3*spread},
		Y:     []float64{median, median},
		Ink:   figure.Plain,
		Guide: true,
	}
}
