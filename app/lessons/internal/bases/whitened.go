package bases

import (
	"fmt"
	"slices"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

// freshPatches is the number of patches kept from learning, to judge it by.
const freshPatches = 5000

// WhitenedPatches are whitened patches, split into those for learning and fresh ones.
type WhitenedPatches struct {
	Recipe PatchRecipe
	White  pca.Whitening
	Train  matrix.Matrix
	Fresh  matrix.Matrix
}

// WhitenPatches returns count whitened patches, and the fresh ones besides. It
// keeps at most the given number of components.
func WhitenPatches(j *lesson.Job, side, count, components int) (*WhitenedPatches, error) {
	type componentsKey patchesKey
	type whitenedKey struct {
		patches    patchesKey
		components int
	}
	recipe := PatchRecipe{
		W:           side,
		H:           side,
		Count:       count + freshPatches,
		RemoveMeans: true,
		ControlGain: true,
	}
	key := whitenedKey{patches: recipe.key(j), components: components}
	return lesson.Cached(j, key, func(j *lesson.Job) (*WhitenedPatches, error) {
		x, err := recipe.Draw(j)
		if err != nil {
			return nil, err
		}
		split := recipe.Split(x, freshPatches)
		train := x.RowRange(0, split)
		principal, err := lesson.Cached(j, componentsKey(key.patches), func(j *lesson.Job) (pca.Components, error) {
			return pca.Fit(j, train)
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", j.PhotosName(), err)
		}
		rank := principal.Rank()
		if rank < components {
			j.Notef(
				"The patches span a space of dimension %d, so ICA fits that many components, not %d.", rank, components,
			)
		}
		white := principal.Whitening(components)
		// In a small photo the fresh patches overlap the others. Half a turn makes
		// them new, and leaves their covariance as it was.
		fresh := x.RowRange(split, x.Rows).Clone()
		slices.Reverse(fresh.Data)
		return &WhitenedPatches{
			Recipe: recipe,
			White:  white,
			Train:  white.Apply(train),
			Fresh:  white.Apply(fresh),
		}, nil
	})
}

// Kurtosis returns the median kurtosis of W's responses to the fresh patches.
func (d *WhitenedPatches) Kurtosis(w matrix.Matrix) float64 {
	responses := matrix.Product(w, d.Fresh.T())
	each := make([]float64, w.Rows)
	for i := range each {
		each[i] = stats.Describe(responses.Row(i)).Kurtosis
	}
	return stats.Median(each)
}
