package pca

import (
	"fmt"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/numeric/matrix"
	"peel/models/statistics/pca"
	"peel/models/uses/codec"
)

// snapshot is two bases for the photos' patches.
type snapshot struct {
	principal pca.Components
	cosines   pca.Components
	// few holds as many of the patches as a scatter plot needs, one to a row.
	few matrix.Matrix
}

func compute(j *lesson.Job) (*snapshot, error) {
	const dots = 3000
	recipe := bases.PatchRecipe{W: codec.Side, H: codec.Side, Count: j.Samples(60000)}
	patches, err := recipe.Draw(j)
	if err != nil {
		return nil, err
	}
	principal, err := pca.Fit(j, patches)
	if err != nil {
		return nil, fmt.Errorf("patches of %s: %w", j.PhotosName(), err)
	}
	few := patches.RowRange(0, min(dots, patches.Rows))
	return &snapshot{
		principal: principal,
		cosines:   principal.Compared(codec.DCT()),
		few:       few.Clone(),
	}, nil
}

// compared is how many leading axes of the two bases are compared. Single
// axes would not do: those of equal variance mix freely.
const compared = 15

// overlap is 1 if the leading axes of the two bases span the same space.
func (s *snapshot) overlap() float64 { return s.principal.Overlap(s.cosines, compared) }
