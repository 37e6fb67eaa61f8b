package pca

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/signal/patches"
)

// walks returns random walks, whose steps are strongly correlated.
func walks(count, size int) matrix.Matrix {
	x := random.Matrix(random.New(1, "walks"), count, size, 1)
	for i := range count {
		row := x.Row(i)
		row[0] += 5
		for j := 1; j < size; j++ {
			row[j] += 0.9 * row[j-1]
		}
	}
	return x
}

func fit(t *testing.T, x matrix.Matrix) Components {
	t.Helper()
	c, err := Fit(t.Context(), x)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestCovarianceMatchesGonum(t *testing.T) {
	for _, size := range [][2]int{{3, 2}, {777, 5}, {2500, 131}} {
		x := walks(size[0], size[1])
		var want mat.SymDense
		stat.CovarianceMatrix(&want, x.Dense(), nil)
		want.ScaleSym(float64(x.Rows-1)/float64(x.Rows), &want)
		_, got, err := Covariance(t.Context(), x)
		if err != nil || !mat.EqualApprox(got, &want, 1e-4) {
			t.Errorf("the covariance of %v samples differs: %v", size, err)
		}
	}
}

func TestWhiteningGivesUnitVarianceWhateverTheSampleSize(t *testing.T) {
	for _, count := range []int{1000, 100_000} {
		x := walks(count, 20)
		z := fit(t, x).Whitening(12).Apply(x)
		mean, covariance, _ := Covariance(t.Context(), z)
		if !mat.EqualApprox(covariance, matrix.Identity(12).Dense(), 1e-3) || slices.Max(mean) > 1e-3 {
			t.Errorf("%d samples are not white:\n%.3f", count, mat.Formatted(covariance))
		}
	}
}

func TestMeanRemovedPatchesLoseOneComponent(t *testing.T) {
	x := walks(5000, 64)
	patches.RemoveMeans(x)
	white := fit(t, x).Whitening(64)
	largest := slices.Max(white.Filters.Data)
	if white.Filters.Rows != 63 || largest > 2 {
		t.Errorf("kept %d components, with a weight of %v", white.Filters.Rows, largest)
	}
	rebuilt := matrix.Product(white.Apply(x), white.Basis)
	for j, v := range x.Row(7) {
		got := rebuilt.At(7, j) + white.Mean[j]
		if math.Abs(float64(got-v)) > 1e-3 {
			t.Fatalf("pixel %d is rebuilt as %v, want %v", j, got, v)
		}
	}
}

func TestBadSamplesAndCancellingAreErrors(t *testing.T) {
	_, err := Fit(t.Context(), matrix.New(10, 3))
	if !errors.Is(err, ErrNoVariance) {
		t.Errorf("constant samples gave %v", err)
	}
	x := walks(10, 3)
	x.Data[4] = float32(math.NaN())
	_, err = Fit(t.Context(), x)
	if err == nil {
		t.Error("NaN was accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = Fit(ctx, walks(10, 3))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled fit gave %v", err)
	}
}

func ExampleFit() {
	x := matrix.View(4, 2, []float32{6, 8, -6, -8, 4, -3, -4, 3})
	c, _ := Fit(context.Background(), x)
	fmt.Printf("variances %.1f along %.1f and %.1f\n", c.Variances, c.Axes.Row(0), c.Axes.Row(1))
	// Output: variances [50.0 12.5] along [0.6 0.8] and [0.8 -0.6]
}
