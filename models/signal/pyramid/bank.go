// Package pyramid is the steerable pyramid of Simoncelli and Freeman (1995): a
// bank of filters, an octave wide and tuned to K orientations, applied in the
// Fourier domain. At radial frequency r and angle φ, a band's response is
//
//	H = c · B(r) · cos^(K−1)(φ − θ),  B = cos(½π·log₂(r/f₀)) for f₀/2 < r < 2f₀,
//
// times −i when K is even. The constant c makes Σ|H|² = 1 over the bands, so
// the same filters rebuild the image exactly, at every size.
//
// Filters wrap around the image's borders: pad the image, or trim the subbands.
package pyramid

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/stat/combin"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

// Options chooses a bank's filters.
type Options struct {
	// Scales is the number of octaves between the high-pass and low-pass bands.
	Scales int
	// Orientations is K, at least 1. Four gives third-derivative filters.
	Orientations int
	// Decimated halves the subbands' sides at each scale, rounding up. They
	// lose nothing, and their values are those of the full-size subbands.
	Decimated bool
	// OrientedHighPass splits the high-pass band into K, with response
	// c·B·|cos(φ − θ)|^(K−1).
	OrientedHighPass bool
}

// HighPass is the Scale of what is finer than scale 0. The Scale of the
// low-pass band is Options.Scales.
const HighPass = -1

// Band names one filter. Orientation 0 prefers vertical stripes, and each next
// one stripes turned 180°/K further anticlockwise.
type Band struct {
	Scale       int
	Orientation int
}

// Frequency returns f₀ in cycles per pixel: 0.25 at scale 0, then 0.125 and so on.
func (b Band) Frequency() float64 { return math.Ldexp(0.25, -b.Scale) }

// Bank is the filters for images of one size. It is safe for concurrent use.
type Bank struct {
	Options
	W int
	H int
	// rings holds each scale's radial part from HighPass up, made on first use.
	rings []func() ring
}

// New returns the bank for w×h images.
func New(w, h int, options Options) *Bank {
	b := &Bank{Options: options, W: w, H: h}
	for scale := HighPass; scale <= b.Scales; scale++ {
		lazy := sync.OnceValue(func() ring { return b.newRing(scale) })
		b.rings = append(b.rings, lazy)
	}
	return b
}

// Bands lists the filters from high-pass to low-pass, by orientation within each scale.
func (b *Bank) Bands() (bands []Band) {
	for scale := HighPass; scale <= b.Scales; scale++ {
		for orientation := range b.count(scale) {
			bands = append(bands, Band{scale, orientation})
		}
	}
	return bands
}

// count returns the number of bands at a scale.
func (b *Bank) count(scale int) int {
	if scale == b.Scales || scale == HighPass && !b.OrientedHighPass {
		return 1
	}
	return b.Orientations
}

// Gain returns c, the peak response of an oriented band: √0.8 for K = 4.
func (b *Bank) Gain() float64 { return frameGain(b.Orientations) }

// frameGain follows from Σₖ cos²ⁿ(φ − kπ/K) = K·C(2n, n)/4ⁿ, with n = K − 1.
func frameGain(k int) float64 {
	n := k - 1
	fourToTheN := math.Ldexp(1, 2*n)
	binomial := combin.Binomial(2*n, n)
	return math.Sqrt(fourToTheN / float64(k*binomial))
}

// odd reports whether a band's filter is antisymmetric, so that its response is imaginary.
func (b *Bank) odd(band Band) bool { return band.Scale != HighPass && b.count(band.Scale)%2 == 0 }

// Size returns the size of a band's subband.
func (b *Bank) Size(band Band) (w, h int) {
	if !b.Decimated || band.Scale <= 0 {
		return b.W, b.H
	}
	return b.grid(1 << band.Scale)
}

// grid returns the size of the image with one pixel kept in every step.
func (b *Bank) grid(step int) (w, h int) {
	w = (b.W + step - 1) / step
	h = (b.H + step - 1) / step
	return w, h
}

// Response returns |H| at each element of an image's spectrum.Transform.
func (b *Bank) Response(band Band) matrix.Matrix {
	response := matrix.New(b.H, b.W/2+1)
	gain := frameGain(b.count(band.Scale))
	b.eachRow(band, gain, func(ky int, gains, _ []float32) {
		row := response.Row(wrap(ky, b.H))
		vector.Abs(row[:len(gains)], gains)
	})
	return response
}

// Power returns Σ|H|² over the bands that are chosen, laid out as a Response.
func (b *Bank) Power(chosen func(Band) bool) matrix.Matrix {
	power := matrix.New(b.H, b.W/2+1)
	clear(power.Data) // Reading fresh memory before writing it costs twice as much.
	for _, band := range b.Bands() {
		if !chosen(band) {
			continue
		}
		b.eachRow(band, frameGain(b.count(band.Scale)), func(ky int, gains, _ []float32) {
			vector.MulAdd(power.Row(wrap(ky, b.H))[:len(gains)], gains, gains)
		})
	}
	return power
}

// wrap returns the index of signed frequency k in a transform of length n.
func wrap(k, n int) int { return (k%n + n) % n }
