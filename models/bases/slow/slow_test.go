package slow

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/stats"
)

// spinning returns Gaussian pairs in which the first two inputs turn by a
// random angle, so that only z₀² + z₁² lasts, and the third has a correlation of r.
func spinning(r float64) (first, second matrix.Matrix) {
	rng := random.New(1, "spinning")
	first = matrix.New(20_000, 3)
	second = matrix.New(20_000, 3)
	random.FillNormal(rng, first.Data, 1)
	random.FillNormal(rng, second.Data, 0.1)
	for i := range first.Rows {
		sin, cos := math.Sincos(2 * math.Pi * rng.Float64())
		z := stats.Float64s(first.Row(i))
		next := second.Row(i)
		next[0] += float32(z[0]*cos - z[1]*sin)
		next[1] += float32(z[0]*sin + z[1]*cos)
		next[2] = float32(r*z[2] + math.Sqrt(1-r*r)*rng.NormFloat64())
	}
	return first, second
}

func learn(first, second matrix.Matrix, count int) (Units, error) {
	problem, err := NewProblem(context.Background(), first, second)
	if err != nil {
		return Units{}, err
	}
	return problem.Learn(context.Background(), random.New(1, "start"), count, Options{})
}

// A Gaussian input with correlation r has Δ = 2(1 − r), and its square 2(1 − r²).
// Noise of variance 0.01 on the spinning pair gives their energy Δ = 0.02.
func TestDeltasMatchTheirClosedForms(t *testing.T) {
	first, second := spinning(0.8)
	units, err := learn(first, second, 3)
	if err != nil {
		t.Fatal(err)
	}
	before := units.Respond(first).Transposed()
	after := units.Respond(second).Transposed()
	for i, want := range []float64{0.02, 0.4, 0.72} {
		delta := units.Deltas[i]
		if math.Abs(delta/want-1) > 0.1 {
			t.Errorf("unit %d has Δ = %.3f, want %v", i, delta, want)
		}
		measured := stats.MeanSquaredError(before.Row(i), after.Row(i))
		if math.Abs(measured/delta-1) > 0.01 {
			t.Errorf("unit %d has Δ = %.3f, but its responses change by %.3f", i, delta, measured)
		}
		variance := stats.Describe(before.Row(i)).Variance
		if math.Abs(variance-1) > 0.01 {
			t.Errorf("unit %d has a variance of %.3f", i, variance)
		}
	}
}

func TestUnrelatedFramesHaveNothingSlow(t *testing.T) {
	first, _ := spinning(0)
	units, err := learn(first.RowRange(0, 10_000), first.RowRange(10_000, 20_000), 1)
	if err != nil || math.Abs(units.Deltas[0]-2) > 0.2 {
		t.Errorf("Δ = %.2f, %v", units.Deltas, err)
	}
}

func TestFramesThatNeverChangeAreAnError(t *testing.T) {
	first, _ := spinning(0)
	_, err := learn(first, first, 1)
	if !errors.Is(err, ErrDegenerate) {
		t.Errorf("got %v", err)
	}
}

func TestOptionsSetTheSteps(t *testing.T) {
	first, second := spinning(0)
	problem, _ := NewProblem(t.Context(), first, second)
	for steps, want := range map[int]int{0: 20, 3: 3} {
		taken := 0
		options := Options{Steps: steps, Watch: func(int, Units) { taken++ }}
		_, err := problem.Learn(t.Context(), random.New(1, "start"), 1, options)
		if err != nil || taken != want {
			t.Errorf("took %d steps, want %d; %v", taken, want, err)
		}
	}
}

func ExampleProblem_Learn() {
	// When a pair of inputs spins, the slowest feature is the sum of their squares.
	ctx := context.Background()
	first, second := spinning(0)
	problem, _ := NewProblem(ctx, first, second)
	units, _ := problem.Learn(ctx, random.New(1, "start"), 1, Options{})
	q := units.Form(0, 3)
	vector.Abs(q.Data, q.Data)
	fmt.Printf("%.1f %.1f %.1f\n", q.Row(0), q.Row(1), q.Row(2))
	// Output: [0.5 0.0 0.0] [0.0 0.5 0.0] [0.0 0.0 0.0]
}
