package wave

import (
	"math"
	"math/cmplx"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/floats"
)

// ERB returns the equivalent rectangular bandwidth of human hearing at f Hz,
// 24.7·(4.37·f/1000 + 1), as fitted to masking experiments (Glasberg & Moore 1990).
func ERB(f float64) float64 { return 24.7 * (4.37*f/1000 + 1) }

// Gammatone returns n samples of t³·exp(−2π·1.019·ERB·t)·cos 2πft, the usual
// model of a cochlear filter, with a peak of any size.
func Gammatone(f float64, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		t := float64(i) / Rate
		decay := 2 * math.Pi * 1.019 * ERB(f) * t
		envelope := decay * decay * decay * math.Exp(-decay)
		x[i] = float32(envelope * math.Cos(2*math.Pi*f*t))
	}
	return x
}

// Shape describes a brief waveform in time and in frequency.
type Shape struct {
	// Envelope is the magnitude of the analytic signal at each sample.
	Envelope []float64
	// Power is the spectrum at even steps from 0 to Rate/2, with a peak of 1.
	Power []float64
	// Centre is the spectrum's peak, in Hz.
	Centre float64
	// Bandwidth is the spectrum's area over its height, in Hz.
	Bandwidth float64
	// Middle is the time by which half the envelope's energy has passed, in samples.
	Middle float64
	// Asymmetry is the decay time over the rise time, (t₉₅ − t₅₀)/(t₅₀ − t₅) of that energy.
	Asymmetry float64
}

// Describe measures a waveform of at most 1,024 samples that is not all zero.
func Describe(x []float32) (s Shape) {
	const (
		n    = 1024
		step = Rate / 1024.0
	)
	fft := fourier.NewCmplxFFT(n)
	z := make([]complex128, n)
	for i, v := range x {
		z[i] = complex(float64(v), 0)
	}
	fft.Coefficients(z, z)
	for _, c := range z[:n/2+1] {
		s.Power = append(s.Power, real(c)*real(c)+imag(c)*imag(c))
	}
	peak := floats.MaxIdx(s.Power)
	floats.Scale(1/s.Power[peak], s.Power)
	// A peak at zero is put one step up, so that it has a place on a logarithmic axis.
	s.Centre = step * float64(max(peak, 1))
	s.Bandwidth = step * floats.Sum(s.Power)

	// The analytic signal has only the positive frequencies, doubled.
	clear(z[n/2+1:])
	z[0] /= 2
	z[n/2] /= 2
	fft.Sequence(z, z)
	energy := make([]float64, len(x)+1) // up to each sample
	for i, c := range z[:len(x)] {
		s.Envelope = append(s.Envelope, 2*cmplx.Abs(c)/n)
		energy[i+1] = energy[i] + s.Envelope[i]*s.Envelope[i]
	}
	when := func(fraction float64) float64 {
		level := fraction * energy[len(x)]
		i := 0
		for energy[i+1] < level {
			i++
		}
		return float64(i) - 0.5 + (level-energy[i])/(energy[i+1]-energy[i])
	}
	s.Middle = when(0.5)
	rise := s.Middle - when(0.05)
	decay := when(0.95) - s.Middle
	s.Asymmetry = decay / rise
	return s
}
