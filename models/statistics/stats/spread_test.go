package stats_test

import (
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/statistics/stats"
)

func TestFitSpreadsRecoversAKnownVariance(t *testing.T) {
	const count = 1_000_000
	axis := stats.Interval{Lo: -0.05, Hi: 0.05}
	for _, want := range []stats.SpreadFit{{Weight: 0.8, Sigma: 0.01}, {Sigma: 0.02}} {
		rng := random.New(1, "bow-tie")
		x := make([]float32, count)
		y := make([]float32, count)
		for i := range count {
			x[i] = float32(0.02 * rng.NormFloat64())
			y[i] = float32(want.At(float64(x[i])) * rng.NormFloat64())
		}
		joint := stats.NewJoint(x, y, axis, axis, 41)
		got := joint.FitSpreads()
		if math.Abs(got.Weight-want.Weight) > 0.02 || math.Abs(got.Sigma/want.Sigma-1) > 0.015 || got.Miss > 1.06 {
			t.Errorf("fitted %+v, want %+v", got, want)
		}

		waist := joint.Columns[20].Counts[20]
		smoothed := joint.Smoothed().Columns[20].Counts[20]
		if math.Abs(smoothed/waist-1) > 0.1 {
			t.Errorf("smoothing takes the waist's peak from %g to %g", waist, smoothed)
		}
	}
}
