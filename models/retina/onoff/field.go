package onoff

import (
	"image"
	"math"
	"slices"

	"peel/models/numeric/fourier"
	"peel/models/numeric/vector"
	"peel/models/signal/gabor"
	"peel/models/signal/plane"
)

// Field describes one cell's filter.
type Field struct {
	// Weights is the filter as a Side×Side square.
	Weights plane.Plane
	// On is true if its largest weight is positive.
	On bool
	// X and Y are the centroid of the weights above half of the largest.
	X float64
	Y float64
	// Compactness is the share of the squared weight that has the centre's sign
	// and lies within 2 pixels of it.
	Compactness float64
	// Surround is true if the weights 2 to 4 pixels out sum to the opposite sign.
	Surround bool
	// Orientation is |ΣP·exp(2iθ)|/ΣP over the power spectrum: 0 for a round
	// filter, and 1 for a grating.
	Orientation float64
}

// Sign is 1 for an ON cell and −1 for an OFF cell.
func (f Field) Sign() float32 {
	if f.On {
		return 1
	}
	return -1
}

// Compact reports whether the filter is mostly one small spot.
func (f Field) Compact() bool { return f.Compactness > 0.6 }

// Describe measures a filter on the pixels of a patch.
func Describe(filter []float32) Field {
	highest := slices.Max(filter)
	lowest := slices.Min(filter)
	f := Field{Weights: plane.New(Side, Side), On: highest > -lowest}
	for i, pixel := range disc {
		f.Weights.Pix[pixel] = filter[i]
	}
	f.X, f.Y = f.centroid(max(highest, -lowest))
	centre, surround := f.centreAndSurround()
	f.Compactness = centre / vector.Dot(filter, filter)
	f.Surround = surround < 0
	f.Orientation = f.orientation()
	return f
}

// upright returns a pixel's weight, with the sign that makes the centre positive.
func (f Field) upright(pixel int) float64 { return float64(f.Sign() * f.Weights.Pix[pixel]) }

// centroid returns the centre of mass of the weights above half of the peak.
func (f Field) centroid(peak float32) (x, y float64) {
	var mass float64
	for _, pixel := range disc {
		w := f.upright(pixel)
		if w > float64(peak)/2 {
			mass += w
			x += w * float64(pixel%Side)
			y += w * float64(pixel/Side)
		}
	}
	return x / mass, y / mass
}

// centreAndSurround returns the sum of the squares of the positive weights near
// the centroid, and the sum of the weights in a ring around those.
func (f Field) centreAndSurround() (centre, surround float64) {
	const (
		centreRadius   = 2
		surroundRadius = 4
	)
	for _, pixel := range disc {
		w := f.upright(pixel)
		radius := distance(pixel, f.X, f.Y)
		switch {
		case radius <= centreRadius:
			centre += max(w, 0) * w
		case radius <= surroundRadius:
			surround += w
		}
	}
	return centre, surround
}

// Padded returns the filter in the middle of a larger square of zeros.
func (f Field) Padded(side int) plane.Plane {
	margin := (side - Side) / 2
	return plane.New(side, side).Paste(f.Weights, image.Pt(margin, margin))
}

func (f Field) orientation() float64 {
	const side = gabor.SpectrumSide
	power := gabor.Power(f.Weights.Pix, Side)
	// These are ΣP, ΣP·cos 2θ and ΣP·sin 2θ.
	var total, cos, sin float64
	for y := range side {
		fy := fourier.Frequency(y, side)
		for x := range side / 2 {
			fx := fourier.Frequency(x, side)
			square := fx*fx + fy*fy
			// The upper half of the column fx = 0 mirrors its lower half.
			mirrored := x == 0 && fy <= 0
			if square >= 0.25 || mirrored {
				continue
			}
			p := float64(power.At(y, x))
			total += p
			cos += p * (fx*fx - fy*fy) / square
			sin += p * 2 * fx * fy / square
		}
	}
	return math.Hypot(cos, sin) / total
}

// Gap returns how far a pixel of the patch can be from the centre of an ON cell,
// or of an OFF cell. With no such cell it is the patch's width.
func Gap(fields []Field, on bool) (farthest float64) {
	for _, pixel := range disc {
		nearest := float64(Side)
		for _, f := range fields {
			if f.On == on {
				nearest = min(nearest, distance(pixel, f.X, f.Y))
			}
		}
		farthest = max(farthest, nearest)
	}
	return farthest
}
