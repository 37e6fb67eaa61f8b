package pca

import (
	"math"
	"slices"
	"testing"

	"peel/models/numeric/matrix"
)

// tilted has variances 9, 4 and 1, with its first two axes turned by 60° from x and y.
func tilted() Components {
	sin := float32(math.Sqrt(3) / 2)
	cos := float32(0.5)
	return Components{
		Variances: []float64{9, 4, 1},
		Axes:      matrix.View(3, 3, []float32{cos, sin, 0, -sin, cos, 0, 0, 0, 1}),
	}
}

func TestAnotherBasisSharesOutTheSameVariance(t *testing.T) {
	c := tilted()
	other := c.Compared(matrix.Identity(3))
	if !slices.Equal(other.Axes.Row(0), []float32{0, 1, 0}) {
		t.Errorf("the axis of most variance is %v, want y", other.Axes.Row(0))
	}
	cases := map[string][2]float64{
		"variance along y":  {other.Variances[0], 7.75},
		"variance along x":  {other.Variances[1], 5.25},
		"overlap of lines":  {c.Overlap(other, 1), 0.75},
		"overlap of planes": {c.Overlap(other, 2), 1},
		"share of two axes": {c.Explained(2), 13.0 / 14},
	}
	for name, pair := range cases {
		if math.Abs(pair[0]-pair[1]) > 1e-5 {
			t.Errorf("the %s is %g, want %g", name, pair[0], pair[1])
		}
	}
}

func TestProjectingDropsOnlyTheLaterAxes(t *testing.T) {
	sample := matrix.View(1, 3, []float32{3, -2, 5})
	got := tilted().Project(sample, 2).Data
	for i, want := range []float32{3, -2, 0} {
		if math.Abs(float64(got[i]-want)) > 1e-5 {
			t.Fatalf("the projection is %v", got)
		}
	}
}
