package ica

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/numeric/matrix"
)

// kurtoses are the median kurtosis along each set of axes.
type kurtoses struct {
	principal float64
	learned   float64
}

func drawPCA(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key struct{}
	// Whitened coordinates lie along the principal axes, so PCA's W is the identity.
	identity := matrix.Identity(s.w.Rows)
	principal, err := s.viewOf(j, "PCA", identity)
	if err != nil {
		return lesson.Scene{}, err
	}
	learned, err := s.View(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	k, err := lesson.Derived(j, key{}, func(*lesson.Job) (kurtoses, error) {
		return kurtoses{principal: s.Kurtosis(identity), learned: s.Kurtosis(s.w)}, nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	return lesson.Scene{
		Answer: pcaAnswer(s, k),
		Figures: figure.Row(
			captionedGrid("pca_tiles", principal, k.principal),
			captionedGrid("ica_tiles", learned, k.learned),
		),
	}, nil
}

func captionedGrid(id string, view bases.View, kurtosis float64) *figure.Figure {
	grid := figure.TileGrid(id, view.Title, view.Tiles, view.Side)
	grid.Tiles.Tips = view.Tips()
	grid.Caption = fmt.Sprintf("Median kurtosis %.1f, Gabor R² %.2f", kurtosis, view.MedianR2())
	return grid
}

func pcaAnswer(s *snapshot, k kurtoses) string {
	if k.learned > 1.25*k.principal && !s.aimless() {
		return fmt.Sprintf(
			"No: PCA's axes decorrelate too, but their median kurtosis is *{%.1f}, "+
				"and turning them raises it to *{%.1f}.",
			k.principal, k.learned,
		)
	}
	return fmt.Sprintf(
		"Here ICA adds little: the median kurtosis is *{%.1f} along the principal axes "+
			"and *{%.1f} along the learned ones.",
		k.principal, k.learned,
	)
}
