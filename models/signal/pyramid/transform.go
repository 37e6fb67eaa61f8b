package pyramid

import (
	"peel/models/numeric/fourier"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// Build returns an image's subbands, in the order of Bands.
func (b *Bank) Build(image plane.Plane) []plane.Plane {
	t := spectrum.Forward(image)
	bands := b.Bands()
	subbands := make([]plane.Plane, len(bands))
	parallel.Each(len(bands), func(i int) { subbands[i] = b.Subband(t, bands[i]) })
	return subbands
}

// Subband returns one band of the image whose transform is t.
func (b *Bank) Subband(t spectrum.Transform, band Band) plane.Plane {
	return b.SubbandIn(nil, t, band, band)
}

// SubbandIn is Subband in a space, and at the size of another band, which is no coarser.
func (b *Bank) SubbandIn(space *Space, t spectrum.Transform, band, like Band) plane.Plane {
	w, h := b.Size(like)
	subband := space.Plane(w, h)
	half := space.complex(h, reach(b.W, band.Scale))
	defer space.takeBack()
	clear(half.Re.Data)
	clear(half.Im.Data)
	odd := b.odd(band)
	gain := frameGain(b.count(band.Scale)) * b.share(w, h)
	b.eachRow(band, gain, func(ky int, gains, spare []float32) {
		addFiltered(half, t.Complex, ky, gains, spare, odd)
	})
	fourier.InverseRealFFTInto(subband.Matrix(), half)
	return subband
}

// share returns a w×h grid's fraction of the pixels, by which its transform is smaller.
func (b *Bank) share(w, h int) float64 { return float64(w*h) / float64(b.W*b.H) }

// addFiltered adds src·gains, times −i if odd, to dst at vertical frequency ky.
// It overwrites spare.
func addFiltered(dst, src fourier.Complex, ky int, gains, spare []float32, odd bool) {
	to := wrap(ky, dst.Re.Rows)
	from := wrap(ky, src.Re.Rows)
	re := src.Re.Row(from)
	im := src.Im.Row(from)
	if odd {
		re, im = im, re
	}
	dstRe := dst.Re.Row(to)[:len(gains)]
	dstIm := dst.Im.Row(to)[:len(gains)]
	vector.MulAdd(dstRe, re, gains)
	if odd {
		vector.Scale(spare, gains, -1)
		gains = spare
	}
	vector.MulAdd(dstIm, im, gains)
}

// Quadrature returns the complex subband z of an oriented band between the
// high-pass and the low-pass, whose response is 2·B·max(0, cos(φ − θ))^(K−1).
// A matched grating of amplitude A gives |z| = A. Re z comes from the symmetric
// filter and Im z from the antisymmetric one; for even K, Subband is Gain·Im z.
//
// It returns every step-th row and column, at a fraction of the cost of them
// all. If step does not divide a side, the samples are spread evenly along it.
func (b *Bank) Quadrature(t spectrum.Transform, band Band, step int) fourier.Complex {
	w, h := b.grid(step)
	z := fourier.NewComplex(h, w)
	// Sampling folds the spectrum. t holds frequency k; −k is its conjugate.
	b.eachRow(band, 2*b.share(w, h), func(ky int, gains, cosines []float32) {
		re := t.Re.Row(wrap(ky, b.H))
		im := t.Im.Row(wrap(ky, b.H))
		aheadRe := z.Re.Row(wrap(ky, h))
		aheadIm := z.Im.Row(wrap(ky, h))
		behindRe := z.Re.Row(wrap(-ky, h))
		behindIm := z.Im.Row(wrap(-ky, h))
		vector.Abs(gains, gains)
		ahead, behind := 0, 0
		for x, gain := range gains {
			if cosines[x] > 0 {
				aheadRe[ahead] += gain * re[x]
				aheadIm[ahead] += gain * im[x]
			} else if x > 0 {
				behindRe[behind] += gain * re[x]
				behindIm[behind] -= gain * im[x]
			}
			ahead++
			if ahead == w {
				ahead, behind = 0, 0
			} else {
				behind = w - ahead
			}
		}
	})
	fourier.InverseFFT(z)
	return z
}
