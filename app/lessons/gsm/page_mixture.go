package gsm

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/parallel"
	"peel/models/statistics/stats"
)

func drawMixture(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key struct{}
	groups, err := lesson.Derived(j, key{}, func(*lesson.Job) ([]group, error) {
		return s.groups(), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	photo, err := histograms.LitPhoto(
		j, s.photo, histograms.LitResponses, s.inner, s.before.Deviation(), divnorm.Border,
	)
	if err != nil {
		return lesson.Scene{}, err
	}
	deviation := s.deviationPicture("mixture-deviation", s.deviation)

	all := histograms.DensitySeries("all", s.before.Histogram).Styled(figure.Area, figure.Muted)
	plot := histograms.TailsPlot("mixture", "Responses grouped by s, each with its Gaussian", all)
	histograms.SelectRange(j, plot, histograms.LitResponses)
	widest := 0.0
	for _, g := range groups {
		plot.Series = append(plot.Series, g.series...)
		widest = max(widest, g.width)
	}

	const asOnNoise = 1.8
	ratio := widest / groups[0].width
	verdict := "so narrow Gaussians make the peak and wide ones the tails"
	switch {
	case !s.heavyTailed():
		verdict = "too little for heavy tails: overlapping filters do that even on noise"
	case ratio < asOnNoise:
		verdict = "too little to explain these heavy tails"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"By differing in width. Here the busiest places respond *{%.1f times} as strongly as the quiet half, %s.",
			ratio, verdict,
		),
		Figures: figure.Row(
			figure.Column(photo, deviation),
			plot.Weighted(1.9),
		),
	}, nil
}

// bracket is the local deviations above lo, up to hi.
type bracket struct {
	name string
	ink  figure.Ink
	lo   float64
	hi   float64
}

// group is the responses whose local deviation is in one bracket.
type group struct {
	// series are their histogram and its Gaussian. An empty group has neither.
	series []figure.Series
	// width is their deviation over that of the whole subband.
	width float64
}

// groups sorts the responses into three groups, the quietest first.
func (s *snapshot) groups() []group {
	median, high := s.deviationsAt(0.5, 0.9)
	brackets := []bracket{
		{name: "quiet half", ink: figure.Blue, lo: 0, hi: median},
		{name: "next 40%", ink: figure.Green, lo: median, hi: high},
		{name: "busiest 10%", ink: figure.Orange, lo: high, hi: math.Inf(1)},
	}
	responses := s.inner.Values()
	deviations := s.deviation.Values()
	groups := make([]group, len(brackets))
	parallel.Each(len(brackets), func(i int) {
		groups[i] = s.groupIn(brackets[i], responses, deviations)
	})
	return groups
}

func (s *snapshot) groupIn(b bracket, responses, deviations []float32) group {
	var members []float32
	for i, deviation := range deviations {
		if float64(deviation) > b.lo && float64(deviation) <= b.hi {
			members = append(members, responses[i])
		}
	}
	if len(members) == 0 {
		return group{}
	}

	// The histogram is counted against all the responses, so that the groups add up to the whole.
	unit := s.before.Deviation()
	reach := histograms.TailsReach * unit
	h := histograms.TailsHistogram(members, -reach, reach)
	h.Total = float64(len(responses))
	share := float64(len(members)) / h.Total
	width := max(stats.RMS(members), subbands.Silence) / unit
	return group{
		series: []figure.Series{
			histograms.DensitySeries(b.name, h).Styled(figure.Dots, b.ink),
			histograms.GaussianSeries("", width, share).Styled(figure.Line, b.ink),
		},
		width: width,
	}
}
