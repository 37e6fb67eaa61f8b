package gsm

import (
	"fmt"
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func mixture(side int) plane.Plane {
	rng := random.New(1, "mixture")
	return plane.FromFunc(side, side, func(x, y int) float64 {
		return math.Exp(2*math.Sin(float64(x)/40)*math.Sin(float64(y)/40)) * rng.NormFloat64()
	})
}

// Dividing by an estimate from n = 48 Gaussian neighbours leaves Student's t,
// whose kurtosis is 3 + 6/(n − 4).
func Example() {
	subband := mixture(512)
	quotient := Divide(subband, Window{Radius: 3, Spacing: 1}.Deviation(subband, 3), 1)
	fmt.Printf(
		"heavy tails before: %t; kurtosis after: %.0f\n",
		stats.Describe(subband.Pix).Kurtosis > 10,
		stats.Describe(quotient.Pix).Kurtosis,
	)
	// Output: heavy tails before: true; kurtosis after: 3
}

func TestDeviationAndQuotientFollowTheFormula(t *testing.T) {
	const border, strength = 9, 0.5
	subband := mixture(30)
	for _, w := range []Window{{1, 1, true}, {2, 4, false}, {3, 3, false}} {
		deviation := w.Deviation(subband, border)
		quotient := Divide(subband, deviation, strength)
		for i, got := range quotient.Pix {
			x, y := border+i%quotient.W, border+i/quotient.W
			var neighbours []float32
			for dy := -w.Radius; dy <= w.Radius; dy++ {
				for dx := -w.Radius; dx <= w.Radius; dx++ {
					if w.Centre || dx != 0 || dy != 0 {
						neighbours = append(neighbours, subband.At(x+dx*w.Spacing, y+dy*w.Spacing))
					}
				}
			}
			want := float64(subband.At(x, y)) / math.Pow(math.Hypot(stats.RMS(neighbours), Floor), strength)
			if math.Abs(float64(got)-want) > 1e-5 {
				t.Fatalf("%+v gives %g at (%d, %d), want %g", w, got, x, y, want)
			}
		}
	}
}
