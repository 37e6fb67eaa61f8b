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

var methods = map[string]Method{"Rotate": Rotate, "FastICA": FastICA, "Infomax": Infomax, "FOBI": FOBI}

type source func(*rand.Rand) float64

func laplace(rng *rand.Rand) float64 { return rng.ExpFloat64() - rng.ExpFloat64() }
func uniform(rng *rand.Rand) float64 { return 4*rng.Float64() - 2 }

// mixture holds whitened samples of sources, mixed by the rows of patterns.
type mixture struct {
	patterns, z, start matrix.Matrix
	white              pca.Whitening
}

func mix(count int, sources ...source) (m mixture) {
	rng, n := random.New(1, "mix"), len(sources)
	s := matrix.New(count, n)
	for i := range s.Data {
		s.Data[i] = float32(sources[i%n](rng))
	}
	m.patterns = random.Matrix(rng, n, n, 0.3/math.Sqrt(float64(n))) // Equally well conditioned at every n.
	vector.Add(m.patterns.Data, m.patterns.Data, matrix.Identity(n).Data)
	x := matrix.Product(s, m.patterns)
	components, _ := pca.Fit(context.Background(), x)
	m.white = components.Whitening(n)
	m.z, m.start = m.white.Apply(x), orthogonal.Random(rng, n, n)
	return m
}

// worstAngle returns the degrees from the worst-found pattern to its nearest basis vector.
func (m mixture) worstAngle(method Method) (worst float64) {
	w, _ := method(context.Background(), m.z, m.start, nil)
	basis, _ := Basis(w, m.white)
	patterns := m.patterns.Clone()
	patches.Normalize(patterns)
	patches.Normalize(basis)
	cosines := matrix.Product(patterns, basis.T())
	vector.Abs(cosines.Data, cosines.Data)
	for i := range cosines.Rows {
		worst = max(worst, math.Acos(min(float64(slices.Max(cosines.Row(i))), 1))*180/math.Pi)
	}
	return worst
}

func TestLearnersRecoverSparseSources(t *testing.T) {
	for _, n := range []int{2, 9} {
		m := mix(20_000, slices.Repeat([]source{laplace}, n)...)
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
	m := mix(20_000, slices.Repeat([]source{rare}, 9)...)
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
	angle := mix(20_000, slices.Repeat([]source{laplace}, 9)...).worstAngle(FOBI)
	if angle < 15 {
		t.Errorf("FOBI came within %.1f°", angle)
	}
}

func TestGaussianSamplesHaveNoBetterRotation(t *testing.T) {
	m := mix(20_000, slices.Repeat([]source{(*rand.Rand).NormFloat64}, 6)...)
	for name, method := range methods {
		w, err := method(t.Context(), m.z, m.start, nil)
		j := Objective(m.z, w)
		if err != nil || !(math.Abs(j-GaussianObjective) < 0.003) {
			t.Errorf("%s: J = %.4f, %v", name, j, err)
		}
	}
}

func TestObjectiveIsMeanLogCosh(t *testing.T) {
	z := matrix.View(2, 2, []float32{0, -0.5, 3, 200})
	want := (math.Log(math.Cosh(0.5)) + math.Log(math.Cosh(3)) + math.Log(math.Cosh(200))) / 4
	got := Objective(z, matrix.View(2, 2, []float32{7, 0, 0, 1}))
	if math.Abs(got-want) > 1e-5 {
		t.Errorf("J = %v, want %v", got, want)
	}
}

func TestRotationsStayOrthogonalAndFiltersInvertTheBasis(t *testing.T) {
	m := mix(3000, slices.Repeat([]source{laplace}, 20)...)
	identity := matrix.Identity(20).Dense()
	for name, method := range methods {
		w, _ := method(t.Context(), m.z, m.start, nil)
		if name != "Infomax" && !mat.EqualApprox(matrix.Product(w, w.T()).Dense(), identity, 1e-4) {
			t.Errorf("%s: W is not orthogonal", name)
		}
		basis, err := Basis(w, m.white)
		if err != nil || !mat.EqualApprox(matrix.Product(Filters(w, m.white), basis.T()).Dense(), identity, 1e-3) {
			t.Errorf("%s: the filters do not invert the basis: %v", name, err)
		}
	}
}

func TestMethodsStopWhenCancelled(t *testing.T) {
	m := mix(100, laplace, laplace)
	for name, method := range methods {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		_, err := method(ctx, m.z, m.start, func(matrix.Matrix, int, int) { t.Errorf("%s took a step", name) })
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func ExampleFastICA() {
	// Two sparse sources, each added to both of two sensors.
	ctx, rng, x := context.Background(), random.New(1, "example"), matrix.New(20_000, 2)
	for i := range x.Rows {
		a, b := float32(laplace(rng)), float32(laplace(rng))
		copy(x.Row(i), []float32{a + b, 0.5*a - 2*b})
	}
	components, _ := pca.Fit(ctx, x)
	white := components.Whitening(2)
	w, _ := FastICA(ctx, white.Apply(x), matrix.Identity(2), nil)
	basis, _ := Basis(w, white)
	fmt.Printf("slopes %.1f and %.1f\n", basis.At(0, 1)/basis.At(0, 0), basis.At(1, 1)/basis.At(1, 0))
	// Output: slopes -2.0 and 0.5
}
