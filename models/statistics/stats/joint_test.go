package stats

import (
	"math"
	"slices"
	"testing"

	"peel/models/numeric/random"
)

func TestMutualInformationOfGaussiansFollowsTheirCorrelation(t *testing.T) {
	rng := random.New(1, "information")
	x := make([]float32, 100_000)
	y := make([]float32, 100_000)
	for _, r := range []float64{0, 0.3, 0.6} {
		for i := range x {
			shared := rng.NormFloat64()
			x[i] = float32(math.Exp(shared))
			y[i] = float32(r*shared + math.Sqrt(1-r*r)*rng.NormFloat64())
		}
		// Sixteen bins lose a few percent.
		got := MutualInformation(x, y, 16)
		want := ChanceInformation(len(x), 16) - math.Log2(1-r*r)/2
		if math.Abs(got-want) > 0.0005+0.06*want {
			t.Errorf("r = %g gives %.4f bit, want %.4f", r, got, want)
		}
	}
	got := MutualInformation(x, x, 16)
	if math.Abs(got-4) > 1e-3 {
		t.Errorf("a variable shares %g bits with itself", got)
	}
}

func TestJointScalesColumnsAndKeepsOutliersInTheSpread(t *testing.T) {
	x := []float32{-1, -1, -1, 1, 1, 9}
	y := []float32{1, 1, -1, -1, 7, 0}
	j := NewJoint(x, y, Interval{-2, 2}, Interval{-2, 2}, 2)
	got := j.Conditional().Data
	if !slices.Equal(got, []float32{1, 0, 0.5, 1}) {
		t.Errorf("the conditional histogram is %v", got)
	}
	right, spread := j.Given(func(x float64) bool { return x > 0 })
	if math.Abs(j.Spreads()[0]-math.Sqrt(8.0/9)) > 1e-12 || spread != 4 || right.Total != 2 {
		t.Errorf("the spreads are %v, and the right column %+v", j.Spreads(), right)
	}
}

func TestThinSpreadsItsChoice(t *testing.T) {
	got := Thin([]int{0, 1, 2, 3, 4, 5, 6, 7, 8}, 3)
	if !slices.Equal(got, []int{1, 4, 7}) {
		t.Errorf("kept %v", got)
	}
}
