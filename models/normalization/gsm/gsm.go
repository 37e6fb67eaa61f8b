// Package gsm treats a subband as a Gaussian scale mixture (Wainwright and
// Simoncelli 2000): L = s·u, where u is Gaussian and the amplitude s changes
// slowly across the image. Dividing by an estimate of s should leave u.
package gsm

import (
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Floor is the least deviation, in display units. It keeps blank regions from
// being divided by zero.
const Floor = 0.0005

// Window is a square grid of neighbours, Radius each way and Spacing pixels apart.
type Window struct {
	Radius  int
	Spacing int
	// Centre counts a coefficient among its own n neighbours. That caps the
	// quotient at √n, and so cuts the tails of any distribution.
	Centre bool
}

// Deviation returns s = √(mean L² + Floor²) over the window, for all of a
// subband but its border, which must be at least Radius·Spacing wide.
func (w Window) Deviation(subband plane.Plane, border int) plane.Plane {
	s := plane.New(subband.W-2*border, subband.H-2*border)
	side := 2*w.Radius + 1
	count := side * side
	if !w.Centre {
		count--
	}
	parallel.Ranges(s.H, 64, func(lo, hi int) {
		// Each column's sum over the window's rows, without and with the middle one.
		others := make([]float32, subband.W)
		all := make([]float32, subband.W)
		for y := lo; y < hi; y++ {
			clear(others)
			for k := 1; k <= w.Radius; k++ {
				above := subband.Row(border + y - k*w.Spacing)
				below := subband.Row(border + y + k*w.Spacing)
				vector.MulAdd(others, above, above)
				vector.MulAdd(others, below, below)
			}
			middle := subband.Row(border + y)
			copy(all, others)
			vector.MulAdd(all, middle, middle)

			// The window is its middle column, and whole columns to either side.
			sum := s.Row(y)
			copy(sum, others[border:])
			if w.Centre {
				copy(sum, all[border:])
			}
			for k := 1; k <= w.Radius; k++ {
				vector.Add(sum, sum, all[border-k*w.Spacing:])
				vector.Add(sum, sum, all[border+k*w.Spacing:])
			}
			vector.Affine(sum, sum, 1/float32(count), Floor*Floor)
			vector.Sqrt(sum, sum)
		}
	})
	return s
}

// Divide returns L/s^strength, for as much of the middle of a subband as its
// deviation covers. Strength 1 is the whole division, and 0 is none.
func Divide(subband, deviation plane.Plane, strength float64) plane.Plane {
	quotient := plane.New(deviation.W, deviation.H)
	border := (subband.W - deviation.W) / 2
	parallel.Ranges(quotient.H, 64, func(lo, hi int) {
		for y := lo; y < hi; y++ {
			row := quotient.Row(y)
			divisor := deviation.Row(y)
			if strength != 1 {
				vector.Log(row, divisor)
				vector.Scale(row, row, float32(strength))
				vector.Exp(row, row)
				divisor = row
			}
			responses := subband.Row(border + y)[border:]
			vector.Div(row, responses, divisor)
		}
	})
	return quotient
}
