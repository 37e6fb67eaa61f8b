package ica

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
)

var methods = map[string]Method{
	"Rotate":  Rotate,
	"FastICA": FastICA,
	"Infomax": Infomax,
	"FOBI":    FOBI,
}

type source func(*rand.Rand) float64

func laplace(rng *rand.Rand) float64 { return rng.ExpFloat64() - rng.ExpFloat64() }
func uniform(rng *rand.Rand) float64 { return 4*rng.Float64() - 2 }

// mixture holds whitened samples of sources, mixed by the rows of patterns.
type mixture struct {
	patterns matrix.Matrix
	z        matrix.Matrix
	start    matrix.Matrix
	white    pca.Whitening
}

func mix(count int, sources ...source) mixture {
	rng := random.New(1, "mix")
	n := len(sources)
	s := matrix.New(count, n)
	for i := range s.Data {
		s.Data[i] = float32(sources[i%n](rng))
	}
	patterns := random.Matrix(rng, n, n, 0.3/math.Sqrt(float64(n))) // Equally well conditioned at every n.
	vector.Add(patterns.Data, patterns.Data, matrix.Identity(n).Data)
	x := matrix.Product(s, patterns)
	components, _ := pca.Fit(context.Background(), x)
	white := components.Whitening(n)
	return mixture{
		patterns: patterns,
		z:        white.Apply(x),
		start:    orthogonal.Random(rng, n, n),
		white:    white,
	}
}

// mixAlike mixes n sources of one kind.
func mixAlike(count, n int, kind source) mixture {
	return mix(count, slices.Repeat([]source{kind}, n)...)
}

// worstAngle returns the degrees from the worst-found pattern to its nearest basis vector.
func (m mixture) worstAngle(method Method) (worst float64) {
	w, _ := method(context.Background(), m.z, m.start, Options{})
	basis, _ := Basis(w, m.white)
	patterns := m.patterns.Clone()
	patches.Normalize(patterns)
	patches.Normalize(basis)
	cosines := matrix.Product(patterns, basis.T())
	vector.Abs(cosines.Data, cosines.Data)
	for i := range cosines.Rows {
		nearest := float64(slices.Max(cosines.Row(i)))
		degrees := math.Acos(min(nearest, 1)) * 180 / math.Pi
		worst = max(worst, degrees)
	}
	return worst
}

func TestLearnersRecoverSparseSources(t *testing.T) {
	for _, n := range []int{2, 9} {
		m := mixAlike(20_000, n, laplace)
		for _, name := range []string{"Rotate", "FastICA", "Infomax"} {
			angle := m.worstAngle(methods[name])
			if !(angle < 3) {
				t.Errorf("%s misses one of %d sources by %.1f°", name, n, angle)
			}
		}
	}
}

func TestLearnersSurviveSourcesThatAreNearlyAlwaysZero(t *testing.T) {
	rare := func(rng *rand.Rand) float64 { return float64(rng.IntN(100)/99) * laplace(rng) }
	m := mixAlike(20_000, 9, rare)
	for _, name := range []string{"Rotate", "FastICA", "Infomax"} {
		angle := m.worstAngle(methods[name])
		if !(angle < 3) {
			t.Errorf("%s misses by %.1f°", name, angle)
		}
	}
}

func TestFastICAAndFOBISeparateLightFromHeavyTails(t *testing.T) {
	for _, name := range []string{"FastICA", "FOBI"} {
		angle := mix(20_000, laplace, uniform).worstAngle(methods[name])
		if !(angle < 3) {
			t.Errorf("%s misses by %.1f°", name, angle)
		}
	}
}

func TestFOBIFailsOnEqualKurtoses(t *testing.T) {
	angle := mixAlike(20_000, 9, laplace).worstAngle(FOBI)
	if angle < 15 {
		t.Errorf("FOBI came within %.1f°", angle)
	}
}

func TestGaussianSamplesHaveNoBetterRotation(t *testing.T) {
	m := mixAlike(20_000, 6, (*rand.Rand).NormFloat64)
	for name, method := range methods {
		w, err := method(t.Context(), m.z, m.start, Options{})
		j := Objective(m.z, w)
		if err != nil || !(math.Abs(j-GaussianObjective) < 0.003) {
			t.Errorf("%s: J = %.4f, %v", name, j, err)
		}
	}
}

