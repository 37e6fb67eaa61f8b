package denoise

import (
	"image"
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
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
	var measuring []int
	choosing := make([]float32, codec.Size)
	for k := 1; k < codec.Size; k++ {
		frequency := k%codec.Side + k/codec.Side
		if frequency >= 6 && frequency <= 10 && frequency%2 == 0 {
			measuring = append(measuring, k)
		} else {
			choosing[k] = 1
		}
	}

	across, down := (p.W-shift)/codec.Side, (p.H-shift)/codec.Side
	if across < 1 || down < 1 {
		return 0
	}
	p = p.Crop(image.Rect(shift, shift, shift+codec.Side*across, shift+codec.Side*down))
	powers := matrix.Product(codec.Cut(p.Plane).Matrix, codec.DCT().T())
	vector.MulElem(powers.Data, powers.Data, powers.Data)
	var blocks []int
	var details []float64
	for i := range powers.Rows {
		// A block with nothing in it was clipped or filled in, and says nothing of the noise.
		const nothing = 1e-9
		corner := image.Pt(i%across, i/across).Mul(codec.Side)
		detail := vector.Dot(powers.Row(i), choosing)
		if detail > nothing && p.Kept.Holds(image.Rect(0, 0, codec.Side, codec.Side).Add(corner)) {
			blocks = append(blocks, i)
			details = append(details, detail)
		}
	}
	if blocks == nil {
		return 0
	}
	wanted := min(max(int(plainShare*float64(len(blocks))), leastBlocks), len(blocks))
	most := stats.Quantile(details, float64(wanted-1)/float64(max(len(blocks)-1, 1)))

	sums := make([]float64, len(measuring))
	var count float64
	for i, block := range blocks {
		if details[i] > most {
			continue
		}
		count++
		for m, k := range measuring {
			sums[m] += float64(powers.At(block, k))
		}
	}
	return math.Sqrt(stats.Median(sums) / count)
}
