package waterfill

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"peel/models/numeric/random"
)

func ExampleFill() {
	snr := []float64{100, 10, 1, 0.1, 0.01}
	weights := []float64{1, 1, 1, 1, 1}
	power, level := Fill(snr, weights, 3)
	fmt.Printf("level %.4f, powers %.3f\n", level, power)
	// Output: level 9.9705, powers [8.136 5.167 1.697 0.000 0.000]
}

func totalBits(snr, weights, power []float64) (bits float64) {
	for i, p := range power {
		bits += weights[i] * Bits(snr[i], p)
	}
	return bits
}

func TestANumericalOptimiserFindsTheSamePowers(t *testing.T) {
	snr := []float64{100, 10, 1, 0.1, 0.01}
	weights := []float64{1, 1, 1, 1, 1}
	// spread turns any numbers into powers that spend the budget.
	spread := func(roots []float64) []float64 {
		power := floats.MulTo(make([]float64, len(roots)), roots, roots)
		floats.Scale(15/floats.Sum(power), power)
		return power
	}
	loss := func(x []float64) float64 { return -totalBits(snr, weights, spread(x)) }
	found, err := optimize.Minimize(optimize.Problem{Func: loss}, weights, nil, &optimize.NelderMead{})
	if err != nil {
		t.Fatal(err)
	}
	want := spread(found.X)
	got, _ := Fill(snr, weights, 3)
	if floats.Distance(got, want, math.Inf(1)) > 1e-3 {
		t.Errorf("the closed form gives %v, and the optimiser %v", got, want)
	}
}

func TestTheBudgetIsSpentAndNoTransferOfPowerHelps(t *testing.T) {
	rng := random.New(1, "channels")
	for range 200 {
		n := 2 + rng.IntN(8)
		budget := math.Exp(2 * rng.NormFloat64())
		snr := make([]float64, n)
		weights := make([]float64, n)
		for i := range snr {
			snr[i] = math.Exp(3 * rng.NormFloat64())
			weights[i] = 0.1 + rng.Float64()
		}
		power, _ := Fill(snr, weights, budget)
		mean := floats.Dot(power, weights) / floats.Sum(weights)
		if math.Abs(mean/budget-1) > 1e-6 {
			t.Fatalf("spent %g of %g", mean, budget)
		}

		from := rng.IntN(n)
		to := rng.IntN(n)
		amount := 0.1 * rng.Float64() * power[from]
		moved := slices.Clone(power)
		moved[from] -= amount
		moved[to] += amount * weights[from] / weights[to]
		gain := totalBits(snr, weights, moved) - totalBits(snr, weights, power)
		if gain > 1e-12 {
			t.Fatalf("moving power from %d to %d of %v gains %g bits", from, to, snr, gain)
		}
	}
}

func TestCleanChannelsAreWhitened(t *testing.T) {
	power, _ := Fill([]float64{1e12, 1e10, 1e8}, []float64{1, 2, 3}, 7)
	if !floats.EqualApprox(power, []float64{7, 7, 7}, 1e-5) {
		t.Errorf("powers are %v, want all 7", power)
	}
}
