package pyramid

import (
	"image"

	"peel/models/numeric/fourier"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// The bands that an Analysis has: third derivatives from 0.25 to 0.03125 cycle per pixel.
const (
	Scales       = 4
	Orientations = 4
)

// Analysis gives the subbands of a W×H image one at a time, for measuring
// rather than rebuilding. They are at unit gain: a matched grating of amplitude
// A gives a response of amplitude A.
type Analysis struct {
	W      int
	H      int
	padded spectrum.Transform
}

// Analyse transforms an image. It first mirrors it out to a size that is quick,
// and that a step of 1, 2, 4 or 8 divides. The filters wrap round, so the step
// between opposite borders is removed: in a smooth photo its ringing would pass for heavy tails.
func Analyse(p plane.Plane) Analysis {
	const unit = 1 << (Scales - 1)
	side := func(n int) int {
		units := (n + unit - 1) / unit
		return unit * fourier.SmoothSize(units)
	}
	padded := p.Pad(0, 0, side(p.W), side(p.H))
	return Analysis{W: p.W, H: p.H, padded: spectrum.ForwardPeriodic(padded)}
}

func (a Analysis) bank(decimated bool) *Bank {
	options := Options{Scales: Scales, Orientations: Orientations, Decimated: decimated}
	return New(a.padded.W, a.padded.H, options)
}

// Odd returns L = Im z, the antisymmetric filter's response, at every pixel or decimated.
func (a Analysis) Odd(band Band, decimated bool) plane.Plane {
	bank := a.bank(decimated)
	subband := bank.Subband(a.padded, band)
	subband = a.unpad(subband, a.padded.W/subband.W)
	vector.Scale(subband.Pix, subband.Pix, float32(1/bank.Gain()))
	return subband
}

// Quadrature returns Re z and Im z at every step-th pixel, as Bank.Quadrature defines them.
func (a Analysis) Quadrature(band Band, step int) (even, odd plane.Plane) {
	z := a.bank(false).Quadrature(a.padded, band, step)
	even = a.unpad(plane.FromMatrix(z.Re), step)
	odd = a.unpad(plane.FromMatrix(z.Im), step)
	return even, odd
}

func (a Analysis) unpad(p plane.Plane, step int) plane.Plane {
	w := (a.W + step - 1) / step
	h := (a.H + step - 1) / step
	if w < p.W || h < p.H {
		return p.Crop(image.Rect(0, 0, w, h))
	}
	return p
}

// Impulse returns the analysis of one bright pixel at (side/2, side/2), whose
// subbands are the filters themselves.
func Impulse(side int) Analysis {
	impulse := plane.New(side, side)
	impulse.Set(side/2, side/2, 1)
	return Analyse(impulse)
}
