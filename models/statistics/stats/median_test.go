package stats

import "testing"

func TestTheMedianOfAnEvenNumberLiesBetweenTheMiddleTwo(t *testing.T) {
	for want, x := range map[float64][]float64{
		7:   {7},
		1.5: {2, 1},
		2:   {3, 1, 2},
		2.5: {10, 2, 1, 3},
	} {
		got := Median(x)
		if got != want {
			t.Errorf("the median of %v is %g, want %g", x, got, want)
		}
	}
}
