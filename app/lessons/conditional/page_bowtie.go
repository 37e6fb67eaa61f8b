package conditional

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/wording"
	"peel/models/normalization/divnorm"
	"peel/models/statistics/stats"
)

func drawBowtie(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	responses, err := s.pair.responses(j, s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	neighbour := responses.second
	photo, err := histograms.LitPhoto(j, s.photo, litColumns, neighbour, 1, divnorm.Border)
	if err != nil {
		return lesson.Scene{}, err
	}
	picture := subbands.Picture("neighbour", "Neighbour L_{2}", neighbour)

	plot := s.before.bowTie("bowtie", "Each column scaled to its peak")
	plot.Series = append(plot.Series, s.before.fitSeries())
	histograms.SelectRange(j, plot, litColumns)
	return lesson.Scene{
		Answer: bowtieAnswer(s.before) + fitWarning(s.before.fit),
		Figures: figure.Row(
			figure.Column(photo, picture),
			plot.Weighted(1.9),
		),
	}, nil
}

// fitSeries returns the fitted deviation of L₁, either side of zero.
func (d dependency) fitSeries() figure.Series {
	xs := figure.Linspace(d.joint.X.Lo, d.joint.X.Hi, 81)
	deviation := figure.Curve("", xs, d.fit.At)
	name := fmt.Sprintf("fit, w = %.2f, σ = %.2g", d.fit.Weight, d.fit.Sigma)
	return histograms.MirroredSeries(name, xs, deviation.Y).Styled(figure.Line, figure.Orange)
}

// fitWarning is empty for a curve that lies within 25% of the outer columns.
func fitWarning(fit stats.SpreadFit) string {
	if fit.Miss <= 1.25 {
		return ""
	}
	return fmt.Sprintf(" The curve fails here: it misses the outer columns by a factor of %.1f.", fit.Miss)
}

func bowtieAnswer(d dependency) string {
	switch {
	case d.tilted() && d.flares():
		return fmt.Sprintf(
			"Yes: %s correlates them *{%.2f}, which tilts the bow-tie, "+
				"and L_{1} spreads *{%.1f times} as widely beside a strong L_{2} as beside a weak one.",
			d.tiltCause(), d.correlation, d.flare,
		)
	case d.tilted():
		answer := fmt.Sprintf(
			"Yes, its very value: %s correlates them *{%.2f}, which tilts the ridge.", d.tiltCause(), d.correlation,
		)
		if d.pair.overlaps() {
			answer += " It does that even on noise."
		}
		return answer
	case d.flares():
		linear := "though they correlate only %s."
		if math.Abs(d.correlation) > tilting {
			linear = "once their correlation of %s is subtracted."
		}
		return fmt.Sprintf(
			"Yes, its size: L_{1} spreads *{%.1f times} as widely beside a strong L_{2} as beside a weak one, "+linear,
			d.flare, wording.TwoDecimals(d.correlation),
		)
	}
	return fmt.Sprintf(
		"Little: L_{1} spreads *{%.2f times} as widely beside a strong L_{2} as beside a weak one, "+
			"so there is no clear bow-tie.",
		d.flare,
	)
}
