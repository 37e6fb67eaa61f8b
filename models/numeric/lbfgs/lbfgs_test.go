package lbfgs

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/optimize/functions"

	"peel/models/statistics/stats"
)

func TestItFindsRosenbrocksMinimum(t *testing.T) {
	valley := functions.ExtendedRosenbrock{}
	f := func(gradient, x []float32) float64 {
		wide := stats.Float64s(x)
		slopes := make([]float64, len(x))
		valley.Grad(slopes, wide)
		for i, slope := range slopes {
			gradient[i] = float32(slope)
		}
		return valley.Func(wide)
	}
	x := []float32{-1.2, 1, 0.5} // With more variables there is a second minimum.
	last := Step{Value: math.Inf(1)}
	for step := range Descend(f, x, Options{Pairs: 5, Evaluations: 120, FirstStep: 1}) {
		if step.Value > last.Value || step.Evaluations > 120 {
			t.Fatalf("%v follows %v", step, last)
		}
		last = step
	}
	for _, v := range x {
		if math.Abs(float64(v)-1) > 1e-3 {
			t.Fatalf("it ended at %v after %v", x, last)
		}
	}
}

// A bowl with five curvatures takes conjugate gradients five steps, and steepest descent thousands.
func TestItLearnsTheCurvatureOfAWideBowl(t *testing.T) {
	f := func(gradient, x []float32) (value float64) {
		for i, v := range x {
			curvature := float32(int(1) << (2 * (i % 5)))
			gradient[i] = curvature * (v - 1)
			value += float64(gradient[i]*(v-1)) / 2
		}
		return value
	}
	var last Step
	for step := range Descend(f, make([]float32, 3*grain+5), Options{Pairs: 10, Evaluations: 40, FirstStep: 1}) {
		last = step
	}
	if last.Value > 1e-4 {
		t.Errorf("it ended at %v", last)
	}
}
