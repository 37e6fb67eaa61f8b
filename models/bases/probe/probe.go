// Package probe tests model neurons with drifting gratings, as a physiologist would.
//
// The response to one cycle of drift has a mean F0 and harmonics F1 and F2. A
// simple cell follows the phase, and F1/F0 is π/2. Any sum of squares has no F1,
// trained or not, so its invariance shows in F2/F0 instead.
package probe

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"peel/models/numeric/curve"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/grating"
	"peel/models/statistics/pca"
)

// The numbers of gratings tried.
const (
	Orientations = 24
	Phases       = 48
	frequencies  = 19
)

// Bank holds gratings of every orientation and frequency, in whitened coordinates.
type Bank struct {
	gratings []grating.Grating
	// even and odd hold each grating at phases 0 and π/2.
	even matrix.Matrix
	odd  matrix.Matrix
}

// EqualContrast returns gratings that have as much contrast as the average of
// the side×side patches that were whitened.
func EqualContrast(white pca.Whitening, side int) Bank {
	var b Bank
	screen := grating.Centred(side)
	even := matrix.New(frequencies*Orientations, side*side)
	odd := matrix.New(frequencies*Orientations, side*side)
	for i := range even.Rows {
		g := grating.Grating{
			Degrees:   float64(i%Orientations) * 180 / Orientations,
			Frequency: 0.04 + 0.02*float64(i/Orientations),
		}
		b.gratings = append(b.gratings, g)
		screen.Paint(g, even.Row(i), odd.Row(i))
	}
	patchEnergy := vector.Dot(white.Basis.Data, white.Basis.Data)
	amplitude := math.Sqrt(2*patchEnergy) / float64(side)
	filters := white.Filters.Clone()
	vector.Scale(filters.Data, filters.Data, float32(amplitude))
	b.even = matrix.Product(even, filters.T())
	b.odd = matrix.Product(odd, filters.T())
	return b
}

// EqualEnergy returns gratings that have the same energy after whitening, which
// would otherwise favour fine stripes. The whitening must keep their frequencies.
func EqualEnergy(white pca.Whitening, side int) Bank {
	b := EqualContrast(white, side)
	for i := range b.gratings {
		even := b.even.Row(i)
		odd := b.odd.Row(i)
		energy := vector.Dot(even, even) + vector.Dot(odd, odd) + 1e-20
		scale := float32(math.Sqrt(2 * float64(len(even)) / energy))
		vector.Scale(even, even, scale)
		vector.Scale(odd, odd, scale)
	}
	return b
}

// drift returns gratings lo to hi−1, each at that many phases in turn.
func (b Bank) drift(lo, hi, phases int) matrix.Matrix {
	z := matrix.New((hi-lo)*phases, b.even.Cols)
	for i := range z.Rows {
		index := lo + i/phases
		phase := 2 * math.Pi * float64(i%phases) / float64(phases)
		sin, cos := math.Sincos(phase)
		vector.Scale(z.Row(i), b.even.Row(index), float32(cos))
		vector.AddScaled(z.Row(i), b.odd.Row(index), float32(sin))
	}
	return z
}

// Tuning is one unit's responses, signed so that the strongest is positive.
type Tuning struct {
	Best grating.Grating
	// Sign is −1 if the responses were negated.
	Sign float64
	// Drift holds the best grating in whitened coordinates, a row for each phase.
	Drift matrix.Matrix
	// ByPhase is the response to Drift.
	ByPhase []float64
	// ByOrientation is F0 at the best frequency.
	ByOrientation []float64
}

// Tune finds each unit's best grating. respond returns a row of the units'
// responses for each row of z. They must be at most quadratic in z, so that
// three phases give the exact mean.
func (b Bank) Tune(respond func(z matrix.Matrix) matrix.Matrix) []Tuning {
	const phases = 3
	responses := respond(b.drift(0, len(b.gratings), phases))
	tunings := make([]Tuning, responses.Cols)
	parallel.Each(len(tunings), func(unit int) {
		means := make([]float64, len(b.gratings))
		best := 0
		for i := range means {
			for phase := range phases {
				means[i] += float64(responses.At(i*phases+phase, unit)) / phases
			}
			if math.Abs(means[i]) > math.Abs(means[best]) {
				best = i
			}
		}
		t := Tuning{
			Best:  b.gratings[best],
			Sign:  math.Copysign(1, means[best]),
			Drift: b.drift(best, best+1, Phases),
		}
		// The gratings of one frequency lie together.
		first := best - best%Orientations
		for _, mean := range means[first:][:Orientations] {
			t.ByOrientation = append(t.ByOrientation, t.Sign*mean)
		}
		sweep := respond(t.Drift)
		for phase := range Phases {
			t.ByPhase = append(t.ByPhase, t.Sign*float64(sweep.At(phase, unit)))
		}
		tunings[unit] = t
	})
	return tunings
}

// Simple returns the response of a simple cell, a half-wave rectified filter, to each row of z.
func Simple(z matrix.Matrix, filter []float32) []float64 {
	response := make([]float64, z.Rows)
	for i := range response {
		response[i] = max(vector.Dot(z.Row(i), filter), 0)
	}
	return response
}

// Modulation returns Fk/F0 for responses that are evenly spaced round one cycle.
func Modulation(responses []float64, k int) float64 {
	n := float64(len(responses))
	harmonic := curve.HarmonicAt(responses, float64(k)/n)
	total := max(floats.Sum(responses), 1e-20)
	return n * harmonic.Amplitude / total
}

// Selectivity returns |Σr·exp(2iθ)|/Σr over the orientations that excite the
// unit: 0 if all do equally, and 1 if only one does.
func (t Tuning) Selectivity() float64 {
	excited := make([]float64, len(t.ByOrientation))
	for i, r := range t.ByOrientation {
		excited[i] = max(r, 0)
	}
	return Modulation(excited, 1) / 2
}
