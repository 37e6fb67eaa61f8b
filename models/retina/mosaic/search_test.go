package mosaic

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/statistics/pca"
)

// stiffness is how hard the search punishes overspending.
const stiffness = 20

// term is sign·½·ln|W·covariance·Wᵀ + 1|, with a budget for the trace of W·covariance·Wᵀ.
type term struct {
	covariance mat.Matrix
	sign       float64
	budget     float64
	// price is the budget's Lagrange multiplier in this round, and nextPrice in the next.
	price     float64
	nextPrice float64
}

// search maximises the information over every weight, by an augmented Lagrangian.
type search struct {
	cells int
	cones int
	terms []*term
	// nats is the information in the weights last tried.
	nats float64
}

func newSearch(c Circuit, cells int) *search {
	cones := c.covariance.Rows
	noise := mat.NewDiagDense(cones, nil)
	for i := range cones {
		noise.SetDiag(i, c.ConeNoise)
	}
	total := c.covariance.Dense()
	total.Add(total, noise)
	return &search{
		cells: cells,
		cones: cones,
		terms: []*term{
			{covariance: total, sign: 1, budget: c.Power * float64(cells)},
			{covariance: noise, sign: -1, budget: c.Weight * c.ConeNoise},
		},
	}
}

// loss returns the penalty less the information for weights x, and sets its gradient.
func (s *search) loss(gradient, x []float64) float64 {
	w := mat.NewDense(s.cells, s.cones, x)
	clear(gradient)
	s.nats = 0
	var penalty float64
	for _, term := range s.terms {
		var driven, out, pull mat.Dense
		driven.Mul(w, term.covariance)
		out.Mul(&driven, w.T())

		overspent := mat.Trace(&out)/term.budget - 1
		term.nextPrice = max(0, term.price+stiffness*overspent)
		penalty += term.nextPrice * term.nextPrice / (2 * stiffness)
		floats.AddScaled(gradient, 2*term.nextPrice/term.budget, driven.RawMatrix().Data)

		out.Add(&out, matrix.Identity(s.cells).Dense())
		s.nats += term.sign * math.Log(mat.Det(&out)) / 2
		_ = pull.Solve(&out, &driven) // Its eigenvalues are at least 1.
		floats.AddScaled(gradient, -term.sign, pull.RawMatrix().Data)
	}
	return penalty - s.nats
}

// bits returns the most information that the search finds.
func (s *search) bits() float64 {
	const rounds = 60
	rng := random.New(1, "start")
	x := make([]float64, s.cells*s.cones)
	for i := range x {
		x[i] = 0.1 * rng.NormFloat64()
	}
	scratch := make([]float64, len(x))
	problem := optimize.Problem{
		Func: func(x []float64) float64 { return s.loss(scratch, x) },
		Grad: func(gradient, x []float64) { s.loss(gradient, x) },
	}
	for range rounds {
		// Near the optimum the line search fails on rounding, and its best point stands.
		found, _ := optimize.Minimize(problem, x, nil, &optimize.LBFGS{})
		x = found.X
		s.loss(scratch, x)
		for _, term := range s.terms {
			// What is left of the constraint's error is worth its price.
			s.nats -= term.nextPrice * (term.nextPrice - term.price) / stiffness
			term.price = term.nextPrice
		}
	}
	return s.nats / math.Ln2
}

func TestANumericalSearchReachesTheClosedForm(t *testing.T) {
	const (
		cones = 20
		cells = 6
	)
	places := lattice(random.New(1, "small"), cones, 0.15)
	covariance := coneCovariance(places)
	variances, _, err := pca.Eigen(symmetric(covariance.Dense()))
	if err != nil {
		t.Fatal(err)
	}
	patch := &Patch{Variances: variances[:cells], covariance: covariance}
	for _, weight := range []float64{math.Inf(1), 30, 5} {
		c := Circuit{Patch: patch, ConeNoise: 0.1, Power: 10, Weight: weight}
		found := newSearch(c, cells).bits()
		want := c.Allocate().Bits
		if math.Abs(found-want) > 1e-8 {
			t.Errorf("with weight %g the search finds %.10f bits, and the closed form %.10f", weight, found, want)
		}
	}
}
