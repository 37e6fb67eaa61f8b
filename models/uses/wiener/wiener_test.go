package wiener

import (
	"fmt"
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
		m := Fit(damaged, d)
		if math.Abs(m.Prior.Alpha-2) > 0.15 {
			t.Errorf("%v: α = %g, want 2", d, m.Prior.Alpha)
		}
		best := stats.MeanSquaredError(m.Restore(damaged).Pix, pink.Pix)
		for _, factor := range []float64{0.5, 2} {
			wrong := m
			wrong.Noise *= factor
			e := stats.MeanSquaredError(wrong.Restore(damaged).Pix, pink.Pix)
			if e < best {
				t.Errorf("%v: assuming %g times the noise gives %g, below %g", d, factor, e, best)
			}
		}
	}
}

func TestNoiseAloneIsRemoved(t *testing.T) {
	_, white := pinkAndWhite()
	m := Fit(white, Damage{Noise: 1})
	left := stats.RMS(m.Restore(white).Pix)
	if left > 0.1 {
		t.Errorf("%g of the noise is left", left)
	}
}

func ExampleModel_Gain() {
	// Signal and noise have equal power at 0.1 cycle/pixel.
	m := Model{Damage: Damage{Noise: 0.1}, Prior: spectrum.PowerLaw{Gain: 1e-4, Alpha: 2}}
	fmt.Printf("%.2f %.2f %.2f\n", m.Gain(0.01), m.Gain(0.1), m.Gain(0.5))
	// Output: 0.99 0.50 0.04
}
