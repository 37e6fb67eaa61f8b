package conditional

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/models/statistics/stats"
)

// slice is some columns of the bow-tie.
type slice struct {
	name string
	ink  figure.Ink
	// holds reports whether the column centred on x is one of them.
	holds func(x float64) bool
}

func drawSlices(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	d := s.before
	bowTie := d.bowTie("slices-bowtie", "Conditional histogram")
	histograms.SelectRange(j, bowTie, litColumns)

	// The middle columns are compared with the selected ones, or else with the outer ones.
	weak := slice{name: "a weak L_{2}", ink: figure.Blue, holds: d.weak}
	other := slice{name: "a strong L_{2}", ink: figure.Orange, holds: d.strong}
	lo, hi, selected := litColumns.Of(j)
	if selected {
		half := d.joint.Marginal().Width() / 2
		other.name = "the chosen L_{2}"
		other.holds = func(x float64) bool { return x+half > lo && x-half < hi }
	} else {
		edge := d.joint.X.Hi
		bowTie.Spans = []figure.Span{
			{Lo: -edge, Hi: -edge / 2, Ink: other.ink},
			{Lo: edge / 2, Hi: edge, Ink: other.ink},
		}
		bowTie.Hint = "Drag across columns to slice there"
	}

	plot := &figure.Figure{
		ID:    "slices",
		Title: "Slices through it",
		X:     bowTie.Y,
		Y:     figure.Axis{Label: "Probability density"},
	}
	weakSpread := addSlice(plot, d.joint, weak)
	otherSpread := addSlice(plot, d.joint, other)

	answer := fmt.Sprintf("A histogram of L_{1}. Its deviation is *{%.2g} beside a weak L_{2}", weakSpread)
	if otherSpread == 0 {
		answer += "; the columns to compare it with are empty."
	} else {
		answer += fmt.Sprintf(", and *{%.2g} beside %s.", otherSpread, other.name)
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(bowTie, plot),
	}, nil
}

// addSlice plots a slice's histogram and returns its deviation, or 0 if it is empty.
func addSlice(plot *figure.Figure, joint *stats.Joint, columns slice) float64 {
	h, spread := joint.Given(columns.holds)
	if h.Total == 0 {
		return 0
	}
	density := histograms.DensitySeries(columns.name, h)
	plot.Series = append(plot.Series, density.Styled(figure.Area, columns.ink))
	return spread
}
