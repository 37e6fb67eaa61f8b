package compress

import (
	"fmt"
	"math"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
	"peel/models/uses/codec"
)

// snapshot is a photo, ready to be coded at any rate in each basis.
type snapshot struct {
	photo  lesson.Image
	coders [basisCount]*codec.Coder
}

func compute(j *lesson.Job) (*snapshot, error) {
	const fewBlocks = 1000
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	blocks := codec.Cut(photo.Plane)
	if blocks.Rows < fewBlocks {
		j.Notef("With only %d blocks, the entropies are too low and PCA is flattered.", blocks.Rows)
	}
	components, err := pca.Fit(j, blocks.Matrix)
	if err != nil {
		return nil, fmt.Errorf("the 8×8 blocks of %s: %w", photo.Input().Name(), err)
	}

	axes := [basisCount]matrix.Matrix{
		pixels:    matrix.Identity(codec.Size),
		cosines:   codec.DCT(),
		principal: components.Axes,
	}
	s := &snapshot{photo: photo}
	for b := range basisCount {
		s.coders[b], err = codec.New(j, blocks, axes[b])
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

// costs returns what each basis achieves at the chosen rate.
func (s *snapshot) costs(j *lesson.Job) [basisCount]codec.Cost {
	wanted := rate.Of(j)
	preview := j.Preview()
	tries := 8
	if preview {
		tries = 1
	}
	var costs [basisCount]codec.Cost
	parallel.Each(len(costs), func(i int) {
		costs[i] = s.coders[i].AtRate(wanted, tries)
	})

	for b := range basisCount {
		reached := costs[b].Rate()
		miss := math.Abs(reached/wanted - 1)
		if miss > 0.05 && !preview {
			j.Notef("%s can come no closer than %.2f bits/pixel.", b.label().Text, reached)
		}
	}
	return costs
}

// psnr returns the quality of a decoded picture, in decibels.
func psnr(cost codec.Cost) float64 { return stats.PSNR(cost.Error) }
