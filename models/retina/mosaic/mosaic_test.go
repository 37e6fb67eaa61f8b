package mosaic

import (
	"context"
	"fmt"
	"math"
	"sync"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"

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
	fmt.Printf(
		"efficiency %.1f, explained %.1f\n",
		circuit.Respond(cells).Bits()/best.Bits,
		Explained(cells, Closest(circuit.Optimum(best), cells)),
	)
	// Output: efficiency 0.9, explained 0.7
}

func symmetric(m mat.Matrix) *mat.SymDense {
	n, _ := m.Dims()
	return mat.NewSymDense(n, mat.DenseCopyOf(m).RawMatrix().Data)
}

func TestTheModesAreThoseOfAFullDecomposition(t *testing.T) {
	want, _, err := pca.Eigen(symmetric(testPatch().covariance.Dense()))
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
		w := c.Rotate(Closest(c.Optimum(best), cells), rng.Float64())
		power, weight := vector.Dot(w.Data, c.driven(w).Data)/CellCount/c.Power, SquaredWeight(w)/c.Weight
		if bits := c.Respond(w).Bits(); math.Abs(bits-best.Bits) > 0.01 || math.Abs(max(power, weight)-1) > 1e-3 {
			t.Errorf(
				"trial %d: %.3f bits, want %.3f; it spends %.4f of the power and %.4f of the weight",
				trial,
				bits,
				best.Bits,
				power,
				weight,
			)
		}
		if bits := c.Respond(cells).Bits(); bits > best.Bits {
			t.Errorf("trial %d: the synthetic cells beat the optimum, %.2f bits to %.2f", trial, bits, best.Bits)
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
	r := c.Respond(c.Synthetic(0.6, 0.3))
	change := (Responses{turn(r.total), turn(r.noise)}).Bits() - r.Bits()
	if math.Abs(change) > 1e-9 {
		t.Errorf("the information changed by %g bits", change)
	}
}

func TestClosestExplainsWhatTheSVDAllows(t *testing.T) {
	c := Circuit{Patch: testPatch(), ConeNoise: 0.1, Power: 10}
	cells := c.Synthetic(0.6, 0.3)
	for _, c.Weight = range []float64{SquaredWeight(cells), math.Inf(1)} {
		optimum := c.Optimum(c.Allocate())
		var svd mat.SVD
		svd.Factorize(matrix.Product(optimum, cells.T()).Dense(), mat.SVDNone)
		want := math.Pow(floats.Sum(svd.Values(nil)), 2) / (SquaredWeight(optimum) * SquaredWeight(cells))
		got := Explained(cells, Closest(optimum, cells))
		if math.Abs(got-want) > 1e-4 {
			t.Errorf("explained %.5f, want %.5f", got, want)
		}
	}
}

// searchBits maximises the information over every weight, by an augmented Lagrangian.
func searchBits(c Circuit, cells int) float64 {
	const stiffness = 20
	cones := c.covariance.Rows
	noise := mat.NewDiagDense(cones, nil)
	for i := range cones {
		noise.SetDiag(i, c.ConeNoise)
	}
	total := c.covariance.Dense()
	total.Add(total, noise)
	var prices, next [2]float64
	var nats float64
	loss := func(gradient, x []float64) (loss float64) {
		w, g := mat.NewDense(cells, cones, x), mat.NewDense(cells, cones, gradient)
		g.Zero()
		nats = 0
		for k, term := range []struct {
			covariance   mat.Matrix
			sign, budget float64
		}{{total, 1, c.Power * float64(cells)}, {noise, -1, c.Weight * c.ConeNoise}} {
			var driven, out, pull mat.Dense
			driven.Mul(w, term.covariance)
			out.Mul(&driven, w.T())
			next[k] = max(0, prices[k]+stiffness*(mat.Trace(&out)/term.budget-1))
			loss += next[k] * next[k] / (2 * stiffness)
			floats.AddScaled(gradient, 2*next[k]/term.budget, driven.RawMatrix().Data)
			out.Add(&out, matrix.Identity(cells).Dense())
			nats += term.sign * math.Log(mat.Det(&out)) / 2
			_ = pull.Solve(&out, &driven) // Its eigenvalues are at least 1.
			floats.AddScaled(gradient, -term.sign, pull.RawMatrix().Data)
		}
		return loss - nats
	}
	x, scratch, rng := make([]float64, cells*cones), make([]float64, cells*cones), random.New(1, "start")
	for i := range x {
		x[i] = 0.1 * rng.NormFloat64()
	}
	// Near the optimum the line search fails on rounding, and its best point stands.
	for range 60 {
		found, _ := optimize.Minimize(optimize.Problem{
			Func: func(x []float64) float64 { return loss(scratch, x) },
			Grad: func(gradient, x []float64) { loss(gradient, x) },
		}, x, nil, &optimize.LBFGS{})
		x = found.X
		loss(scratch, x)
		// What is left of the constraints' error is worth its price.
		for k := range prices {
			nats -= next[k] * (next[k] - prices[k]) / stiffness
		}
		prices = next
	}
	return nats / math.Ln2
}

func TestANumericalSearchReachesTheClosedForm(t *testing.T) {
	const cones, cells = 20, 6
	covariance := coneCovariance(lattice(random.New(1, "small"), cones, 0.15))
	variances, _, err := pca.Eigen(symmetric(covariance.Dense()))
	if err != nil {
		t.Fatal(err)
	}
	for _, weight := range []float64{math.Inf(1), 30, 5} {
		c := Circuit{&Patch{Variances: variances[:cells], covariance: covariance}, 0.1, 10, weight}
		found, want := searchBits(c, cells), c.Allocate().Bits
		if math.Abs(found-want) > 1e-8 {
			t.Errorf("with weight %g the search finds %.10f bits, and the closed form %.10f", weight, found, want)
		}
	}
}
