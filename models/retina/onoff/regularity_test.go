package onoff

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"peel/models/numeric/random"
)

func TestRegularityOfKnownPoints(t *testing.T) {
	// The nearest distances are 1, 1, 2, 3 and 3: mean 2, and deviation 1.
	line := []r2.Vec{{X: 0}, {X: 1}, {X: 3}, {X: 10}, {X: 13}}
	got, ok := Regularity(line)
	if !ok || math.Abs(got-2) > 1e-12 {
		t.Errorf("the regularity is %g, want 2", got)
	}
	for _, none := range [][]r2.Vec{nil, line[:4], {{X: 0}, {X: 1}, {X: 2}, {X: 3}, {X: 4}}} {
		if _, ok := Regularity(none); ok {
			t.Errorf("%v has a regularity", none)
		}
	}
}

func TestChanceRegularityIsThatOfAPoissonProcess(t *testing.T) {
	// Nearest distances in an endless plane are Rayleigh. A disc's rim lowers the ratio a little.
	want := math.Sqrt(math.Pi / (4 - math.Pi))
	low, median, high := ChanceRegularity(random.New(1, "chance"), 150)
	if low > want || high < want || math.Abs(median-want) > 0.1 {
		t.Errorf("chance gives %.2f (%.2f to %.2f), want about %.2f", median, low, high, want)
	}
}
