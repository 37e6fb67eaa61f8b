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
	X, Y float64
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
	const centreRadius, surroundRadius = 2, 4
	highest, lowest := slices.Max(filter), slices.Min(filter)
	f := Field{Weights: plane.New(Side, Side), On: highest > -lowest}
	var mass, surround float64
	for i, pixel := range disc {
		f.Weights.Pix[pixel] = filter[i]
		if w := float64(f.Sign() * filter[i]); w > float64(max(highest, -lowest))/2 {
			mass, f.X, f.Y = mass+w, f.X+w*float64(pixel%Side), f.Y+w*float64(pixel/Side)
		}
	}
	f.X, f.Y = f.X/mass, f.Y/mass
	for i, pixel := range disc {
		switch w, d := float64(f.Sign()*filter[i]), distance(pixel, f.X, f.Y); {
		case d <= centreRadius:
			f.Compactness += max(w, 0) * w
		case d <= surroundRadius:
			surround += w
		}
	}
	f.Compactness /= vector.Dot(filter, filter)
	f.Surround, f.Orientation = surround < 0, f.orientation()
	return f
}

// Padded returns the filter in the middle of a larger square of zeros.
func (f Field) Padded(side int) plane.Plane {
	return plane.New(side, side).Paste(f.Weights, image.Pt(side-Side, side-Side).Div(2))
}

func (f Field) orientation() float64 {
	const side = gabor.SpectrumSide
	power := gabor.Power(f.Weights.Pix, Side)
	var total, cos, sin float64
	for y := range side {
		for x := range side / 2 {
			fx, fy := fourier.Frequency(x, side), fourier.Frequency(y, side)
			// The upper half of the column fx = 0 mirrors its lower half.
			square := fx*fx + fy*fy
			if square < 0.25 && (x > 0 || fy > 0) {
				p := float64(power.At(y, x))
				total, cos, sin = total+p, cos+p*(fx*fx-fy*fy)/square, sin+p*2*fx*fy/square
			}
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
