package spectrum_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

func Example() {
	noise := spectrum.WhiteNoise(random.New(1, "example"), 512, 512)
	clouds := spectrum.Colour(spectrum.Forward(noise), 2)
	law, _ := spectrum.Measure(clouds, true).Rings().Fit()
	fmt.Printf("α ≈ %.0f\n", law.Alpha)
	// Output: α ≈ 2
}

func TestTheSlopeOfSyntheticNoiseIsUnbiased(t *testing.T) {
	const samples = 16
	for alpha := range 4 {
		var mean float64
		for seed := range uint64(samples) {
			white := spectrum.WhiteNoise(random.New(seed, "slope"), 451, 300)
			sample := spectrum.Colour(spectrum.Forward(white), float64(alpha))
			law, err := spectrum.Measure(sample, true).Rings().Fit()
			if err != nil {
				t.Fatal(err)
			}
			mean += law.Alpha / samples
		}
		if math.Abs(mean-float64(alpha)) > 0.05 {
			t.Errorf("α = %d measures %.3f", alpha, mean)
		}
	}
}

func TestWhiteNoiseHasItsVarianceAtEveryFrequency(t *testing.T) {
	for _, windowed := range []bool{false, true} {
		white := spectrum.WhiteNoise(random.New(1, "white"), 257, 499)
		_, power := spectrum.Measure(white, windowed).Rings().Curve()
		top := power[len(power)-4:]
		if slices.Min(top) < 0.93 || slices.Max(top) > 1.07 {
			t.Errorf("windowed %t: %v", windowed, top)
		}
	}
}

func TestRandomPhasesKeepEveryAmplitude(t *testing.T) {
	p := plane.FromFunc(31, 20, func(x, y int) float64 { return float64(x*y%7) + 1 })
	scrambled := spectrum.RandomPhases(random.New(1, "phases"), p)
	want := spectrum.Forward(p).Power().Data
	got := spectrum.Forward(scrambled).Power().Data
	for i := range want {
		if math.Abs(math.Sqrt(float64(got[i]))-math.Sqrt(float64(want[i]))) > 0.01 {
			t.Fatalf("power %d is %g, want %g", i, got[i], want[i])
		}
	}
}

func TestStripesLeaningLeftAre45DegreesAnticlockwise(t *testing.T) {
	stripes := plane.FromFunc(128, 128, func(x, y int) float64 { return math.Cos(2 * math.Pi * float64(x-y) / 16) })
	power := spectrum.Measure(stripes, true).ByOrientation(0, 4)
	if slices.Index(power, slices.Max(power)) != 1 {
		t.Errorf("got %v", power)
	}
}
