package denoise

import (
	"cmp"
	"image"
	"math"
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/signal/mask"
	"peel/models/statistics/stats"
	"peel/models/uses/codec"
)

// Level estimates the deviation of an image's noise from its plainest 8×8 blocks, in their cosine transform.
// Some cosines choose the blocks and others measure them, so white noise is not underestimated.
// Those are of middle frequencies, which a camera smooths less than the highest.
// Fine texture everywhere counts as noise. It returns 0 if no block is kept.
func Level(p mask.Plane) float64 {
	const (
		shift       = codec.OffGrid
		plainShare  = 0.05
		leastBlocks = 32
	)
	type block struct {
		detail  float64
		cosines []float32
	}
	var choosing, measuring []int
	for k := 1; k < codec.Size; k++ {
		frequency := k%codec.Side + k/codec.Side
		if frequency >= 6 && frequency <= 10 && frequency%2 == 0 {
			measuring = append(measuring, k)
		} else {
			choosing = append(choosing, k)
		}
	}

	across, down := (p.W-shift)/codec.Side, (p.H-shift)/codec.Side
	if across < 1 || down < 1 {
		return 0
	}
	p = p.Crop(image.Rect(shift, shift, shift+codec.Side*across, shift+codec.Side*down))
	cosines := matrix.Product(codec.Cut(p.Plane).Matrix, codec.DCT().T())
	var blocks []block
	for i := range cosines.Rows {
		corner := image.Pt(i%across, i/across).Mul(codec.Side)
		b := block{cosines: cosines.Row(i)}
		for _, k := range choosing {
			b.detail += float64(b.cosines[k] * b.cosines[k])
		}
		// A block with nothing in it was clipped or filled in, and says nothing of the noise.
		const nothing = 1e-9
		if b.detail > nothing && p.Kept.Holds(image.Rect(0, 0, codec.Side, codec.Side).Add(corner)) {
			blocks = append(blocks, b)
		}
	}
	if blocks == nil {
		return 0
	}
	slices.SortFunc(blocks, func(a, b block) int { return cmp.Compare(a.detail, b.detail) })
	blocks = blocks[:min(max(int(plainShare*float64(len(blocks))), leastBlocks), len(blocks))]

	powers := make([]float64, len(measuring))
	for i, k := range measuring {
		for _, b := range blocks {
			powers[i] += float64(b.cosines[k]*b.cosines[k]) / float64(len(blocks))
		}
	}
	return math.Sqrt(stats.Median(powers))
}
