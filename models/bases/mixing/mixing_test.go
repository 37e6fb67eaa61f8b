package mixing

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"peel/models/bases/ica"
	"peel/models/numeric/random"
	"peel/models/statistics/stats"
)

func TestSourcesHaveUnitVarianceAndTheirKurtosis(t *testing.T) {
	for kurtosis, source := range map[float64]Source{6: Laplace, 1.8: Uniform, 3: Gaussian} {
		pairs := Draw(random.New(1, "moments"), 200_000, source, source)
		m := stats.Describe(pairs.Data)
		if math.Abs(m.Mean) > 0.01 || math.Abs(m.Variance-1) > 0.01 || math.Abs(m.Kurtosis/kurtosis-1) > 0.03 {
			t.Errorf("%+v, want kurtosis %g", m, kurtosis)
		}
	}
}

// Excess kurtosis is a cumulant, so it adds with the fourth powers of the weights.
func TestPursuitFollowsTheCumulants(t *testing.T) {
	degrees := []float64{0, 30, 45, 60, 90, 135}
	pairs := Draw(random.New(1, "pursuit"), 400_000, Laplace, Uniform)
	for i, got := range Pursue(pairs, degrees) {
		u := Unit(degrees[i])
		want := 3 + 3*math.Pow(u.X, 4) - 1.2*math.Pow(u.Y, 4)
		if math.Abs(got/want-1) > 0.03 {
			t.Errorf("at %g°: %g, want %g", degrees[i], got, want)
		}
	}
}

func TestErrorIsTheRotationLeftWhateverTheOrderAndSigns(t *testing.T) {
	truth := Matrix{{1, 0.2}, {0.5, 0.9}}
	for turn, want := range map[float64]float64{0: 0, 10: 10, 80: 10, 90: 0, 200: 20, -44: 44} {
		estimate := Matrix{truth.Apply(Unit(turn)), truth.Apply(Unit(turn - 90))}
		got := estimate.Error(truth)
		if math.Abs(got-want) > 1e-9 {
			t.Errorf("turned %g°: error %g, want %g", turn, got, want)
		}
	}
}

func TestAnyMatrixIsMadeSeparableAndThenRecovered(t *testing.T) {
	rng := random.New(1, "matrices")
	matrices := []Matrix{
		{},
		{{1, 1}, {1, 1}},
		{{1.5, 0}, {-0.01, 0}},
	}
	for range 10 {
		first := Vector{Uniform(rng), Uniform(rng)}
		second := Vector{Uniform(rng), Uniform(rng)}
		matrices = append(matrices, Matrix{first, second})
	}
	for _, asked := range matrices {
		a := asked.Separable()
		mixtures := a.Mix(Draw(rng, 5000, Laplace, Uniform))
		for _, method := range []ica.Method{ica.FastICA, ica.FOBI} {
			found, err := Separate(t.Context(), rng, mixtures, method, ica.Options{})
			degrees := found.Error(a)
			if err != nil || !(degrees < 5) {
				t.Errorf("%v: an error of %g°; %v", asked, degrees, err)
			}
		}
		axes, _ := Separate(t.Context(), rng, mixtures, PCA, ica.Options{})
		if math.Abs(Between(axes[0], axes[1])-90) > 1e-3 {
			t.Errorf("%v: the principal axes %v are not at right angles", asked, axes)
		}
	}
}

func TestOneSignalTwiceIsRefused(t *testing.T) {
	rng := random.New(1, "twice")
	sources := Draw(rng, 100, Laplace, Laplace)
	mixtures := Matrix{{1, 2}}.Mix(sources)
	_, err := Separate(t.Context(), rng, mixtures, PCA, ica.Options{})
	if !errors.Is(err, ErrOneSource) {
		t.Errorf("got %v", err)
	}
}

func Example() {
	rng := random.New(1, "example")
	a := Matrix{Unit(10), Unit(60)}
	sources := Draw(rng, 50_000, Laplace, Laplace)
	found, _ := Separate(context.Background(), rng, a.Mix(sources), ica.FastICA, ica.Options{})
	found = found.Aligned(a)
	fmt.Printf("columns at %.0f° and %.0f°\n", found[0].Angle(), found[1].Angle())
	// Output: columns at 10° and 60°
}
