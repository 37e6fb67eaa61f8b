// Package ganglion derives the linear filter that sends the most information
// about natural scenes through noisy ganglion cells (Srinivasan, Laughlin & Dubs
// 1982; Atick & Redlich 1992; van Hateren 1992).
//
// Frequencies are in cycles per degree, and luminance in cd/m².
package ganglion

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"peel/models/retina/waterfill"
)

const (
	// snrPerLuminance and sensitivityScale were fitted to Barten's formula.
	snrPerLuminance  = 10
	sensitivityScale = 7.1
	// sceneKnee is the frequency below which a scene's spectrum levels off.
	sceneKnee = 0.3
	// The model sums over rings of this width, up to MaxFrequency.
	ringWidth = 0.05
)

// MaxFrequency is the finest detail that foveal cones sample.
const MaxFrequency = 60

// rings holds each ring's frequency, which is also its weight in a mean: the
// number of Fourier components in a ring grows with its radius.
var rings = floats.Span(make([]float64, MaxFrequency/ringWidth), ringWidth/2, MaxFrequency-ringWidth/2)

// Filter is the optimal filter for one light level. Make it with Optimal.
type Filter struct {
	Luminance float64
	// Alpha is the exponent of the scenes' power spectrum, 1/f^α.
	Alpha float64
	// Level is the water level that spends the budget.
	Level float64
}

// Optimal returns the filter for scenes of power 1/f^alpha, when the mean
// response power is budget times the output noise.
func Optimal(luminance, alpha, budget float64) Filter {
	r := Filter{Luminance: luminance, Alpha: alpha}
	_, r.Level = waterfill.Fill(overRings(r.SNR), rings, budget)
	return r
}

// overRings returns a function's value on each ring.
func overRings(at func(f float64) float64) []float64 {
	values := make([]float64, len(rings))
	for i, f := range rings {
		values[i] = at(f)
	}
	return values
}

// scene is the scene's power before the optics, in units of cone noise.
func (r Filter) scene(f float64) float64 {
	return snrPerLuminance * r.Luminance / math.Pow(f*f+sceneKnee*sceneKnee, r.Alpha/2)
}

// SNR returns the cones' signal-to-noise ratio, ρ = 10·L·O²/(f² + 0.3²)^(α/2).
func (r Filter) SNR(f float64) float64 {
	blur := Fovea.Transfer(f)
	return r.scene(f) * blur * blur
}

// Power returns the response power p, in units of output noise.
func (r Filter) Power(f float64) float64 { return waterfill.Power(r.SNR(f), r.Level) }

// Gain returns the neural gain from cones to ganglion cells, √(p/(1+ρ)).
func (r Filter) Gain(f float64) float64 {
	snr := r.SNR(f)
	power := waterfill.Power(snr, r.Level)
	return math.Sqrt(power / (1 + snr))
}

// Sensitivity returns the response to unit contrast, through optics and filter.
func (r Filter) Sensitivity(f float64) float64 {
	return sensitivityScale * Fovea.Transfer(f) * math.Sqrt(snrPerLuminance*r.Luminance) * r.Gain(f)
}

// Bits returns the information in one Fourier component.
func (r Filter) Bits(f float64) float64 { return waterfill.Bits(r.SNR(f), r.Power(f)) }

// BitsPerSquareDegree returns the information in all the components, ∫ bits·2πf df.
func (r Filter) BitsPerSquareDegree() float64 { return overPlane(r.Bits) }

// ConeNoise returns the variance of the noise in one sample, as a multiple of
// the scene's variance, when there are so many samples to a degree.
func (r Filter) ConeNoise(samplesPerDegree float64) float64 {
	return samplesPerDegree * samplesPerDegree / overPlane(r.scene)
}

// overPlane integrates a function over the frequency plane.
func overPlane(at func(f float64) float64) float64 {
	return 2 * math.Pi * ringWidth * floats.Dot(overRings(at), rings)
}

// Shape summarises a sensitivity curve.
type Shape struct {
	PeakFrequency float64
	// Peak is the sensitivity at PeakFrequency.
	Peak float64
	// LowShare is the sensitivity at the lowest frequency over that at the
	// peak: 1 for a low-pass filter, and less for a band-pass one.
	LowShare float64
}

// BandPass reports whether the lowest frequencies are clearly suppressed.
func (s Shape) BandPass() bool { return s.LowShare < 0.9 }

// ShapeOf measures a sensitivity curve.
func ShapeOf(sensitivity func(f float64) float64) Shape {
	values := overRings(sensitivity)
	peak := floats.MaxIdx(values)
	return Shape{
		PeakFrequency: rings[peak],
		Peak:          values[peak],
		LowShare:      values[0] / values[peak],
	}
}
