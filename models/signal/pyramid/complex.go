package pyramid

import (
	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Unit divides the sides of an image that NewLevel takes.
const Unit = 1 << Scales

// Level is one scale of the complex, decimated pyramid, with the adjoint that an
// optimiser needs. Its responses are overwritten at every use, by one goroutine at a time.
type Level struct {
	W int
	H int
	// Low is what is left at this scale: the image, filtered twice by the low-pass before it.
	Low plane.Plane
	// Bands are z, as Bank.Quadrature defines it. The last level has none.
	Bands []fourier.Complex
	// Parents are the next level's bands, enlarged to this one's grid.
	Parents []fourier.Complex
	// High is the high-pass band, and Pixels the image itself. Only the first level has them.
	High   plane.Plane
	Pixels plane.Plane

	filters *fourier.Filters
	// responses holds all the above. The first few are real.
	responses []fourier.Complex
	reals     int
	spectrum  fourier.Complex
}

// NewLevel returns a level of a w×h image's pyramid, from scale 0 to Scales.
func NewLevel(w, h, scale int) *Level {
	l := &Level{W: w >> scale, H: h >> scale}
	l.spectrum = fourier.NewComplex(l.H, l.W)
	var gains []matrix.Matrix
	add := func(gain matrix.Matrix) fourier.Complex {
		response := fourier.NewComplex(l.H, l.W)
		gains = append(gains, gain)
		l.responses = append(l.responses, response)
		return response
	}
	addReal := func(half matrix.Matrix) plane.Plane {
		l.reals++
		return plane.FromMatrix(add(oneSided(half, l.W)).Re)
	}

	bank := New(l.W, l.H, Options{Scales: 2, Orientations: Orientations})
	high := bank.Response(Band{Scale: HighPass})
	low := high.Clone()
	vector.MulElem(low.Data, low.Data, low.Data)
	vector.Affine(low.Data, low.Data, -1, 1)
	l.Low = addReal(low)
	if scale == 0 {
		l.High = addReal(high)
		vector.Affine(low.Data, low.Data, 0, 1)
		l.Pixels = addReal(low)
	}
	for k := 0; k < Orientations && scale < Scales; k++ {
		l.Bands = append(l.Bands, add(bank.quadratureGains(Band{0, k})))
	}
	for k := 0; k < Orientations && scale+1 < Scales; k++ {
		l.Parents = append(l.Parents, add(bank.quadratureGains(Band{1, k})))
	}
	l.filters = fourier.NewFilters(gains)
	return l
}

// oneSided returns the gains whose response has a symmetric filter's as its real
// part. They stop negative horizontal frequencies, which then cost nothing.
func oneSided(half matrix.Matrix, w int) matrix.Matrix {
	gains := matrix.New(half.Rows, w)
	for y := range half.Rows {
		row := gains.Row(y)
		copy(row, half.Row(y))
		paired := row[1 : (w+1)/2]
		vector.Scale(paired, paired, 2)
	}
	return gains
}

// quadratureGains returns the response of Quadrature's filter at every frequency.
func (b *Bank) quadratureGains(band Band) matrix.Matrix {
	all := matrix.New(b.H, b.W)
	b.eachRow(band, 2, func(ky int, gains, cosines []float32) {
		ahead := all.Row(wrap(ky, b.H))
		behind := all.Row(wrap(-ky, b.H))
		vector.Abs(gains, gains)
		for x, gain := range gains {
			if cosines[x] > 0 {
				ahead[x] = gain
			} else if x > 0 {
				behind[b.W-x] = gain
			}
		}
	})
	return all
}

// Spectrum returns the whole Fourier transform of an image less its mean, divided by the number of pixels.
func Spectrum(p plane.Plane) fourier.Complex {
	n := float64(len(p.Pix))
	mean := vector.Sum(p.Pix) / n
	spectrum := fourier.NewComplex(p.H, p.W)
	vector.Affine(spectrum.Re.Data, p.Pix, float32(1/n), float32(-mean/n))
	fourier.FFT(spectrum)
	return spectrum
}

// Analyse sets the responses to those of the image that has a Spectrum.
func (l *Level) Analyse(spectrum fourier.Complex) {
	l.eachShared(spectrum, func(own, whole []float32) { copy(own, whole) })
	l.filters.Apply(l.responses, l.spectrum)
}

// Adjoint carries a gradient back through Analyse, once the caller has replaced
// each response by the slope along it. AddGradient then gives the result.
func (l *Level) Adjoint() {
	for _, response := range l.responses[:l.reals] {
		clear(response.Im.Data)
	}
	l.filters.Adjoint(l.spectrum, l.responses)
}

// AddGradient adds the slopes along both parts of each element of Analyse's spectrum to sum.
func (l *Level) AddGradient(sum fourier.Complex) {
	l.eachShared(sum, func(own, whole []float32) { vector.Add(whole, whole, own) })
}

// eachShared pairs each stretch of the level's frequencies with the same ones of the whole spectrum.
func (l *Level) eachShared(spectrum fourier.Complex, use func(own, whole []float32)) {
	negative := l.W / 2
	positive := l.W - negative
	pair := func(own, whole []float32) {
		use(own[:positive], whole[:positive])
		use(own[positive:], whole[len(whole)-negative:])
	}
	for y := range l.H {
		row := y
		if 2*y >= l.H {
			row += spectrum.Re.Rows - l.H
		}
		pair(l.spectrum.Re.Row(y), spectrum.Re.Row(row))
		pair(l.spectrum.Im.Row(y), spectrum.Im.Row(row))
	}
}