func TestObjectiveIsMeanLogCosh(t *testing.T) {
	z := matrix.View(2, 2, []float32{0, -0.5, 3, 200})
	w := matrix.View(2, 2, []float32{7, 0, 0, 1})
	logCosh := func(y float64) float64 { return math.Log(math.Cosh(y)) }
	want := (logCosh(0.5) + logCosh(3) + logCosh(200)) / 4
	got := Objective(z, w)
	if math.Abs(got-want) > 1e-5 {
		t.Errorf("J = %v, want %v", got, want)
	}
}

func TestRotationsStayOrthogonalAndFiltersInvertTheBasis(t *testing.T) {
	m := mixAlike(3000, 20, laplace)
	identity := matrix.Identity(20).Dense()
	for name, method := range methods {
		w, _ := method(t.Context(), m.z, m.start, Options{})
		gram := matrix.Product(w, w.T())
		if name != "Infomax" && !mat.EqualApprox(gram.Dense(), identity, 1e-4) {
			t.Errorf("%s: W is not orthogonal", name)
		}
		basis, err := Basis(w, m.white)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		responses := matrix.Product(Filters(w, m.white), basis.T())
		if !mat.EqualApprox(responses.Dense(), identity, 1e-3) {
			t.Errorf("%s: the filters do not invert the basis", name)
		}
	}
}

func TestMethodsStopWhenCancelled(t *testing.T) {
	m := mix(100, laplace, laplace)
	for name, method := range methods {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		complain := func(matrix.Matrix, int, int) { t.Errorf("%s took a step", name) }
		_, err := method(ctx, m.z, m.start, Options{Watch: complain})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestOptionsSetTheStepsTheRateAndTheBatch(t *testing.T) {
	m := mixAlike(1000, 4, laplace)
	for _, c := range []struct {
		name   string
		method Method
		steps  int
		rate   float64
	}{
		{"Rotate", Rotate, 150, 2},
		{"FastICA", FastICA, 54, 0},
		{"Infomax", Infomax, 300, 0.2},
		{"Pooled", Pooled(Subspaces(2, 2)), 200, 4},
	} {
		run := func(options Options) (w []float32, taken int) {
			options.Watch = func(matrix.Matrix, int, int) { taken++ }
			learned, _ := c.method(t.Context(), m.z, m.start, options)
			return learned.Data, taken
		}
		byDefault, _ := run(Options{})
		asDocumented, _ := run(Options{Steps: c.steps, Rate: c.rate})
		if !slices.Equal(byDefault, asDocumented) {
			t.Errorf("%s does not default to %d steps at a rate of %g", c.name, c.steps, c.rate)
		}
		short, taken := run(Options{Steps: 3})
		if taken != 3 {
			t.Errorf("%s took %d steps of 3", c.name, taken)
		}
		slower, _ := run(Options{Steps: 3, Rate: c.rate / 2})
		if c.rate > 0 && slices.Equal(slower, short) {
			t.Errorf("%s ignores the rate", c.name)
		}
		smaller, _ := run(Options{Steps: 3, BatchSize: 100})
		if slices.Equal(smaller, short) {
			t.Errorf("%s ignores the batch size", c.name)
		}
	}
}

func ExampleFastICA() {
	// Two sparse sources, each added to both of two sensors.
	ctx := context.Background()
	rng := random.New(1, "example")
	x := matrix.New(20_000, 2)
	for i := range x.Rows {
		a := float32(laplace(rng))
		b := float32(laplace(rng))
		x.Set(i, 0, a+b)
		x.Set(i, 1, 0.5*a-2*b)
	}
	components, _ := pca.Fit(ctx, x)
	white := components.Whitening(2)
	w, _ := FastICA(ctx, white.Apply(x), matrix.Identity(2), Options{})
	basis, _ := Basis(w, white)
	slope := func(row int) float32 { return basis.At(row, 1) / basis.At(row, 0) }
	fmt.Printf("slopes %.1f and %.1f\n", slope(0), slope(1))
	// Output: slopes -2.0 and 0.5
}
