package wiener

import (
	"context"
	"fmt"
	"image"
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func pinkAndWhite() (pink, white plane.Plane) {
	rng := random.New(1, "wiener")
	source := spectrum.WhiteNoise(rng, 512, 512)
	pink = spectrum.Colour(spectrum.Forward(source), 2)
	white = spectrum.WhiteNoise(rng, 512, 512)
	return pink, white
}

// Only a cancellation can make these two fail.

func fit(damaged plane.Plane, d Damage) Model {
	m, _ := Fit(context.Background(), damaged, d)
	return m
}

func restore(m Model, damaged plane.Plane) plane.Plane {
	restored, _ := m.Restore(context.Background(), damaged)
	return restored
}

func TestALargeImageHasTheSpectrumOfAllItsTiles(t *testing.T) {
	// Only the last of three tiles holds anything.
	wide := plane.New(2100, 64)
	wide.Paste(spectrum.WhiteNoise(random.New(1, "tiles"), 700, 64), image.Pt(1400, 0))
	_, power := fit(wide, Damage{Noise: 1}).Observed.Curve()
	if math.Abs(3*power[len(power)-1]-1) > 0.05 {
		t.Errorf("the power is %g, want a third", power[len(power)-1])
	}
}

func TestBlurSpreadsAPointByItsDeviation(t *testing.T) {
	point := plane.New(65, 65)
	point.Set(32, 32, 1)
	blurred := Damage{Blur: 2}.Apply(point, plane.New(65, 65))
	for x := range 8 {
		want := math.Exp(-float64(x*x)/8) / (8 * math.Pi)
		if math.Abs(float64(blurred.At(32+x, 32))-want) > 1e-5 {
			t.Errorf("%d pixels out: %g, want %g", x, blurred.At(32+x, 32), want)
		}
	}
}

// On a Gaussian image with a power-law spectrum the prior is exact, so no other setting should do better.
func TestTheFitRecoversThePriorAndNoOtherFilterBeatsIt(t *testing.T) {
	pink, white := pinkAndWhite()
	for _, d := range []Damage{{0, 0.5}, {1.5, 0.1}} {
		damaged := d.Apply(pink, white)
		m := fit(damaged, d)
		if math.Abs(m.Law.Alpha-2) > 0.15 {
			t.Errorf("%v: α = %g, want 2", d, m.Law.Alpha)
		}
		best := stats.MeanSquaredError(restore(m, damaged).Pix, pink.Pix)
		for _, factor := range []float64{0.5, 2} {
			wrong := m
			wrong.Noise *= factor
			e := stats.MeanSquaredError(restore(wrong, damaged).Pix, pink.Pix)
			if e < best {
				t.Errorf("%v: assuming %g times the noise gives %g, below %g", d, factor, e, best)
			}
		}
	}
}

func TestNoiseAloneIsRemoved(t *testing.T) {
	_, white := pinkAndWhite()
	m := fit(white, Damage{Noise: 1})
	left := stats.RMS(restore(m, white).Pix)
	if left > 0.1 {
		t.Errorf("%g of the noise is left", left)
	}
}

// A smooth ramp has few frequencies, but its opposite borders differ.
func TestARampIsRestoredAlmostExactly(t *testing.T) {
	ramp := plane.FromFunc(300, 201, func(x, y int) float64 { return float64(x+2*y) / 700 })
	white := spectrum.WhiteNoise(random.New(1, "ramp"), ramp.W, ramp.H)
	for _, d := range []Damage{{0, 0.1}, {4, 0.1}} {
		damaged := d.Apply(ramp, white)
		left := math.Sqrt(stats.MeanSquaredError(restore(fit(damaged, d), damaged).Pix, ramp.Pix))
		if left > d.Noise/10 {
			t.Errorf("%v: the error is %g", d, left)
		}
	}
}

// No power law fits a spectrum that is flat and then falls. The best filter's error is the mean of S·σ²/(S + σ²).
func TestACurvedSpectrumGetsTheBestFilter(t *testing.T) {
	const deviation = 0.3
	texture := Damage{Blur: 1.5}
	source := spectrum.WhiteNoise(random.New(2, "curved"), 512, 512)
	_, white := pinkAndWhite()
	clean := texture.Filter(source, texture.Transfer)
	least := plane.FromFunc(512, 512, func(x, y int) float64 {
		gain := texture.Transfer(math.Hypot(float64(x-256), float64(y-256)) / 512)
		return 1 / (1/(gain*gain) + 1/(deviation*deviation))
	})
	d := Damage{Noise: deviation}
	noisy := d.Apply(clean, white)
	ratio := stats.MeanSquaredError(restore(fit(noisy, d), noisy).Pix, clean.Pix) / stats.Mean(least.Pix)
	if math.Abs(ratio-1) > 0.04 {
		t.Errorf("the error is %.3f times the least", ratio)
	}
}

func ExampleModel_Gain() {
	// Signal and noise have equal power at every frequency.
	rng := random.New(1, "example")
	d := Damage{Noise: 1}
	noisy := d.Apply(spectrum.WhiteNoise(rng, 512, 512), spectrum.WhiteNoise(rng, 512, 512))
	m, _ := Fit(context.Background(), noisy, d)
	fmt.Printf("%.1f\n", m.Gain(0.3))
	// Output: 0.5
}
