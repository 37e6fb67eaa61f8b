package opponent

import (
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// evenOf draws display values for each channel, and splits them.
func evenOf(value func() float64) (display [3]plane.Plane, lightness plane.Plane, chroma Chroma) {
	var rgb [3]plane.Plane
	for i := range rgb {
		display[i] = plane.FromFunc(64, 64, func(int, int) float64 { return value() })
		rgb[i] = plane.Display.Decode(display[i])
	}
	linear := plane.New(64, 64)
	combine(linear.Pix, luminance, [3][]float32{rgb[0].Pix, rgb[1].Pix, rgb[2].Pix})
	lightness = plane.Display.Encode(linear)
	return display, lightness, SplitEven(lightness, rgb)
}

func TestEveryColourComesBackFromEvenUnits(t *testing.T) {
	rng := random.New(1, "colours")
	display, lightness, chroma := evenOf(func() float64 { return min(max(2*rng.Float64()-0.5, 0), 1) })
	for i, channel := range JoinEven(lightness, chroma) {
		miss := math.Sqrt(stats.MeanSquaredError(channel.Pix, display[i].Pix))
		if !(miss < 1e-4) {
			t.Errorf("channel %d is off by %g", i, miss)
		}
	}
}

func TestNoiseHasOneSizeInEvenUnits(t *testing.T) {
	const deviation = 0.01
	rng := random.New(1, "noise")
	for _, grey := range []float64{0.1, 0.5, 0.9} {
		_, _, chroma := evenOf(func() float64 { return grey + deviation*rng.NormFloat64() })
		for axis, p := range chroma {
			ratio := stats.RMS(p.Pix) / deviation
			if math.Abs(ratio-1) > 0.1 {
				t.Errorf("at lightness %g, axis %d has %.2f of the noise", grey, axis, ratio)
			}
		}
	}
}
