package gsm

import (
	"fmt"
	"image"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/subbands"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func drawDivision(j *lesson.Job, s *mixture) (lesson.Scene, error) {
	quotient := s.quotient(j)
	after := histograms.NewTails(quotient.Pix)
	picture := func(id, title string, p plane.Plane, t histograms.Tails) *figure.Figure {
		f := subbands.Picture(id, title, p)
		return histograms.LightRange(j, f, histograms.LitResponses, f.Images[0].Plane, t.Deviation(), image.Point{})
	}
	plot := histograms.TailsPlot("histogram", "Before and after",
		after.Area(after.Label("u")), s.before.Line(s.before.Label("L")), histograms.GaussianSeries("Gaussian", 1, 1))
	verdict := "Only in part"
	switch {
	case s.before.Kurtosis <= histograms.GaussianKurtosis:
		verdict = "There are none to remove"
	case after.Kurtosis >= s.before.Kurtosis:
		verdict = "Not here"
	case after.Kurtosis < 2.6:
		verdict = "Too well, because overlapping neighbours leak L into s"
	case after.Kurtosis-3 < max((s.before.Kurtosis-3)/8, histograms.GaussianKurtosis-3):
		verdict = "Yes"
	}
	scene := lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: kurtosis goes from *{%.1f} to *{%.1f}, and a Gaussian has 3.",
			verdict,
			s.before.Kurtosis,
			after.Kurtosis,
		),
		Figures: figure.Row(
			figure.Column(
				picture("subband", "Subband L", s.inner, s.before), picture("quotient", "Quotient u", quotient, after),
			),
			histograms.SelectRange(j, plot, histograms.LitResponses).Weighted(1.9)),
	}
	strength := division.Of(j)
	if strength < 1 {
		scene.Equation = fmt.Sprintf("u = L / s^{%.2f},    s^{2} = mean of the neighbours' L^{2}", strength)
	}
	return scene, nil
}

// levels returns the local deviations at the given quantiles.
func (s *mixture) levels(quantiles ...float64) (levels []float64) {
	sorted := stats.Sorted(stats.Thin(s.deviation.Pix, 20_011))
	for _, q := range quantiles {
		levels = append(levels, float64(sorted[int(q*float64(len(sorted)-1))]))
	}
	return levels
}

func (s *mixture) deviationPicture(shown plane.Plane) *figure.Figure {
	return pictures.Heat(
		"deviation", subbands.Title("Local deviation s", s.deviation, shown), shown, 3*s.before.Deviation(),
	)
}

func drawFactors(j *lesson.Job, s *mixture) (lesson.Scene, error) {
	levels := s.levels(0.05, 0.95)
	ratio, verdict := levels[1]/levels[0], "The amplitude s does"
	if ratio < 3 {
		verdict = "There is little to hold"
	}
	subband, deviation, quotient := subbands.Picture("subband", "Subband L", s.inner), s.deviationPicture(subbands.Middle(s.deviation)), subbands.Picture("quotient", "Quotient u", s.quotient(j))
	subband.Caption, quotient.Caption = "Grey is zero", "L divided by s"
	deviation.Caption = fmt.Sprintf("From 0 (black) to %.2g (yellow)", deviation.Images[0].Hi)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: from the quietest twentieth of the image to the busiest, s grows *{%.1f times}.", verdict, ratio,
		),
		Figures: figure.Row(subband, deviation, quotient),
	}, nil
}

func drawMixture(j *lesson.Job, s *mixture) (lesson.Scene, error) {
	type key struct{}
	names, unit := []string{"quiet half", "next 40%", "busiest 10%"}, s.before.Deviation()
	type group struct {
		series    []figure.Series
		deviation float64
	}
	groups, err := lesson.Derived(j, key{}, func(*lesson.Job) ([]group, error) {
		edges, groups := append([]float64{0}, append(s.levels(0.5, 0.9), math.Inf(1))...), make([]group, len(names))
		parallel.Each(len(groups), func(g int) {
			var members []float32
			for i, deviation := range s.deviation.Pix {
				if float64(deviation) > edges[g] && float64(deviation) <= edges[g+1] {
					members = append(members, s.inner.Pix[i])
				}
			}
			if members == nil {
				return
			}
			h, ink := histograms.TailsHistogram(members, -histograms.TailsReach*unit, histograms.TailsReach*unit), []figure.Ink{
				figure.Blue, figure.Green, figure.Orange,
			}[g]
			h.Total, groups[g].deviation = float64(len(s.inner.Pix)), max(stats.RMS(members), subbands.Silence)/unit
			groups[g].series = []figure.Series{
				histograms.DensitySeries(names[g], h).Styled(figure.Dots, ink),
				histograms.GaussianSeries("", groups[g].deviation, float64(len(members))/h.Total).Styled(figure.Line, ink),
			}
		})
		return groups, nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	plot := histograms.TailsPlot(
		"mixture",
		"Responses grouped by s, each with its Gaussian",
		histograms.DensitySeries("all", s.before.Histogram).Styled(figure.Area, figure.Muted),
	)
	widest := 0.0
	for _, g := range groups {
		plot.Series, widest = append(plot.Series, g.series...), max(widest, g.deviation)
	}
	ratio, verdict := widest/groups[0].deviation, "so narrow Gaussians make the peak and wide ones the tails"
	if s.before.Kurtosis <= histograms.GaussianKurtosis {
		verdict = "which is too little to make the tails heavy"
	}
	photo, err := histograms.LitPhoto(j, s.photo, histograms.LitResponses, s.inner, unit, divnorm.Border)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"By differing in width. Here the busiest places respond *{%.1f times} as strongly as the quiet half, %s.",
			ratio,
			verdict,
		),
		Figures: figure.Row(
			figure.Column(photo, s.deviationPicture(s.deviation)),
			histograms.SelectRange(j, plot, histograms.LitResponses).Weighted(1.9),
		),
	}, err
}

func drawShuffle(j *lesson.Job, s *mixture) (lesson.Scene, error) {
	shuffled, err := s.shuffled(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	verdict := "No"
	if s.before.Kurtosis <= histograms.GaussianKurtosis {
		verdict = "This one starts with no heavy tails, so it cannot tell"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: shuffled and then divided, it has kurtosis *{%.1f}. Counting L in its own window forces that down to %.1f.",
			verdict,
			shuffled.fair.Kurtosis,
			shuffled.rigged.Kurtosis,
		),
		Figures: figure.Row(
			figure.Column(
				subbands.Picture("subband", "Subband L", s.inner),
				subbands.Picture("shuffled", "Shuffled", shuffled.picture),
			),
			histograms.TailsPlot("shuffled_histogram", "Shuffled, then divided",
				shuffled.fair.Area(shuffled.fair.Label("centre left out")),
				shuffled.rigged.Line(shuffled.rigged.Label("3 × 3 with its centre")), histograms.GaussianSeries("Gaussian", 1, 1)).Weighted(1.9)),
	}, nil
}
