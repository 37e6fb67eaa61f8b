package marginals

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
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

	picture := subbands.MaskedPicture("subband", "Subband", subband)
	plot := histograms.TailsPlot(
		"histogram",
		"Responses at "+subbands.Name(band),
		m.Area("measured"),
		m.fitSeries(),
		histograms.GaussianSeries("Gaussian", 1, 1),
	)
	histograms.SelectRange(j, plot, histograms.LitResponses)
	return lesson.Scene{
		Answer: tailsAnswer(m),
		Figures: figure.Row(
			figure.Column(photo, picture),
			plot.Weighted(1.9),
		),
	}, nil
}

// fitSeries returns the fitted density, in standard deviations like the histogram.
func (m marginal) fitSeries() figure.Series {
	fit := m.fit
	fit.Scale /= m.Deviation()
	name := fmt.Sprintf("fit, p = %.2f", fit.Exponent)
	if m.fitFault() != "" {
		name = "failed " + name
	}
	xs := figure.Linspace(-histograms.TailsReach, histograms.TailsReach, 202)
	return figure.Curve(name, xs, fit.Density).Styled(figure.Line, figure.Red)
}

func tailsAnswer(m marginal) string {
	verdict := "Here they are, or nearly"
	switch {
	case m.Kurtosis >= 6:
		verdict = "No: most are near zero, and a few are huge"
	case m.Kurtosis > histograms.GaussianKurtosis:
		verdict = "Not quite: the tails are somewhat heavy, as in dense texture"
	case m.Kurtosis < 2.5:
		verdict = "No: the tails are light, as in a regular pattern"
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
