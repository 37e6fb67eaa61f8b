package stats

import (
	"math"

	"peel/models/numeric/vector"
)

// MatchBinned is a quick Match, in place, for samples that have no ties. It sorts nothing: it
// counts x in bins, matches their edges, and interpolates. There are 32 bins to each octave
// of distance from the mean, so they suit any scale and any tails.
func MatchBinned(x, sortedTarget []float32) {
	// A float's leading bits are its bin, and the others its place in that.
	const (
		placeBits = 18
		bins      = 1 << (32 - placeBits)
		negative  = bins / 2
	)
	vector.Affine(x, x, 1, float32(-Mean(x)))
	var counts [bins]uint32
	for _, v := range x {
		counts[math.Float32bits(v)>>placeBits]++
	}

	// A line starts at its bin's edge that is nearer the mean.
	var lines [bins]struct{ start, slope float32 }
	step := float64(len(sortedTarget)-1) / float64(len(x))
	below := 0
	edge := sortedTarget[0]
	for rising := range bins {
		bin := rising - negative
		if bin < 0 {
			bin = bins - 1 - rising
		}
		if counts[bin] == 0 {
			continue
		}
		below += int(counts[bin])
		near, far := edge, sortedTarget[int(float64(below)*step+0.5)]
		edge = far
		if bin >= negative {
			near, far = far, near
		}
		lines[bin].start = near
		lines[bin].slope = (far - near) / (1 << placeBits)
	}
	for i, v := range x {
		bits := math.Float32bits(v)
		line := lines[bits>>placeBits]
		x[i] = line.start + line.slope*float32(int32(bits%(1<<placeBits)))
	}
}
