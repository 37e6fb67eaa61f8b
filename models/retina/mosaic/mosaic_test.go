package mosaic

import (
	"context"
	"fmt"
	"math"
	"sync"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
)

var testPatch = sync.OnceValue(func() *Patch {
	patch, err := NewPatch(context.Background(), random.New(1, "patch"))
	if err != nil {
		panic(err)
	}
	return patch
})

func Example() {
	patch, _ := NewPatch(context.Background(), random.New(1, "patch"))
	circuit := Circuit{Patch: patch, ConeNoise: 0.1, Power: 10}
	cells := circuit.Synthetic(0.6, 0.3)
	circuit.Weight = SquaredWeight(cells)
	best := circuit.Allocate()
	closest := Closest(circuit.Optimum(best), cells)
	efficiency := circuit.Respond(cells).Bits() / best.Bits
	fmt.Printf("efficiency %.1f, explained %.1f\n", efficiency, Explained(cells, closest))
	// Output: efficiency 0.9, explained 0.7
}

func symmetric(m mat.Matrix) *mat.SymDense {
	n, _ := m.Dims()
	return mat.NewSymDense(n, mat.DenseCopyOf(m).RawMatrix().Data)
}

func TestTheModesAreThoseOfAFullDecomposition(t *testing.T) {
	covariance := symmetric(testPatch().covariance.Dense())
	want, _, err := pca.Eigen(covariance)
	if err != nil {
		t.Fatal(err)
	}
	for i, v := range testPatch().Variances {
		if math.Abs(v/want[i]-1) > 0.005 {
			t.Errorf("eigenvalue %d is %g, want %g", i, v, want[i])
		}
	}
}

func TestEveryRotationOfTheOptimumHasItsBitsAndKeepsItsBudgets(t *testing.T) {
	rng := random.New(1, "settings")
	for trial := range 12 {
		c := Circuit{
			Patch:     testPatch(),
			ConeNoise: math.Pow(10, -3*rng.Float64()),
			Power:     math.Pow(10, 2*rng.Float64()),
			Weight:    math.Inf(1),
		}
		cells := c.Synthetic(0.9*rng.Float64(), 0.6*rng.Float64())
		if trial%3 > 0 {
			c.Weight = SquaredWeight(cells)
		}
		best := c.Allocate()
		closest := Closest(c.Optimum(best), cells)
		w := c.Rotate(closest, rng.Float64())

		bits := c.Respond(w).Bits()
		if math.Abs(bits-best.Bits) > 0.01 {
			t.Errorf("trial %d: %.3f bits, want %.3f", trial, bits, best.Bits)
		}
		power := vector.Dot(w.Data, c.driven(w).Data) / CellCount / c.Power
		weight := SquaredWeight(w) / c.Weight
		if math.Abs(max(power, weight)-1) > 1e-3 {
			t.Errorf("trial %d: it spends %.4f of the power and %.4f of the weight", trial, power, weight)
		}
		synthetic := c.Respond(cells).Bits()
		if synthetic > best.Bits {
			t.Errorf("trial %d: the synthetic cells beat the optimum, %.2f bits to %.2f", trial, synthetic, best.Bits)
		}
	}
}

func TestARotationInDoublePrecisionChangesNoBits(t *testing.T) {
	c := Circuit{Patch: testPatch(), ConeNoise: 0.1, Power: 10}
	var qr mat.QR
	var p mat.Dense
	qr.Factorize(c.noise.Block(0, 0, CellCount, CellCount).Dense())
	qr.QTo(&p)
	turn := func(a *mat.SymDense) *mat.SymDense {
		var turned mat.Dense
		turned.Product(&p, a, p.T())
		return symmetric(&turned)
	}
	before := c.Respond(c.Synthetic(0.6, 0.3))
	after := Responses{total: turn(before.total), noise: turn(before.noise)}
	change := after.Bits() - before.Bits()
	if math.Abs(change) > 1e-9 {
		t.Errorf("the information changed by %g bits", change)
	}
}

func TestClosestExplainsWhatTheSVDAllows(t *testing.T) {
	c := Circuit{Patch: testPatch(), ConeNoise: 0.1, Power: 10}
	cells := c.Synthetic(0.6, 0.3)
	for _, weight := range []float64{SquaredWeight(cells), math.Inf(1)} {
		c.Weight = weight
		optimum := c.Optimum(c.Allocate())
		overlap := matrix.Product(optimum, cells.T())
		var svd mat.SVD
		svd.Factorize(overlap.Dense(), mat.SVDNone)
		bestDot := floats.Sum(svd.Values(nil))
		want := bestDot * bestDot / (SquaredWeight(optimum) * SquaredWeight(cells))
		got := Explained(cells, Closest(optimum, cells))
		if math.Abs(got-want) > 1e-4 {
			t.Errorf("explained %.5f, want %.5f", got, want)
		}
	}
}
