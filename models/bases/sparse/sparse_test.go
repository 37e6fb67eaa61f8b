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
	rng, c := random.New(1, "signals"), matrix.New(count, atoms.Rows)
	for i := range 3 * count {
		c.Set(i/3, rng.IntN(atoms.Rows), float32(3*rng.NormFloat64()))
	}
	return matrix.Product(c, atoms)
}

func TestShrinkageFindsTheMinimum(t *testing.T) {
	rng := random.New(1, "shrinkage")
	for _, p := range []float64{0.5, 0.8, 0.995, 1, 1.005, 1.5, 1.995, 2} {
		tau, v := 0.02+rng.Float64(), make([]float32, 600)
		random.FillNormal(rng, v, 1.5)
		c := slices.Clone(v)
		Shrinkage(tau, p)(c)
		for i := 0; i < len(v); i += 10 {
			cost := func(c float64) float64 { return math.Pow(c-float64(v[i]), 2)/2 + tau*math.Pow(math.Abs(c), p) }
			for k := range 201 {
				other := float64(v[i]) * float64(k) / 200
				if !(cost(float64(c[i])) < cost(other)+1e-4) {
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
		code, _ := Encode(t.Context(), sparseSignals(300, atoms), atoms, Penalty{lambda, 1})
		for i, match := range matrix.Product(code.Residual, atoms.T()).Data {
			c, excess := float64(code.Coefficients.Data[i]), math.Abs(float64(match))-lambda/2.0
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
	x, penalty := sparseSignals(5, atoms), Penalty{1, 2}
	gram := matrix.Identity(12)
	matrix.Gemm(gram, 1, atoms, atoms.T(), 1)
	var want mat.Dense
	if err := want.Solve(gram.Dense(), matrix.Product(atoms, x.T()).Dense()); err != nil {
		t.Fatal(err)
	}
	code, _ := Encode(t.Context(), x, atoms, penalty)
	if !mat.EqualApprox(code.Coefficients.Dense(), want.T(), 1e-3) || code.Active() != 12 {
		t.Error("the coefficients differ")
	}
	if cost, want := penalty.Cost(code.Coefficients.Data), math.Pow(mat.Norm(&want, 2), 2); math.Abs(cost/want-1) > 1e-3 {
		t.Errorf("the cost is %v, want %v", cost, want)
	}
}

func TestLearnRecoversAnOvercompleteDictionary(t *testing.T) {
	truth := RandomAtoms(random.New(1, "truth"), 30, 20)
	x, start := sparseSignals(5000, truth), RandomAtoms(random.New(1, "start"), 30, 20)
	found := func(p float64) (count int) {
		atoms, _ := Learn(t.Context(), x, start, Penalty{1, p}, nil)
		cosines := matrix.Product(truth, atoms.T())
		vector.Abs(cosines.Data, cosines.Data)
		for i := range cosines.Rows {
			if slices.Max(cosines.Row(i)) > 0.98 {
				count++
			}
		}
		return count
	}
	sparse, dense := found(1), found(2)
	if sparse < 28 || dense > 0 {
		t.Errorf("of 30 atoms, p = 1 found %d and p = 2 found %d", sparse, dense)
	}
}

func TestLearnStopsWhenCancelled(t *testing.T) {
	atoms := RandomAtoms(random.New(1, "atoms"), 8, 6)
	ctx, cancel := context.WithCancel(t.Context())
	steps := 0
	_, err := Learn(ctx, sparseSignals(50, atoms), atoms, Penalty{1, 1}, func(int, matrix.Matrix, Code) {
		steps++
		cancel()
	})
	if steps != 1 || !errors.Is(err, context.Canceled) {
		t.Errorf("took %d steps: %v", steps, err)
	}
}

func ExampleEncode() {
	// Three atoms in the plane. The patch lies along the third, which takes it all.
	atoms := matrix.View(3, 2, []float32{1, 0, 0, 1, 0.6, 0.8})
	code, _ := Encode(context.Background(), matrix.View(1, 2, []float32{3, 4}), atoms, Penalty{Lambda: 1, P: 1})
	fmt.Printf("%v active, weight %.1f\n", code.Active(), code.Coefficients.At(0, 2))
	// Output: 1 active, weight 4.5
}
