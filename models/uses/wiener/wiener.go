// Package wiener restores a blurred, noisy image under a Gaussian prior with a
// power-law spectrum S. The posterior mean is a linear filter (Wiener 1949):
//
//	W(f) = B(f)·S(f) / (B(f)²·S(f) + σ²)
//
// for a blur B and white noise of deviation σ. The prior is fitted to the
// degraded image itself.
package wiener

import (
	"math"

	"peel/models/numeric/fourier"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// The prior is fitted between these frequencies, where a photo's power is
// still well above the noise.
const (
	FitLow  = 1.0 / 128
	FitHigh = 1.0 / 8
)

// InverseLimit caps the inverse filter's gain, which would otherwise overflow.
const InverseLimit = 1000

// Damage is a Gaussian blur followed by white Gaussian noise.
type Damage struct {
	// Blur is the point spread's deviation, in pixels.
	Blur float64
	// Noise is the noise's deviation.
	Noise float64
}

// Transfer returns the blur's gain at frequency f: exp(−2π²·Blur²·f²).
func (d Damage) Transfer(f float64) float64 {
	x := math.Pi * d.Blur * f
	return math.Exp(-2 * x * x)
}

// Inverse returns the gain that undoes the blur and ignores the noise.
func (d Damage) Inverse(f float64) float64 { return min(1/d.Transfer(f), InverseLimit) }

// Apply damages an image, given white noise of its size with deviation 1.
func (d Damage) Apply(p, white plane.Plane) plane.Plane {
	if d.Blur > 0 {
		p = d.Filter(p, d.Transfer)
	} else {
		p = p.Clone()
	}
	vector.AddScaled(p.Pix, white.Pix, float32(d.Noise))
	return p
}

// Filter multiplies each frequency of an image by a gain. Undoing a blur would
// make the step between opposite borders ring, so mirroring moves it out of reach.
func (d Damage) Filter(p plane.Plane, gain func(f float64) float64) plane.Plane {
	const reach = 12 // blur deviations
	return spectrum.FilterPadded(p, int(reach*d.Blur), gain)
}

// Model is a damage and the prior fitted under it.
type Model struct {
	Damage
	// Prior has a Gain of zero if nothing stands above the noise.
	Prior spectrum.PowerLaw
	// Observed is the damaged image's spectrum.
	Observed *spectrum.Rings
}

// Fit estimates the clean image's spectrum as (observed power − σ²)/B², and fits
// a power law to it. Noise must be positive.
func Fit(damaged plane.Plane, d Damage) Model {
	// Dividing by a smaller gain than this would mostly amplify sampling error.
	const weakestTransfer = 0.3
	// A window would fit the prior to the middle alone, and the filter serves the whole.
	whole := damaged.Pad(0, 0, fourier.SmoothSize(damaged.W), fourier.SmoothSize(damaged.H))
	m := Model{Damage: d, Observed: spectrum.Measure(whole, false).Rings()}
	frequency, power := m.Observed.Curve()
	for i, f := range frequency {
		gain := d.Transfer(f)
		if gain > weakestTransfer {
			power[i] = (power[i] - d.Noise*d.Noise) / (gain * gain)
		} else {
			power[i] = 0
		}
	}
	if prior, err := spectrum.FitPowerLaw(frequency, power, FitLow, FitHigh); err == nil {
		m.Prior = prior
	}
	return m
}

// Gain returns the Wiener filter at frequency f. The mean passes unchanged.
func (m Model) Gain(f float64) float64 {
	if f == 0 {
		return 1
	}
	// A rising law is not extrapolated: beyond the fit it would promise power that is not there.
	ceiling := m.Prior.At(min(f, FitHigh))
	signal := min(m.Prior.At(f), ceiling)
	blur := m.Transfer(f)
	return blur * signal / (blur*blur*signal + m.Noise*m.Noise)
}

// Restore applies the Wiener filter.
func (m Model) Restore(damaged plane.Plane) plane.Plane { return m.Filter(damaged, m.Gain) }
