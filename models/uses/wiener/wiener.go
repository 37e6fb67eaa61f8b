// Package wiener restores a blurred, noisy image under a Gaussian prior with
// spectrum S. The posterior mean is a linear filter (Wiener 1949):
//
//	W(f) = B(f)·S(f) / (B(f)²·S(f) + σ²)
//
// for a blur B and white noise of deviation σ. S is measured, ring by
// ring, on the degraded image itself.
package wiener

import (
	"context"
	"image"
	"math"

	"peel/models/numeric/curve"
	"peel/models/numeric/fourier"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// The power law is fitted between these frequencies, where a photo's power is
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
	return spectrum.FilterPadded(p, int(reach*d.Blur), gain)
}

// reach is the width of that mirrored margin, in blur deviations.
const reach = 12

// mirrored returns p in the middle of a size that is quick, and at least w×h.
func mirrored(p plane.Plane, w, h int) plane.Plane {
	w, h = fourier.SmoothSize(w), fourier.SmoothSize(h)
	return p.Pad((w-p.W)/2, (h-p.H)/2, w, h)
}

// Model is a damage and the prior measured under it.
type Model struct {
	Damage
	// Law sums the prior up as a power law. Its Gain is zero if nothing stands above the noise.
	Law spectrum.PowerLaw
	// Observed is the damaged image's spectrum.
	Observed *spectrum.Rings

	// logFrequency and logPower are the prior at each ring.
	logFrequency []float64
	logPower     []float64
}

// Fit estimates the clean image's spectrum as (observed power − σ²)/B² in each ring. Noise must be positive.
func Fit(ctx context.Context, damaged plane.Plane, d Damage) (Model, error) {
	const (
		// A ring's power is discounted by this many standard errors, so that chance is not taken for signal.
		doubt = 1
		// Where the blur's gain is weak, dividing by it amplifies that error, and more is asked.
		weak      = 0.3
		weakDoubt = 4
		weakest   = 1e-4
		// Where none is found, the prior is this share of the noise.
		trace = 1e-4
	)
	observed, err := observe(ctx, damaged)
	if err != nil {
		return Model{}, err
	}
	m := Model{Damage: d, Observed: observed}

	samples := float64(len(damaged.Pix))
	noise := d.Noise * d.Noise
	frequency, power := m.Observed.Curve()
	clean := make([]float64, len(power))
	for i, f := range frequency {
		const ringArea = 0.55 // of half a quarter-octave ring, over f²
		chance := noise / math.Sqrt(max(samples*ringArea*f*f, 1))
		excess := power[i] - noise
		gain := d.Transfer(f)
		if gain < weak && (excess < weakDoubt*chance || gain < weakest) {
			break
		}
		// B² falls steeply across a ring, so its mean there exceeds its value in the middle.
		const halfWidth = math.Ln2 / 8
		fall := max(-4*halfWidth*math.Log(gain), 1e-9)
		passed := gain * gain * math.Sinh(fall) / fall
		clean[i] = excess / passed
		signal := max(excess-doubt*chance, trace*noise) / passed
		m.logFrequency = append(m.logFrequency, math.Log(f))
		m.logPower = append(m.logPower, math.Log(signal))
	}
	m.Law, _ = spectrum.FitPowerLaw(frequency, clean, FitLow, FitHigh) // It fails only to the zero law.
	return m, nil
}

// observe measures an image's spectrum. A large one is taken in tiles, which bounds the memory and each wait.
func observe(ctx context.Context, p plane.Plane) (*spectrum.Rings, error) {
	const mostSide = 1024
	across, down := (p.W+mostSide-1)/mostSide, (p.H+mostSide-1)/mostSide
	rings := new(spectrum.Rings)
	for i := 0; i < across*down && ctx.Err() == nil; i++ {
		x, y := i%across, i/across
		tile := p.Crop(image.Rect(x*p.W/across, y*p.H/down, (x+1)*p.W/across, (y+1)*p.H/down))
		// The step between opposite borders would pass for detail, and a window alone would favour the
		// middle. A window over the tile and its mirror images does neither.
		doubled := mirrored(tile, 2*tile.W, 2*tile.H)
		rings.Merge(spectrum.Measure(doubled, true).Rings())
	}
	return rings, ctx.Err()
}

// Prior returns S at a positive frequency. Beyond the last ring it falls as the law does, and never rises.
func (m Model) Prior(f float64) float64 {
	if len(m.logFrequency) == 0 {
		return 0
	}
	at := math.Log(f)
	beyond := max(at-m.logFrequency[len(m.logFrequency)-1], 0)
	return math.Exp(curve.Between(m.logFrequency, m.logPower, at) - max(m.Law.Alpha, 0)*beyond)
}

// Gain returns the Wiener filter at frequency f. The mean passes unchanged.
func (m Model) Gain(f float64) float64 {
	if f == 0 {
		return 1
	}
	signal := m.Prior(f)
	blur := m.Transfer(f)
	return blur * signal / (blur*blur*signal + m.Noise*m.Noise)
}

// Restore applies the Wiener filter. That reaches far, so the step between opposite borders is first taken
// out as a smooth image. It has no curvature, so any round filter would leave it as it is.
func (m Model) Restore(ctx context.Context, damaged plane.Plane) (plane.Plane, error) {
	const leastMargin = 16
	margin := max(int(reach*m.Blur), leastMargin)
	padded := mirrored(damaged, damaged.W+2*margin, damaged.H+2*margin)
	periodic := spectrum.Periodic(padded)
	if err := ctx.Err(); err != nil {
		return plane.Plane{}, err
	}
	transform := spectrum.Forward(periodic)
	gains := spectrum.RadialGains(padded.W, padded.H, func(f float64) float64 { return m.Gain(f) - 1 })
	if err := ctx.Err(); err != nil {
		return plane.Plane{}, err
	}
	vector.Add(padded.Pix, padded.Pix, transform.Filter(gains).Pix)
	return padded.Centre(damaged.W, damaged.H), nil
}
