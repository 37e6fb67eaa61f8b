// Package laughlin finds the best response curve for one neuron with a few
// distinguishable response levels (Laughlin 1981).
//
// Such a neuron carries the most information when it uses every level equally
// often. The curve that does so is the cumulative distribution of its input,
// r(c) = P(contrast < c).
package laughlin

import (
	"math"

	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// Contrast returns I/Ī − 1 at each pixel. I is the linear luminance plus
// plane.LogFloor, and Ī its mean within radius pixels each way, mirrored at the borders.
func Contrast(linear plane.Plane, radius int) plane.Plane {
	side := 2*radius + 1
	padded := linear.Pad(radius, radius, linear.W+side-1, linear.H+side-1)
	vector.Clamp(padded.Pix, padded.Pix, 0, math.MaxFloat32)
	vector.Affine(padded.Pix, padded.Pix, 1, plane.LogFloor)
	contrast := plane.New(linear.W, linear.H)
	parallel.Ranges(linear.H, 64, func(lo, hi int) {
		// The square is summed down its columns, and then along the row.
		columns := make([]float32, padded.W)
		for y := lo; y < hi; y++ {
			clear(columns)
			for k := range side {
				vector.Add(columns, columns, padded.Row(y+k))
			}
			row := contrast.Row(y)
			for k := range side {
				vector.Add(row, row, columns[k:])
			}
			centres := padded.Row(y + radius)[radius:]
			vector.Div(row, centres, row)
			vector.Affine(row, row, float32(side*side), -1)
		}
	})
	return contrast
}

// Optimal returns the responses, from 0 to 1, of the cumulative curve.
func Optimal(contrast []float32) []float32 { return stats.Equalize(contrast) }

// Straight returns the responses of a line from 0 at contrast −1 to 1 at +1.
func Straight(contrast []float32) []float32 {
	responses := make([]float32, len(contrast))
	vector.Affine(responses, contrast, 0.5, 0.5)
	vector.Clamp(responses, responses, 0, 1)
	return responses
}

// Quantize divides 0 to 1 into equal levels. It returns the level of each
// response, counted from 0, and the fraction of responses at each level.
// stats.Entropy of those fractions is the information that the neuron carries.
func Quantize(responses []float32, levels int) (quantized []float32, use []float64) {
	quantized = make([]float32, len(responses))
	counts := make([]int, levels)
	for i, r := range responses {
		level := min(int(r*float32(levels)), levels-1)
		quantized[i] = float32(level)
		counts[level]++
	}
	use = make([]float64, levels)
	for level, count := range counts {
		use[level] = float64(count) / float64(len(responses))
	}
	return quantized, use
}
