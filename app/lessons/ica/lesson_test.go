package ica

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
)

func TestFiltersHaveFinerStripesAndInvertTheBasis(t *testing.T) {
	result := trial.Run(t, Lesson, "show=filters")
	trial.Near(t, result, "gabor_r2", 0.86, 0.04)
	trial.Near(t, result, "shape_nx", 0.61, 0.1)
	trial.Near(t, result, "shape_ny", 0.80, 0.1)
	responses := matrix.Product(result.Arrays["filters"], result.Arrays["basis"].T())
	if !mat.EqualApprox(responses.Dense(), matrix.Identity(100).Dense(), 1e-3) {
		t.Error("filters·basisᵀ is not the identity")
	}
}

func TestFOBIFindsNoEdges(t *testing.T) {
	result := trial.Run(t, Lesson, "method=fobi")
	trial.Near(t, result, "objective", 0.325, 0.004)
	trial.Near(t, result, "gabor_r2", 0.34, 0.04)
}

func TestFits63ComponentsWhenAskedFor64(t *testing.T) {
	result := trial.Run(t, Lesson, "patch=8", "components=64")
	filters := result.Arrays["filters"]
	largest := vector.MaxAbs(filters.Data)
	if filters.Rows != 63 || largest > 20 || !trial.Noted(result, "63, not 64") {
		t.Errorf("%d filters, with a weight of %v; %q", filters.Rows, largest, result.Notes)
	}
}

func TestSaysWhenThePatchesSpanTooFewDimensions(t *testing.T) {
	columns := make([]float32, 200)
	random.FillNormal(random.New(1, "stripes"), columns, 0.1)
	stripes := trial.GreyFile(t, 200, 100, func(x, _ int) float64 { return 0.5 + float64(columns[x]) })
	result := trial.Run(t, Lesson, stripes)
	trial.Near(t, result, "components", 11, 0)
	if !trial.Noted(result, "dimension 11") {
		t.Errorf("the notes are %q", result.Notes)
	}
}

func TestFindsNoPreferredAxesInGaussianNoise(t *testing.T) {
	for _, words := range [][]string{
		{"control:white"},
		{"control:pink"},
		{"control:white", "method=fastica"},
		{"control:white", "patches=1000"},
		{"control:white", "region=0,0,0.2,0.2"},
	} {
		result := trial.Run(t, Lesson, words...)
		if !trial.Noted(result, "no preferred axes") {
			t.Errorf("%v: the notes are %q", words, result.Notes)
		}
	}
	trial.Says(t, "no preferred axes", Lesson, "control:white")
}

func TestWhitensFewAndManyPatchesToUnitVariance(t *testing.T) {
	for _, count := range []int{1000, 100_000} {
		data := trial.ProbeModel(t, nil, func(j *lesson.Job) (*bases.WhitenedPatches, error) {
			return bases.WhitenPatches(j, 8, count, 63)
		})
		z := data.Train
		_, covariance, _ := pca.Covariance(t.Context(), z)
		if z.Rows != count || !mat.EqualApprox(covariance, matrix.Identity(63).Dense(), 1e-3) {
			t.Errorf("%d of %d patches, or they are not white", z.Rows, count)
		}
	}
}

func TestPatchesTakeTurnsAmongTheUsablePhotos(t *testing.T) {
	grey := func(level float64) string {
		return trial.GreyFile(t, 40, 40, func(x, _ int) float64 { return level + float64(x-20)/200 })
	}
	inputs := trial.Request(t, Lesson, grey(0.6), "missing.png", grey(0.85)).Inputs
	recipe := bases.PatchRecipe{W: 4, H: 4, Count: 30}
	x := trial.ProbeModel(t, inputs, recipe.Draw)
	if x.Rows != 20 {
		t.Fatalf("got %d patches", x.Rows)
	}
	for i, v := range x.Data {
		want := 0.6 + 0.25*float64(i/x.Cols%2)
		if math.Abs(float64(v)-want) > 0.11 {
			t.Fatalf("patch %d holds %v, want about %v", i/x.Cols, v, want)
		}
	}
}

func TestNoPageReadsShapesIntoAnAimlessRun(t *testing.T) {
	for _, page := range []string{"page=shapes", "page=census"} {
		trial.Says(t, "no preferred axes", Lesson, "control:pink", "patch=8", "patches=20000", page)
	}
}
