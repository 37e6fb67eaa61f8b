package lessons

import (
	"fmt"
	"image"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func gsmDrawDivision(j *lesson.Job, s *gsmMixture) (lesson.Scene, error) {
	quotient := s.quotient(j)
	after := newTails(quotient.Pix)
	picture := func(id, title string, p plane.Plane, t tails) *figure.Figure {
		f := subbandPicture(id, title, p)
		return lightRange(j, f, litResponses, f.Images[0].Plane, t.Deviation(), image.Point{})
	}
	plot := tailsPlot("histogram", "Before and after",
		after.area(after.label("u")), s.before.line(s.before.label("L")), gaussianSeries("Gaussian", 1, 1))
	verdict := "Only in part"
	switch {
	case s.before.Kurtosis <= gaussianKurtosis:
		verdict = "There are none to remove"
	case after.Kurtosis >= s.before.Kurtosis:
		verdict = "Not here"
	case after.Kurtosis < 2.6:
		verdict = "Too well, because overlapping neighbours leak L into s"
	case after.Kurtosis-3 < max((s.before.Kurtosis-3)/8, gaussianKurtosis-3):
		verdict = "Yes"
	}
	scene := lesson.Scene{
		Answer: fmt.Sprintf("%s: kurtosis goes from *{%.1f} to *{%.1f}, and a Gaussian has 3.", verdict, s.before.Kurtosis, after.Kurtosis),
		Figures: figure.Row(
			figure.Column(picture("subband", "Subband L", s.inner, s.before), picture("quotient", "Quotient u", quotient, after)),
			selectRange(j, plot, litResponses).Weighted(1.9)),
	}
	if strength := gsmDivision.Of(j); strength < 1 {
		scene.Equation = fmt.Sprintf("u = L / s^{%.2f},    s^{2} = mean of the neighbours' L^{2}", strength)
	}
	return scene, nil
}

// levels returns the local deviations at the given quantiles.
func (s *gsmMixture) levels(quantiles ...float64) (levels []float64) {
	sorted := stats.Sorted(stats.Thin(s.deviation.Pix, 20_011))
	for _, q := range quantiles {
		levels = append(levels, float64(sorted[int(q*float64(len(sorted)-1))]))
	}
	return levels
}

func (s *gsmMixture) deviationPicture(shown plane.Plane) *figure.Figure {
	return heatPicture("deviation", subbandTitle("Local deviation s", s.deviation, shown), shown, 3*s.before.Deviation())
}

func gsmDrawFactors(j *lesson.Job, s *gsmMixture) (lesson.Scene, error) {
	levels := s.levels(0.05, 0.95)
	ratio, verdict := levels[1]/levels[0], "The amplitude s does"
	if ratio < 3 {
		verdict = "There is little to hold"
	}
	subband, deviation, quotient := subbandPicture("subband", "Subband L", s.inner), s.deviationPicture(subbandMiddle(s.deviation)), subbandPicture("quotient", "Quotient u", s.quotient(j))
	subband.Caption, quotient.Caption = "Grey is zero", "L divided by s"
	deviation.Caption = fmt.Sprintf("From 0 (black) to %.2g (yellow)", deviation.Images[0].Hi)
	return lesson.Scene{
		Answer:  fmt.Sprintf("%s: from the quietest twentieth of the image to the busiest, s grows *{%.1f times}.", verdict, ratio),
		Figures: figure.Row(subband, deviation, quotient),
	}, nil
}

func gsmDrawMixture(j *lesson.Job, s *gsmMixture) (lesson.Scene, error) {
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
			h, ink := tailsHistogram(members, -tailsReach*unit, tailsReach*unit), []figure.Ink{figure.Blue, figure.Green, figure.Orange}[g]
			h.Total, groups[g].deviation = float64(len(s.inner.Pix)), max(stats.RMS(members), subbandSilence)/unit
			groups[g].series = []figure.Series{
				densitySeries(names[g], h).Styled(figure.Dots, ink),
				gaussianSeries("", groups[g].deviation, float64(len(members))/h.Total).Styled(figure.Line, ink),
			}
		})
		return groups, nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	plot := tailsPlot("mixture", "Responses grouped by s, each with its Gaussian", densitySeries("all", s.before.histogram).Styled(figure.Area, figure.Muted))
	widest := 0.0
	for _, g := range groups {
		plot.Series, widest = append(plot.Series, g.series...), max(widest, g.deviation)
	}
	ratio, verdict := widest/groups[0].deviation, "so narrow Gaussians make the peak and wide ones the tails"
	if s.before.Kurtosis <= gaussianKurtosis {
		verdict = "which is too little to make the tails heavy"
	}
	photo, err := litPhoto(j, s.photo, litResponses, s.inner, unit, divnorm.Border)
	return lesson.Scene{
		Answer:  fmt.Sprintf("By differing in width. Here the busiest places respond *{%.1f times} as strongly as the quiet half, %s.", ratio, verdict),
		Figures: figure.Row(figure.Column(photo, s.deviationPicture(s.deviation)), selectRange(j, plot, litResponses).Weighted(1.9)),
	}, err
}

func gsmDrawShuffle(j *lesson.Job, s *gsmMixture) (lesson.Scene, error) {
	shuffled, err := s.shuffled(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	verdict := "No"
	if s.before.Kurtosis <= gaussianKurtosis {
		verdict = "This one starts with no heavy tails, so it cannot tell"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: shuffled and then divided, it has kurtosis *{%.1f}. Counting L in its own window forces that down to %.1f.", verdict, shuffled.fair.Kurtosis, shuffled.rigged.Kurtosis),
		Figures: figure.Row(
			figure.Column(subbandPicture("subband", "Subband L", s.inner), subbandPicture("shuffled", "Shuffled", shuffled.picture)),
			tailsPlot("shuffled_histogram", "Shuffled, then divided",
				shuffled.fair.area(shuffled.fair.label("centre left out")),
				shuffled.rigged.line(shuffled.rigged.label("3 × 3 with its centre")), gaussianSeries("Gaussian", 1, 1)).Weighted(1.9)),
	}, nil
}
