// Package patches cuts small pieces out of images and prepares them for
// learning. A set of patches is a matrix with one flattened patch in each row.
package patches

import (
	"image"
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// grain is the number of patches that one core takes at a time.
const grain = 512

// Draw fills each row of dst with a patch from a random place in img that the
// mask keeps. The patches are width pixels wide, and must fit in img.
func Draw(rng *rand.Rand, dst matrix.Matrix, img plane.Plane, scene mask.Mask, width int) {
	height := dst.Cols / width
	for i := range dst.Rows {
		place := scene.Place(rng, image.Pt(img.W, img.H), image.Pt(width, height))
		corner := place.Y*img.W + place.X
		patch := dst.Row(i)
		for y := range height {
			copy(patch[y*width:], img.Pix[corner+y*img.W:][:width])
		}
	}
}

// RemoveMeans subtracts from each patch its own mean.
func RemoveMeans(x matrix.Matrix) {
	parallel.Ranges(x.Rows, grain, func(lo, hi int) {
		for i := lo; i < hi; i++ {
			patch := x.Row(i)
			mean := stats.Mean(patch)
			vector.Affine(patch, patch, 1, float32(-mean))
		}
	})
}

// ControlGain divides each patch by √(v + 0.1·v̄), where v is its mean square
// and v̄ the average v, so that a few strong edges cannot dominate learning.
// It returns the mean square of the result.
func ControlGain(x matrix.Matrix) (meanSquare float64) {
	const floor = 0.1
	power := make([]float32, x.Rows)
	parallel.Ranges(x.Rows, grain, func(lo, hi int) {
		for i := lo; i < hi; i++ {
			patch := x.Row(i)
			power[i] = float32(vector.Dot(patch, patch) / float64(x.Cols))
		}
	})
	offset := float32(floor * stats.Mean(power))
	if offset == 0 {
		return 0
	}
	parallel.Ranges(x.Rows, grain, func(lo, hi int) {
		for i := lo; i < hi; i++ {
			patch := x.Row(i)
			divisor := math.Sqrt(float64(power[i] + offset))
			vector.Scale(patch, patch, 1/float32(divisor))
			power[i] /= power[i] + offset
		}
	})
	return stats.Mean(power)
}

// Filter passes an image through f·exp(−(f/cutoff)⁴), with f in cycles per
// pixel. The ramp whitens a 1/f² spectrum, and the roll-off drops noise and the
// corners of the spectrum (Olshausen & Field 1997).
func Filter(img plane.Plane, cutoff float64) plane.Plane {
	return spectrum.FilterPadded(img, filterMargin, func(f float64) float64 {
		square := f * f / (cutoff * cutoff)
		return f * math.Exp(-square*square)
	})
}

// Unfilter undoes Filter's ramp. It does not bring back what Filter all but
// removed: the finest detail, and periods of over 50 pixels.
func Unfilter(img plane.Plane) plane.Plane {
	const lowest = 0.02
	return spectrum.FilterPadded(img, filterMargin, func(f float64) float64 { return f / (f*f + lowest*lowest) })
}

// filterMargin is the mirrored border that keeps a filter from wrapping round.
const filterMargin = 16

// FilterReach is how many pixels from an edge Filter still answers it strongly.
const FilterReach = 8

// Flatten is Filter, scaled to unit variance over the pixels that the mask keeps.
func Flatten(img plane.Plane, kept mask.Mask, cutoff float64) plane.Plane {
	flat := Filter(img, cutoff)
	rms := stats.RMS(kept.Select(flat))
	if rms > 0 {
		vector.Scale(flat.Pix, flat.Pix, float32(1/rms))
	}
	return flat
}

// Normalize scales each patch to unit length. One that is all zeros stays so.
func Normalize(x matrix.Matrix) {
	for i := range x.Rows {
		patch := x.Row(i)
		energy := vector.Dot(patch, patch)
		if energy > 0 {
			vector.Scale(patch, patch, float32(1/math.Sqrt(energy)))
		}
	}
}
