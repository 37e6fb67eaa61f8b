package normalization

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/variance"
	"peel/models/statistics/stats"
)

const noiseless = "This page fits with η = 0, so that it measures the input alone."

func drawDependency(j *lesson.Job, s *variance.Fit) (lesson.Scene, error) {
	d, err := dependenciesOf(j, s)
	if err != nil {
		return lesson.Scene{}, err
	}
	j.Notef(noiseless)
	panel := func(joint *stats.Joint, id, title, response string) *figure.Figure {
		f := histograms.BowTiePlot(id, title, joint, "Pool signal v", response)
		f.X.Unit = "percentile"
		f.Caption = "Each column scaled to its peak"
		return f
	}
	before := d.bits[0]
	after := d.bits[1]
	spreads := d.joints[0].Spreads()
	negligible := 1.5 * stats.ChanceInformation(len(s.Seen.Responses), histograms.RankBins)
	verdict := "Only in part"
	switch {
	case !(spreads[len(spreads)-1] > histograms.Flaring*spreads[0]) || before < negligible:
		verdict = "There is little to remove"
	case before < 1.5*d.white.bits[0]:
		verdict = "There is little to remove but overlap"
	case after >= before:
		verdict = "Not here"
	case after < max(before/3, negligible):
		verdict = "Yes"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: the information that the response shares with its pool goes from *{%.3f} to "+
			"*{%.3f bit}. Overlapping filters alone give white noise %.3f.",
			verdict, before, after, d.white.bits[0]),
		Figures: figure.Row(
			panel(d.joints[0], "before", "Before", "Response L"),
			panel(d.joints[1], "after", "After division", "u"),
		),
	}, nil
}
