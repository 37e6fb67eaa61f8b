// Package bases holds what the lessons that learn a basis share: patches drawn
// from the photos, their whitening, and the figures that show the learned tiles.
package bases

import (
	"fmt"
	"math"
	"math/rand/v2"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// PatchRecipe says which patches to draw from a job's photos. The zero value of
// each option leaves the pixels as they are.
type PatchRecipe struct {
	// W and H are the size of a patch, in pixels.
	W     int
	H     int
	Count int
	// Cutoff, in cycles per pixel, passes each photo through patches.Flatten.
	Cutoff float64
	// RandomPhases then scrambles it, for a control with the same spectrum.
	RandomPhases bool
	// RemoveMeans, ControlGain and UnitVariance are applied in that order.
	RemoveMeans bool
	ControlGain bool
	// UnitVariance rescales the gain-controlled patches to a mean square of 1.
	UnitVariance bool
}

// patchesKey identifies a set of patches, for the keys of stages that depend on it.
type patchesKey struct {
	photos lesson.PhotosKey
	seed   uint64
	recipe PatchRecipe
}

func (r PatchRecipe) key(j *lesson.Job) patchesKey {
	return patchesKey{photos: j.PhotosKey(), seed: j.Seed(), recipe: r}
}

// Draw returns the patches, one to a row. They are cached, so nothing may change them.
func (r PatchRecipe) Draw(j *lesson.Job) (matrix.Matrix, error) {
	return lesson.Cached(j, r.key(j), func(j *lesson.Job) (matrix.Matrix, error) {
		x, err := PoolRows(j, r.Count, r.W*r.H, r.fill)
		if err != nil || !r.ControlGain {
			return x, err
		}
		varies := r.controlGain(x)
		if !varies {
			return x, fmt.Errorf("every patch drawn from %s is flat", j.PhotosName())
		}
		return x, nil
	})
}

// controlGain rescales the patches, and reports whether any is not flat.
func (r PatchRecipe) controlGain(x matrix.Matrix) (varies bool) {
	meanSquare := patches.ControlGain(x)
	if r.UnitVariance && meanSquare > 0 {
		scale := float32(1 / math.Sqrt(meanSquare))
		parallel.Ranges(len(x.Data), 1<<16, func(lo, hi int) { vector.Scale(x.Data[lo:hi], x.Data[lo:hi], scale) })
	}
	return meanSquare > 0
}

// fill draws one photo's share of the patches.
func (r PatchRecipe) fill(rng *rand.Rand, dst matrix.Matrix, img lesson.Image) {
	img = r.Filtered(img)
	if r.RandomPhases {
		img.Plane = spectrum.RandomPhases(rng, img.Plane)
	}
	const cachedRows = 256 // They lose their means before they leave the cache.
	for lo := 0; lo < dst.Rows; lo += cachedRows {
		block := dst.RowRange(lo, min(lo+cachedRows, dst.Rows))
		patches.Draw(rng, block, img.Plane, img.Mask, r.W)
		if r.RemoveMeans {
			patches.RemoveMeans(block)
		}
	}
}

// Filtered returns a photo as its patches are cut from it. Its mask also leaves
// out the pixels from which the filter could see a blank area.
func (r PatchRecipe) Filtered(img lesson.Image) lesson.Image {
	switch {
	case r.Cutoff > 0 && img.Whitened:
		img.Pix = stats.Standardize(img.Pix, 0, 1)
	case r.Cutoff > 0:
		img.Mask = img.Mask.Clear(patches.FilterReach)
		img.Plane = patches.Flatten(img.Plane, img.Mask, r.Cutoff)
	}
	return img
}

// PoolRows returns count samples, drawn equally from the job's photos by fill,
// less the share of any photo that is skipped. The photos take turns row by
// row, so any run of rows is a fair sample. The rows given to fill have gaps.
func PoolRows(
	j *lesson.Job, count, cols int, fill func(rng *rand.Rand, dst matrix.Matrix, img lesson.Image),
) (matrix.Matrix, error) {
	x, err := PoolRowsOf(j, count, cols, lesson.MapPhotos, fill)
	if err == nil && x.Rows < count {
		j.Notef("The photos that could be used gave %d of the %d patches.", x.Rows, count)
	}
	return x, err
}

// PoolRowsOf is PoolRows for the photos that visit opens, such as those in colour. It leaves no note.
func PoolRowsOf[I any](
	j *lesson.Job,
	count, cols int,
	visit func(*lesson.Job, func(*lesson.Job, int, I) (int, error)) ([]int, error),
	fill func(rng *rand.Rand, dst matrix.Matrix, img I),
) (matrix.Matrix, error) {
	photos := len(j.Inputs())
	turns := (count + photos - 1) / photos
	// A row of rounds holds one sample from each photo.
	rounds := matrix.New(turns, photos*cols)
	used, err := visit(j, func(j *lesson.Job, index int, img I) (int, error) {
		rng := j.Rand(fmt.Sprint("patches ", index))
		share := rounds.Block(0, index*cols, turns, cols)
		fill(rng, share, img)
		return index, nil
	})
	if err != nil {
		return matrix.Matrix{}, err
	}
	rows := min(count, turns*len(used))
	x := matrix.View(rows, cols, rounds.Data)
	if len(used) < photos {
		for i := range x.Rows {
			round := rounds.Row(i / len(used))
			photo := used[i%len(used)]
			copy(x.Row(i), round[photo*cols:])
		}
	}
	return x, nil
}

// Split returns the row of x at which its last fresh patches begin. Skipped
// photos shrink both parts alike.
func (r PatchRecipe) Split(x matrix.Matrix, fresh int) int {
	return max(x.Rows*(r.Count-fresh)/r.Count, 1)
}

// MinSide is the smallest photo from which a basis is learned.
const MinSide = 32
