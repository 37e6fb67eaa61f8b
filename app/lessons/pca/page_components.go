package pca

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/uses/codec"
)

func drawComponents(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	chosen := component.Of(j)
	axis := s.principal.Axes.RowRange(chosen, chosen+1)
	nearest := s.nearestCosine(axis)

	learned := basisGrid("components", "Principal components", s.principal.Axes)
	learned.Caption = "From the patches, by falling variance"
	learned.Tiles.Outlined = []int{chosen}
	learned.Pointers = component.PickIndex()

	cosines := basisGrid("cosines", "Fourier components", s.cosines.Axes)
	cosines.Caption = "Cosines, in order of their variance"
	cosines.Tiles.Outlined = []int{nearest.index}

	chosenTile := figure.TileGrid("chosen", fmt.Sprint("Component ", chosen), axis, codec.Side)
	nearestTile := figure.TileGrid("nearest", "Nearest cosine", nearest.axis, codec.Side)
	nearestTile.Caption = fmt.Sprintf("Likeness %.2f", nearest.likeness)

	if err := bases.AddTips(j, learned, cosines); err != nil {
		return lesson.Scene{}, err
	}
	chosenTile.Tiles.Tips = learned.Tiles.Tips[chosen:][:1]
	nearestTile.Tiles.Tips = cosines.Tiles.Tips[nearest.index:][:1]

	overlap := s.overlap()
	verdict := "Nearly Fourier components"
	switch {
	case overlap < 0.55:
		verdict = "Here, not Fourier components"
	case overlap < 0.75:
		verdict = "Fourier components only in part"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the first %d overlap the first %d cosines by *{%.0f%%}, where unrelated axes would by about %.0f%%.",
			verdict, compared, compared, 100*overlap, 100.0*compared/codec.Size,
		),
		Figures: figure.Row(
			learned.Weighted(2.8),
			figure.Column(chosenTile, nearestTile),
			cosines.Weighted(2.8),
		),
	}, nil
}

// match is the cosine that is most like some axis.
type match struct {
	index int
	axis  matrix.Matrix
	// likeness is the size of their dot product, from 0 to 1.
	likeness float32
}

func (s *snapshot) nearestCosine(axis matrix.Matrix) match {
	likenesses := matrix.Product(axis, s.cosines.Axes.T()).Data
	vector.Abs(likenesses, likenesses)
	best := slices.Max(likenesses)
	index := slices.Index(likenesses, best)

	// An axis has no sign of its own, so the cosine takes the one that agrees.
	cosine := s.cosines.Axes.RowRange(index, index+1).Clone()
	agreement := vector.Dot(cosine.Data, axis.Data)
	if agreement < 0 {
		vector.Scale(cosine.Data, cosine.Data, -1)
	}
	return match{index: index, axis: cosine, likeness: best}
}
