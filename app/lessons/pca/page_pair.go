package pca

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/statistics/stats"
)

func drawPair(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	pixels, angle, err := pixelCloud(j, s.few)
	if err != nil {
		return lesson.Scene{}, err
	}
	angle *= rotation.Of(j)
	rotated := pixels.mapped(turn(-angle))
	whitened := rotated.whitened(whitening.Of(j))

	j.Notef("The unit is a pixel's deviation; arrows are the principal axes.")
	return lesson.Scene{
		Answer: pairAnswer(pixels, whitened, angle),
		Figures: figure.Row(
			pixels.figures("pixels", "Two pixels", "x"),
			rotated.figures("rotated", "1. Rotated", "y"),
			whitened.figures("whitened", "2. Whitened", "z"),
		),
	}, nil
}

func pairAnswer(pixels, whitened cloud, angle float64) string {
	before := pixels.correlation()
	if math.Abs(before) < 0.1 {
		return fmt.Sprintf(
			"There is almost none to remove: the two pixels have *{r = %s}, so any axes will do.",
			wording.TwoDecimals(before),
		)
	}

	after := whitened.correlation()
	kurtosis := stats.Describe(whitened.dots.Row(1)).Kurtosis
	change := fmt.Sprintf(
		"turning by %.0f° takes r from *{%s} to *{%s}",
		angle*180/math.Pi, wording.TwoDecimals(before), wording.TwoDecimals(after),
	)
	switch {
	case math.Abs(after) >= 0.05:
		return "Not yet: " + change + ", and stretching the axes cannot change r."
	case kurtosis > 4:
		return fmt.Sprintf(
			"Yes: %s. But the cloud is no Gaussian (z_{2} has kurtosis %.0f, not 3), "+
				"so uncorrelated need not mean independent.",
			change, kurtosis,
		)
	}
	return "Yes: " + change + ". If the cloud is Gaussian, that makes its two coordinates independent."
}

// figures shows the cloud above its covariance matrix. The symbol names its coordinates.
func (c cloud) figures(id, title, symbol string) figure.Layout {
	const limit = 3.4
	first := symbol + "_{1}"
	second := symbol + "_{2}"
	ticks := figure.TicksAt("%g", -3, 0, 3)
	dots := figure.Series{
		X:    stats.Float64s(c.dots.Row(0)),
		Y:    stats.Float64s(c.dots.Row(1)),
		Mark: figure.Cloud,
		Ink:  figure.Blue,
		Size: 0.8,
	}
	plot := &figure.Figure{
		ID:     id,
		Title:  title,
		Aspect: 1,
		Weight: 3,
		X:      figure.Axis{Label: first, Min: -limit, Max: limit, Ticks: ticks},
		Y:      figure.Axis{Label: second, Min: -limit, Max: limit, Ticks: ticks},
		Series: []figure.Series{dots, c.arrow(0, figure.Orange), c.arrow(1, figure.Red)},
	}

	entry := func(a, b int) string { return wording.TwoDecimals(c.covariance(a, b)) }
	header := []string{"Covariance", first, second}
	rows := [][]string{
		{first, entry(0, 0), entry(0, 1)},
		{second, entry(1, 0), entry(1, 1)},
	}
	table := figure.TextTable(id+"_covariance", "", header, rows)
	return figure.Column(plot, table)
}

// arrow points along one principal axis.
func (c cloud) arrow(axis int, ink figure.Ink) figure.Series {
	return figure.Series{
		X:     []float64{0, float64(c.tips.At(0, axis))},
		Y:     []float64{0, float64(c.tips.At(1, axis))},
		Mark:  figure.Arrow,
		Ink:   ink,
		Guide: true,
	}
}
