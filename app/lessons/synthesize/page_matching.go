package synthesize

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
)

func drawMatching(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	photo, err := j.RegionPicture("matching-photo", s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	done := len(s.history) - 1
	title := fmt.Sprintf("Heeger–Bergen sample, round %d", done)
	sample := s.photo.Picture("matching-marginals", title, s.images[sameMarginals].Plane)

	target := s.images[original].kurtosis
	progress := figure.Series{Y: s.history, Mark: figure.Joined, Ink: figure.Green}
	for round := range s.history {
		progress.X = append(progress.X, float64(round))
	}
	plot := &figure.Figure{
		ID:     "progress",
		Series: []figure.Series{progress},
		X:      figure.Axis{Label: "Round", Max: float64(rounds.Of(j))},
		Y:      figure.Axis{Label: "Subband kurtosis", Max: max(1.25*target, slices.Max(s.history))},
		Spans:  []figure.Span{{Name: "photo", Lo: target, Hi: target, Horizontal: true}},
	}

	reached := s.history[done]
	verdict := "Large values gather into blobs and bits of edge"
	switch {
	case !s.heavyTailed():
		verdict = "Here there are no heavy tails to gain"
	case reached-3 < (target-3)/5:
		verdict = "So far it has hardly begun to"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: by round %d the subband kurtosis has gone from %.1f to *{%.1f}, and the photo's is %.1f.",
			verdict, done, s.history[0], reached, target,
		),
		Figures: figure.Row(sample.Weighted(1.2), figure.Column(photo, plot)),
	}, nil
}
