package denoise

import (
	"fmt"

	"gonum.org/v1/gonum/stat/distuv"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
)

func drawMarginals(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	r, err := s.result(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	b, err := r.band(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	fit := b.Shrinkage
	values := figure.Linspace(-histogramReach, histogramReach, 201)

	observed := histograms.DensitySeries("noisy y", b.histogram)
	deviation := b.noiseDeviation()
	prior := figure.Curve("prior", values, func(x float64) float64 {
		return deviation * fit.Prior.Density(x*deviation)
	})
	noise := figure.Curve("noise", values, distuv.UnitNormal.Prob)
	densities := &figure.Figure{
		ID:    "prior",
		Title: fmt.Sprintf("The band at %.3g cycle/pixel", b.frequency),
		X:     coefficientAxis("Value", histogramReach),
		Y:     figure.Axis{Label: "Probability density", Log: true, Min: 1e-5, Max: 10},
		Series: []figure.Series{
			observed.Styled(figure.Dots, figure.Blue),
			prior.Styled(figure.Line, figure.Orange),
			noise.Styled(figure.Dashed, figure.Muted),
		},
	}

	// A Gaussian prior of the same variance would shrink every value alike.
	linear := figure.Curve("linear", values, func(y float64) float64 {
		return y * fit.Signal / (fit.Signal + fit.Noise)
	})
	shrinkage := b.estimatePlot("shrinkage", linear.Styled(figure.Dashed, figure.Green))

	picture, err := s.picture(j, "marginals-marginal", r, byMarginals)
	if err != nil {
		return lesson.Scene{}, err
	}
	return lesson.Scene{
		Answer:  marginalsAnswer(b),
		Figures: beside(j, picture, densities, shrinkage),
	}, nil
}

// marginalsAnswer compares the share that is kept of a small value and of a large one.
func marginalsAnswer(b band) string {
	exponent := b.Shrinkage.Prior.Exponent
	small := b.shrink(1)
	large := b.shrink(5) / 5
	if large < small+0.05 {
		return fmt.Sprintf(
			"Almost nothing here: with *{p = %.2f} the rule is nearly a line, "+
				"keeping *{%.0f%%} of small values and *{%.0f%%} of large ones.",
			exponent, 100*small, 100*large,
		)
	}
	return fmt.Sprintf(
		"A nonlinearity: with *{p = %.2f}, a value as large as the noise keeps *{%.0f%%} of its size, "+
			"and one five times larger keeps *{%.0f%%}.",
		exponent, 100*small, 100*large,
	)
}
