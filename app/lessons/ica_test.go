package lessons

import (
	"math"
	"reflect"
	"testing"

	"gonum.org/v1/gonum/mat"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
)

func TestICAMatchesNumPy(t *testing.T) {
	for _, method := range []string{"rotation", "fastica", "infomax"} {
		result := run(t, "ica", "method="+method)
		near(t, result, "objective", 0.2988, 0.004)
		between(t, result, "objective_drop", 0.03, 0.05)
		near(t, result, "kurtosis", 11.5, 1.5)
		near(t, result, "gabor_r2", 0.90, 0.04)
		near(t, result, "shape_nx", 0.27, 0.1)
		near(t, result, "shape_ny", 0.59, 0.1)
		if noted(result, "no preferred axes") {
			t.Errorf("%s found no axes in photographs", method)
		}
	}
	near(t, run(t, "ica", "patch=16"), "objective", 0.2969, 0.004)
}

func TestICAFiltersHaveFinerStripesAndInvertTheBasis(t *testing.T) {
	result := run(t, "ica", "show=filters")
	near(t, result, "gabor_r2", 0.86, 0.04)
	near(t, result, "shape_nx", 0.61, 0.1)
	near(t, result, "shape_ny", 0.80, 0.1)
	if !mat.EqualApprox(matrix.Product(result.Arrays["filters"], result.Arrays["basis"].T()).Dense(), matrix.Identity(100).Dense(), 1e-3) {
		t.Error("filters·basisᵀ is not the identity")
	}
}

func TestICAByFOBIFindsNoEdges(t *testing.T) {
	result := run(t, "ica", "method=fobi")
	near(t, result, "objective", 0.325, 0.004)
	near(t, result, "gabor_r2", 0.34, 0.04)
}

func TestICAFits63ComponentsWhenAskedFor64(t *testing.T) {
	result := run(t, "ica", "patch=8", "components=64")
	filters := result.Arrays["filters"]
	if largest := vector.MaxAbs(filters.Data); filters.Rows != 63 || largest > 20 || !noted(result, "63, not 64") {
		t.Errorf("%d filters, with a weight of %v; %q", filters.Rows, largest, result.Notes)
	}
}

func TestICASaysWhenThePatchesSpanTooFewDimensions(t *testing.T) {
	columns := make([]float32, 200)
	random.FillNormal(random.New(1, "stripes"), columns, 0.1)
	result := run(t, "ica", greyFile(t, 200, 100, func(x, _ int) float64 { return 0.5 + float64(columns[x]) }))
	if near(t, result, "components", 11, 0); !noted(result, "dimension 11") {
		t.Errorf("the notes are %q", result.Notes)
	}
}

func TestICAFindsNoPreferredAxesInGaussianNoise(t *testing.T) {
	for _, words := range [][]string{{"control:white"}, {"control:pink"}, {"control:white", "method=fastica"}, {"control:white", "patches=1000"}, {"control:white", "region=0,0,0.2,0.2"}} {
		if result := run(t, "ica", words...); !noted(result, "no preferred axes") {
			t.Errorf("%v: the notes are %q", words, result.Notes)
		}
	}
	says(t, "no preferred axes", "ica", "control:white")
}

func TestICAAndSparseOrderAndSignsFollowTheSeed(t *testing.T) {
	for _, id := range []string{"ica", "sparse"} {
		basis := func(seed uint64) matrix.Matrix {
			r := request(t, id, "patch=8", "builtin:cat", "builtin:fig")
			r.Seed = seed
			snapshot, err := r.Run(t.Context(), nil)
			if err != nil {
				t.Fatal(err)
			}
			result, err := snapshot.Measure(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			return result.Arrays["basis"]
		}
		if first := basis(7); !reflect.DeepEqual(first, basis(7)) || reflect.DeepEqual(first, basis(8)) {
			t.Errorf("%s: the basis does not depend on the seed alone", id)
		}
	}
}

func TestICAWhitensFewAndManyPatchesToUnitVariance(t *testing.T) {
	for _, count := range []int{1000, 100_000} {
		z := probeModel(t, nil, func(j *lesson.Job) (*whitenedPatches, error) { return whitenPatches(j, 8, count, 63) }).train
		if _, covariance, _ := pca.Covariance(t.Context(), z); z.Rows != count || !mat.EqualApprox(covariance, matrix.Identity(63).Dense(), 1e-3) {
			t.Errorf("%d of %d patches, or they are not white", z.Rows, count)
		}
	}
}

func TestPatchesTakeTurnsAmongTheUsablePhotos(t *testing.T) {
	grey := func(level float64) string {
		return greyFile(t, 40, 40, func(x, _ int) float64 { return level + float64(x-20)/200 })
	}
	inputs := request(t, "ica", grey(0.6), "missing.png", grey(0.85)).Inputs
	x := probeModel(t, inputs, patchRecipe{W: 4, H: 4, Count: 30}.draw)
	if x.Rows != 20 {
		t.Fatalf("got %d patches", x.Rows)
	}
	for i, v := range x.Data {
		if want := 0.6 + 0.25*float64(i/x.Cols%2); math.Abs(float64(v)-want) > 0.11 {
			t.Fatalf("patch %d holds %v, want about %v", i/x.Cols, v, want)
		}
	}
}
