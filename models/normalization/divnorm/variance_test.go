package divnorm

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
)

// drawn returns samples whose variance follows a known model.
func drawn(truth Model, n int) Samples {
	rng := random.New(1, "drawn")
	squaredNormal := func() float32 { return float32(math.Pow(rng.NormFloat64(), 2)) }
	s := Samples{Features: matrix.New(len(truth.Weights), n), Squares: make([]float32, n)}
	for i := range s.Features.Data {
		s.Features.Data[i] = squaredNormal()
	}
	for i, v := range truth.Variances(s.Features) {
		s.Squares[i] = v * squaredNormal()
	}
	return s
}

func ExampleSamples_Fit() {
	samples := drawn(Model{Weights: []float64{0.8, 0.3, 0}, Constant: 0.1}, 100_000)
	m, _ := samples.Fit(context.Background(), Uniform(3, 0.01, 1), 100)
	fmt.Printf("w = %.1f, σ² = %.1f\n", m.Weights, m.Constant)
	// Output: w = [0.8 0.3 0.0], σ² = 0.1
}

func TestEveryStepLowersTheCostUntilTheRatioIsOne(t *testing.T) {
	truth := Model{Weights: []float64{2, 0, 0.5, 0.1}, Constant: 0.02}
	samples := drawn(truth, 9001)
	m := Uniform(4, 0.01, 0.0004)
	before, _ := samples.Cost(m)
	for step := range 100 {
		m = samples.Step(m)
		cost, _ := samples.Cost(m)
		if cost > before+1e-6 {
			t.Fatalf("step %d raised the cost from %g to %g", step, before, cost)
		}
		before = cost
	}
	_, ratio := samples.Cost(m)
	if math.Abs(ratio-1) > 1e-3 {
		t.Errorf("mean(y/v) = %g", ratio)
	}
}

func TestSilentSamplesGiveAFiniteModel(t *testing.T) {
	samples := Samples{Features: matrix.New(2, 100), Squares: make([]float32, 100)}
	m, _ := samples.Fit(t.Context(), Uniform(2, 1, 1), 20)
	cost, _ := samples.Cost(m)
	if math.IsNaN(cost) || math.IsInf(cost, 0) {
		t.Errorf("%+v costs %g", m, cost)
	}
}

func TestFitStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	m := Uniform(1, 1, 1)
	_, err := drawn(m, 10).Fit(ctx, m, math.MaxInt)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
