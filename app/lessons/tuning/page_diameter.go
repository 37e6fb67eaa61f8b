package tuning

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
)

func drawDiameter(r rig) (lesson.Scene, error) {
	c, err := r.sweep(fullField, byDiameter)
	if err != nil {
		return lesson.Scene{}, err
	}
	disc, contrasts := byDiameter.set(fullField, discDiameter.Of(r)), []float64{0.03, 0.06, 0.12, 0.25, highContrast}
	family, peaks := r.byContrasts(c, contrasts...), figure.Series{Name: "peaks", Mark: figure.Dots, Ink: figure.Red}
	for _, s := range family[:len(contrasts)] {
		peaks.X, peaks.Y = append(peaks.X, s.X[floats.MaxIdx(s.Y)]), append(peaks.Y, slices.Max(s.Y))
	}
	low, _ := c.peak(lowContrast)
	high, drop := c.peak(highContrast)
	verdict := "Yes"
	if low == high {
		verdict = "No"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the best diameter is *{%.0f pixels} at contrast %g and *{%.0f} at full contrast. There, "+
				"the largest disc loses %.0f%% of the peak response.",
			verdict,
			low,
			lowContrast,
			high,
			100*drop,
		),
		Figures: figure.Row(
			r.stimulus(disc, disc, 0),
			r.plot(
				"diameter",
				"Size tuning at five contrasts",
				discDiameter,
				r.alone(disc)[0](gratingContrast.Of(r), 0),
				append(family, peaks),
			)),
	}, nil
}
