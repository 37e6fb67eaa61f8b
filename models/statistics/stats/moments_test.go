package stats

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestMomentsOfAUniformSampleMatchTheClosedForm(t *testing.T) {
	x := make([]float32, 100000)
	for i := range x {
		x[i] = 10 + (float32(i)+0.5)/100000
	}
	m := Describe(x)
	if math.Abs(m.Mean-10.5) > 1e-5 || math.Abs(m.Variance-1.0/12) > 1e-5 || math.Abs(m.Kurtosis-1.8) > 1e-4 {
		t.Errorf("got %+v", m)
	}
	bits := Entropy(NewHistogram(x, 10, 11, 16).Counts)
	if math.Abs(bits-4) > 1e-4 {
		t.Errorf("16 equal bins hold %g bits", bits)
	}
	r := Correlation(x, Standardize(x, 3, -2))
	if math.Abs(r+1) > 1e-5 {
		t.Errorf("a sample and its negative correlate %g", r)
	}
}

func TestQuantileAgreesWithSorting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.SliceOfN(rapid.Float64Range(-3, 3), 2, 60).Draw(t, "x")
		k := rapid.IntRange(0, len(x)-1).Draw(t, "k")
		got := Quantile(x, float64(k)/float64(len(x)-1))
		want := slices.Sorted(slices.Values(x))[k]
		if got != want {
			t.Fatalf("got %g, want %g", got, want)
		}
	})
}
