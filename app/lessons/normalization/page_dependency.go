package normalization

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/variance"
	"peel/models/statistics/stats"
)

func drawDependency(j *lesson.Job, s *variance.Fit) (lesson.Scene, error) {
	d, err := dependencyOf(j, s)
	if err != nil {
		return lesson.Scene{}, err
	}
	panel := func(i int, id, title, response string) *figure.Figure {
		f := histograms.BowTiePlot(id, title, d.joints[i], "Pool signal v", response)
		f.X.Unit, f.Caption = "percentile", "Each column scaled to its peak"
		return f
	}
	spreads, verdict := d.joints[0].Spreads(), "Only in part"
	negligible := 1.5 * stats.ChanceInformation(len(s.Seen.Responses), histograms.RankBins)
	switch {
	case !(spreads[len(spreads)-1] > histograms.Flaring*spreads[0]) || d.bits[0] < negligible:
		verdict = "There is little to remove"
	case d.bits[1] >= d.bits[0]:
		verdict = "Not here"
	case d.bits[1] < max(d.bits[0]/3, negligible):
		verdict = "Yes"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the information that the response shares with its pool goes from *{%.3f} to *{%.3f bit}.",
			verdict,
			d.bits[0],
			d.bits[1],
		),
		Figures: figure.Row(panel(0, "before", "Before", "L + noise"), panel(1, "after", "After division", "u")),
	}, nil
}
