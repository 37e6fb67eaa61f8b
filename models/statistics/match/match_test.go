package match

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"peel/models/numeric/random"
)

func bump(open []float64) (y []float64) {
	for x := -6.0; x <= 6; x++ {
		z := (x - open[0]) / open[1]
		y = append(y, math.Exp(-z*z))
	}
	return y
}

func TestAKnownBumpIsRecovered(t *testing.T) {
	rng := random.New(1, "bumps")
	for range 20 {
		want := []float64{6*rng.Float64() - 3, 1 + 2*rng.Float64()}
		measured := bump(want)
		floats.Scale(40, measured)
		got := Search(measured, bump, Range{-5, 5}, Range{0.5, 4})
		if !floats.EqualApprox(got.Open, want, 0.01) || math.Abs(got.Gain-40) > 0.2 || got.AtLimit {
			t.Errorf("%v gave %+v", want, got)
		}
	}
}

func TestAMatchBeyondItsRangeIsFlagged(t *testing.T) {
	got := Search(bump([]float64{3, 2}), bump, Range{-1, 1}, Range{2, 2})
	if !got.AtLimit || got.Open[0] != 1 || got.Open[1] != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestExplainedVarianceInClosedForm(t *testing.T) {
	for _, c := range []struct {
		measured, predicted []float64
		gain, explained     float64
	}{
		{[]float64{1, 2, 3}, []float64{1, 1, 1}, 2, 0},
		{[]float64{1, 2, 3}, []float64{0, 1, 1}, 2.5, 0.25},
		{[]float64{1, 2, 3}, []float64{-1, -2, -3}, 0, -6},
		{[]float64{2, 2, 2}, []float64{0, 0, 0}, 0, 0},
	} {
		got := Gain(c.measured, c.predicted)
		if got.Gain != c.gain || got.Explained != c.explained {
			t.Errorf("%+v gave %+v", c, got)
		}
	}
}
