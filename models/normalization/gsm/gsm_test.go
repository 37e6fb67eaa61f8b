package gsm

import (
	"fmt"
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// mixture returns Gaussian noise whose amplitude changes slowly.
func mixture(side int) plane.Plane {
	rng := random.New(1, "mixture")
	return plane.FromFunc(side, side, func(x, y int) float64 {
		amplitude := math.Exp(2 * math.Sin(float64(x)/40) * math.Sin(float64(y)/40))
		return amplitude * rng.NormFloat64()
	})
}

// Dividing by an estimate from n = 48 Gaussian neighbours leaves Student's t,
// whose kurtosis is 3 + 6/(n − 4).
func Example() {
	subband := mixture(512)
	window := Window{Radius: 3, Spacing: 1}
	quotient := Divide(subband, window.Deviation(subband, 3), 1)
	before := stats.Describe(subband.Pix).Kurtosis
	after := stats.Describe(quotient.Pix).Kurtosis
	fmt.Printf("heavy tails before: %t; kurtosis after: %.0f\n", before > 10, after)
	// Output: heavy tails before: true; kurtosis after: 3
}

// around lists the coefficients in the window around a point.
func (w Window) around(subband plane.Plane, x, y int) (neighbours []float32) {
	for dy := -w.Radius; dy <= w.Radius; dy++ {
		for dx := -w.Radius; dx <= w.Radius; dx++ {
			if w.Centre || dx != 0 || dy != 0 {
				neighbours = append(neighbours, subband.At(x+dx*w.Spacing, y+dy*w.Spacing))
			}
		}
	}
	return neighbours
}

func TestDeviationAndQuotientFollowTheFormula(t *testing.T) {
	const (
		border   = 9
		strength = 0.5
	)
	subband := mixture(30)
	windows := []Window{
		{Radius: 1, Spacing: 1, Centre: true},
		{Radius: 2, Spacing: 4},
		{Radius: 3, Spacing: 3},
	}
	for _, w := range windows {
		quotient := Divide(subband, w.Deviation(subband, border), strength)
		for i, got := range quotient.Pix {
			x := border + i%quotient.W
			y := border + i/quotient.W
			neighbours := w.around(subband, x, y)
			deviation := math.Hypot(stats.RMS(neighbours), Floor)
			want := float64(subband.At(x, y)) / math.Pow(deviation, strength)
			if math.Abs(float64(got)-want) > 1e-5 {
				t.Fatalf("%+v gives %g at (%d, %d), want %g", w, got, x, y, want)
			}
		}
	}
}
