package sparse

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
)

// sparseSignals returns sums of three atoms each.
func sparseSignals(count int, atoms matrix.Matrix) matrix.Matrix {
	rng := random.New(1, "signals")
	c := matrix.New(count, atoms.Rows)
	for i := range 3 * count {
		atom := rng.IntN(atoms.Rows)
		weight := 3 * rng.NormFloat64()
		c.Set(i/3, atom, float32(weight))
	}
	return matrix.Product(c, atoms)
}

func TestShrinkageFindsTheMinimum(t *testing.T) {
	rng := random.New(1, "shrinkage")
	for _, p := range []float64{0.5, 0.8, 0.995, 1, 1.005, 1.5, 1.995, 2} {
		tau := 0.02 + rng.Float64()
		v := make([]float32, 600)
		random.FillNormal(rng, v, 1.5)
		c := slices.Clone(v)
		Shrinkage(tau, p)(c)
		for i := 0; i < len(v); i += 10 {
			cost := func(c float64) float64 {
				miss := c - float64(v[i])
				return miss*miss/2 + tau*math.Pow(math.Abs(c), p)
			}
			least := cost(float64(c[i]))
			for k := range 201 {
				other := float64(v[i]) * float64(k) / 200
				if !(least < cost(other)+1e-4) {
					t.Fatalf("p = %v, τ = %.2f: %v shrank to %v, but %v is better", p, tau, v[i], c[i], other)
				}
			}
		}
	}
}

// At the minimum each atom's match to the residual is at most λ/2, and is
// exactly that, with the coefficient's sign, if the atom is used.
func TestEncodeMeetsTheLassoConditions(t *testing.T) {
	const lambda = 1
	for _, count := range []int{20, 50} {
		atoms := RandomAtoms(random.New(1, "atoms"), count, 24)
		x := sparseSignals(300, atoms)
		code, _ := Encode(t.Context(), x, atoms, Penalty{Lambda: lambda, P: 1})
		matches := matrix.Product(code.Residual, atoms.T())
		for i, match := range matches.Data {
			c := float64(code.Coefficients.Data[i])
			excess := math.Abs(float64(match)) - lambda/2.0
			if c != 0 {
				excess = math.Abs(float64(match) - math.Copysign(lambda/2.0, c))
			}
			if !(excess < 0.02) {
				t.Fatalf("%d atoms: a coefficient of %v leaves a match of %v", count, c, match)
			}
		}
	}
}

func TestASquaredPenaltyGivesRidgeRegression(t *testing.T) {
	atoms := RandomAtoms(random.New(1, "atoms"), 12, 10)
	x := sparseSignals(5, atoms)
	penalty := Penalty{Lambda: 1, P: 2}
	gram := matrix.Identity(12)
	matrix.Gemm(gram, 1, atoms, atoms.T(), 1)
	matches := matrix.Product(atoms, x.T())
	var want mat.Dense
	if err := want.Solve(gram.Dense(), matches.Dense()); err != nil {
		t.Fatal(err)
	}
	code, _ := Encode(t.Context(), x, atoms, penalty)
	if !mat.EqualApprox(code.Coefficients.Dense(), want.T(), 1e-3) || code.Active() != 12 {
		t.Error("the coefficients differ")
	}
	cost := penalty.Cost(code.Coefficients.Data)
	wantCost := math.Pow(mat.Norm(&want, 2), 2)
	if math.Abs(cost/wantCost-1) > 1e-3 {
		t.Errorf("the cost is %v, want %v", cost, wantCost)
	}
}

func TestLearnRecoversAnOvercompleteDictionary(t *testing.T) {
	truth := RandomAtoms(random.New(1, "truth"), 30, 20)
	x := sparseSignals(5000, truth)
	start := RandomAtoms(random.New(1, "start"), 30, 20)
	found := func(p float64) (count int) {
		atoms, _ := Learn(t.Context(), x, start, Penalty{Lambda: 1, P: p}, Options{})
		cosines := matrix.Product(truth, atoms.T())
		vector.Abs(cosines.Data, cosines.Data)
		for i := range cosines.Rows {
			if slices.Max(cosines.Row(i)) > 0.98 {
				count++
			}
		}
		return count
	}
	sparse := found(1)
	dense := found(2)
	if sparse < 28 || dense > 0 {
		t.Errorf("of 30 atoms, p = 1 found %d and p = 2 found %d", sparse, dense)
	}
}

func TestLearnStopsWhenCancelled(t *testing.T) {
	atoms := RandomAtoms(random.New(1, "atoms"), 8, 6)
	ctx, cancel := context.WithCancel(t.Context())
	steps := 0
	watch := func(int, matrix.Matrix, Code) {
		steps++
		cancel()
	}
	x := sparseSignals(50, atoms)
	_, err := Learn(ctx, x, atoms, Penalty{Lambda: 1, P: 1}, Options{Watch: watch})
	if steps != 1 || !errors.Is(err, context.Canceled) {
		t.Errorf("took %d steps: %v", steps, err)
	}
}

func TestEachOptionHasItsDefaultAndAnEffect(t *testing.T) {
	start := RandomAtoms(random.New(1, "atoms"), 8, 6)
	x := sparseSignals(600, start)
	learn := func(options Options) []float32 {
		atoms, _ := Learn(t.Context(), x, start, Penalty{Lambda: 1, P: 1}, options)
		return atoms.Data
	}
	byDefault := learn(Options{})
	asDocumented := learn(Options{Steps: 150, Rate: 0.75, BatchSize: 500, Iterations: 8})
	if !slices.Equal(byDefault, asDocumented) {
		t.Error("the defaults are not those documented")
	}
	for _, options := range []Options{{Steps: 3}, {Rate: 0.1}, {BatchSize: 50}, {Iterations: 2}} {
		if slices.Equal(learn(options), byDefault) {
			t.Errorf("%+v changes nothing", options)
		}
	}
}

func ExampleEncode() {
	// Three atoms in the plane. The patch lies along the third, which takes it all.
	atoms := matrix.View(3, 2, []float32{1, 0, 0, 1, 0.6, 0.8})
	patch := matrix.View(1, 2, []float32{3, 4})
	code, _ := Encode(context.Background(), patch, atoms, Penalty{Lambda: 1, P: 1})
	fmt.Printf("%v active, weight %.1f\n", code.Active(), code.Coefficients.At(0, 2))
	// Output: 1 active, weight 4.5
}
