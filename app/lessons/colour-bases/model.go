package colourbases

import (
	"fmt"
	"math/rand/v2"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/app/lessons/internal/colours"
	"peel/models/numeric/matrix"
)

const (
	patchSide  = 10
	patchCount = 60_000
	// block halves the photos, which hides most of a file's chroma subsampling.
	block = 2
)

// snapshot is the basis at one step of learning.
type snapshot struct {
	*colours.Basis
	start    *colours.Basis
	finished bool
	// alone is true if it learns from a single photo.
	alone bool
}

func learn(j *lesson.Job, yield func(*snapshot, float64)) error {
	data, err := whitened(j)
	if err != nil {
		return err
	}
	alone := len(j.Inputs()) == 1 && j.Inputs()[0].Control == ""
	var start *colours.Basis
	return data.Learn(j, func(basis *colours.Basis, progress float64) {
		if start == nil {
			start = basis
		}
		yield(&snapshot{Basis: basis, start: start, finished: progress == 1, alone: alone}, progress)
	})
}

func whitened(j *lesson.Job) (*colours.Whitened, error) {
	type key struct {
		photos     lesson.PhotosKey
		seed       uint64
		components int
		balanced   bool
	}
	k := key{photos: j.PhotosKey(), seed: j.Seed(), components: components.Of(j), balanced: balance.Of(j)}
	return lesson.Cached(j, k, func(j *lesson.Job) (*colours.Whitened, error) {
		fill := func(rng *rand.Rand, dst matrix.Matrix, img lesson.ColourImage) {
			colours.DrawPatches(rng, dst, img, patchSide, block)
		}
		x, err := bases.PoolRowsOf(j, patchCount, 3*patchSide*patchSide, colours.MapPhotos, fill)
		if err != nil {
			return nil, err
		}
		data, err := colours.Whiten(j, x, patchSide, k.components, k.balanced)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", j.PhotosName(), err)
		}
		return data, nil
	})
}

// pure counts the functions that are clearly lightness, and those that are clearly colour.
func (s *snapshot) pure() (lightness, colour int) {
	for _, kind := range s.Kinds {
		switch {
		case kind.Mixed():
		case kind.Lightness > 0.5:
			lightness++
		default:
			colour++
		}
	}
	return lightness, colour
}

// split reports whether the functions fall into two groups, with a dip between them. The
// mixed ones span twice the range of shares that either group does.
func (s *snapshot) split() bool {
	const fewest = 3
	lightness, colour := s.pure()
	return min(lightness, colour) > max(s.Mixed/2, fewest)
}

// unsplitAnswer replaces a page's answer if they do not.
func (s *snapshot) unsplitAnswer() string {
	if !s.finished {
		least, most := 100.0, 0.0
		for _, kind := range s.Kinds {
			least = min(least, 100*kind.Lightness)
			most = max(most, 100*kind.Lightness)
		}
		return fmt.Sprintf(
			"From a random start, there is no clear split yet: the functions are *{%.0f to %.0f%%} lightness.",
			least, most,
		)
	}
	opening := "There is no clear split here"
	if s.alone {
		opening = "This one photo gives no clear split, which usually takes several"
	}
	lightness, colour := s.pure()
	return fmt.Sprintf(
		"%s: %d functions are clearly lightness, %d clearly colour, and *{%d mix the two}.",
		opening, lightness, colour, s.Mixed,
	)
}
