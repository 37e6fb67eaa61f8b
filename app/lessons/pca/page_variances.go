package pca

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/uses/codec"
)

func drawVariances(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	kept := componentsKept.Of(j)
	equal := figure.Curve("if all were equal", ranks(), func(k float64) float64 {
		return 100 * k / codec.Size
	})
	cumulative := s.cumulativePlot("explained", kept)
	cumulative.Series[0].Name = "principal components"
	cumulative.Series = append(cumulative.Series, equal.Styled(figure.Dashed, figure.Muted))

	largest := s.principal.Variances[0]
	median := s.principal.Variances[codec.Size/2]
	verdict := "Very unequally"
	if largest < 4*median {
		verdict = "Almost equally"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: keeping %d of the %d components keeps *{%.1f%%} of the variance. As many cosines keep %.1f%%.",
			verdict, kept, codec.Size, 100*s.principal.Explained(kept), 100*s.cosines.Explained(kept),
		),
		Figures: figure.Row(s.eigenvaluePlot(kept), cumulative),
	}, nil
}

// eigenvaluePlot shows the variance along each axis of the two bases.
func (s *snapshot) eigenvaluePlot(kept int) *figure.Figure {
	variances := s.principal.Variances
	largest := variances[0]
	smallest := variances[s.principal.Rank()-1]
	return &figure.Figure{
		ID:       "eigenvalues",
		Title:    "Eigenvalue spectrum",
		Pointers: componentsKept.PickX(),
		X:        rankAxis("Rank"),
		Y: figure.Axis{
			Label: "Variance",
			Log:   true,
			Min:   min(smallest/2, largest/100),
			Max:   2 * largest,
		},
		Series: []figure.Series{
			{Name: "cosines", X: ranks(), Y: s.cosines.Variances, Ink: figure.Orange},
			{Name: "principal components", X: ranks(), Y: variances, Mark: figure.Dots, Ink: figure.Blue},
		},
		Spans: []figure.Span{{Name: "kept", Lo: 0.9, Hi: float64(kept) + 0.5}},
	}
}
