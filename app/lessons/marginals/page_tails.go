package marginals

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/models/statistics/gengauss"
)

func drawTails(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	band, m, err := s.chosen(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	subband, err := s.subband(j, band)
	if err != nil {
		return lesson.Scene{}, err
	}
	photo, err := histograms.LitPhoto(j, s.photo, histograms.LitResponses, subband, m.Deviation(), borderPixels(band))
	if err != nil {
		return lesson.Scene{}, err
	}

	picture := subbands.Picture("subband", "Subband", subband)
	plot := histograms.TailsPlot("histogram", "Responses at "+subbands.Name(band), m.series()...)
	histograms.SelectRange(j, plot, histograms.LitResponses)
	return lesson.Scene{
		Answer: tailsAnswer(m),
		Figures: figure.Row(
			figure.Column(photo, picture),
			plot.Weighted(1.9),
		),
	}, nil
}

// series returns the histogram and the curves to compare it with.
func (m marginal) series() []figure.Series {
	name := "fit"
	if m.fitFault() != "" {
		name = "failed fit"
	}
	series := []figure.Series{m.Area("measured"), m.curve(name, m.fit, figure.Red)}
	tails, found := m.tailsFit()
	if found {
		series = append(series, m.curve("same kurtosis", tails, figure.Green))
	}
	return append(series, histograms.GaussianSeries("Gaussian", 1, 1))
}

// curve returns a fitted density, in standard deviations like the histogram.
func (m marginal) curve(name string, fit gengauss.Distribution, ink figure.Ink) figure.Series {
	fit.Scale /= m.Deviation()
	xs := figure.Linspace(-histograms.TailsReach, histograms.TailsReach, 202)
	return figure.Curve(fmt.Sprintf("%s, p = %.2f", name, fit.Exponent), xs, fit.Density).Styled(figure.Line, ink)
}

func tailsAnswer(m marginal) string {
	verdict := "Here they are, or nearly"
	switch {
	case m.Kurtosis >= 6:
		verdict = "No: most are near zero, and a few are huge"
	case m.Kurtosis > histograms.GaussianKurtosis:
		verdict = "Not quite: the tails are somewhat heavy, as in dense texture or grain"
	case m.Kurtosis < 2.5:
		verdict = "No: the tails are light, as in a regular pattern"
	}
	tails, found := m.tailsFit()
	if found {
		return fmt.Sprintf(
			"%s. Kurtosis is *{%.1f}, where a Gaussian has 3. "+
				"The likeliest curve misses the tails tenfold; one of that kurtosis, with *{p = %.2f}, follows them.",
			verdict, m.Kurtosis, tails.Exponent,
		)
	}
	fault := m.fitFault()
	if fault != "" {
		return fmt.Sprintf(
			"%s. Kurtosis is *{%.1f}, where a Gaussian has 3. The fitted curve fails: %s.",
			verdict, m.Kurtosis, fault,
		)
	}
	return fmt.Sprintf(
		"%s. Kurtosis is *{%.1f} and the fitted exponent *{p = %.2f}, where a Gaussian has 3 and 2.",
		verdict, m.Kurtosis, m.fit.Exponent,
	)
}
