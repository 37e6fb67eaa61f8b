package wave

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"peel/models/numeric/vector"
	"peel/models/statistics/stats"
)

func tone(hertz float64, rate int) []float32 {
	x := make([]float32, rate/2)
	for i := range x {
		x[i] = float32(math.Sin(2 * math.Pi * hertz * float64(i) / float64(rate)))
	}
	return x
}

// departure returns the largest difference between x and gain times a tone, away from the ends.
func departure(x []float32, hertz float64, gain float32) float32 {
	x = slices.Clone(x[:Rate*2/5])
	vector.AddScaled(x, tone(hertz, Rate), -gain)
	return vector.MaxAbs(x[Rate/10:])
}

func TestResamplingKeepsTheBandAndRemovesAliases(t *testing.T) {
	for _, rate := range []int{8000, 11025, 22050, 44100, 44101, 48000, 192000} {
		for _, hertz := range []float64{100, 0.39 * float64(min(rate, Rate))} {
			resampled := Resample(tone(hertz, rate), rate)
			worst := departure(resampled, hertz, 1)
			if worst > 2e-3 {
				t.Errorf("%g Hz from a rate of %d is wrong by %g", hertz, rate, worst)
			}
		}
		for hertz := 8050.0; hertz < float64(rate)/2; hertz *= 1.3 {
			resampled := Resample(tone(hertz, rate), rate)
			worst := departure(resampled, hertz, 0)
			if worst > 1e-3 {
				t.Errorf("%g Hz from a rate of %d leaves an alias of %g", hertz, rate, worst)
			}
		}
	}
}

func TestBandPassKeepsOnlyItsBand(t *testing.T) {
	for hertz, gain := range map[float64]float32{30: 0, 100: 0.5, 200: 1, 5900: 1, 6100: 0} {
		filtered := BandPass(tone(hertz, Rate), 100, 6000)
		worst := departure(filtered, hertz, gain)
		if worst > 1e-3 {
			t.Errorf("%g Hz is %g away from a gain of %g", hertz, worst, gain)
		}
	}
}

func TestLevelEvensOutLoudness(t *testing.T) {
	x := tone(1000, Rate)
	vector.Scale(x[Rate/4:], x[Rate/4:], 1.0/3)
	// At unit variance the halves have powers of 1.8 and 0.2.
	for start, power := range map[int]float64{Rate / 10: 1.8, Rate / 3: 0.2} {
		got := stats.RMS(Level(x)[start:][:Rate/10])
		want := math.Sqrt(power / (power + 0.01))
		if math.Abs(got-want) > 0.002 {
			t.Errorf("the RMS is %.4f, want %.4f", got, want)
		}
	}
}

func TestAGammatoneHasTheEarsBandwidthAndASlowDecay(t *testing.T) {
	for _, hertz := range []float64{600, 1500, 4000} {
		x := Gammatone(hertz, 512)
		forwards := Describe(x)
		slices.Reverse(x)
		backwards := Describe(x)
		// Its energy is a gamma distribution of shape 7, whose quantiles are these.
		const asymmetry = (11.8424 - 6.6696) / (6.6696 - 3.2853)
		if math.Abs(forwards.Centre-hertz) > 16 || math.Abs(forwards.Bandwidth/ERB(hertz)-1) > 0.02 {
			t.Errorf("%g Hz: centre %g, bandwidth %g", hertz, forwards.Centre, forwards.Bandwidth)
		}
		if math.Abs(forwards.Asymmetry-asymmetry) > 0.01 || math.Abs(backwards.Asymmetry-1/asymmetry) > 0.01 {
			t.Errorf("%g Hz: asymmetries %g and %g", hertz, forwards.Asymmetry, backwards.Asymmetry)
		}
	}
}

func ExampleDescribe() {
	shape := Describe(Gammatone(1000, 512))
	fmt.Printf("%.0f Hz, %.0f Hz wide\n", shape.Centre, shape.Bandwidth)
	// Output: 1000 Hz, 133 Hz wide
}
