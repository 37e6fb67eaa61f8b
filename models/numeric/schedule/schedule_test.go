package schedule

import (
	"math"
	"slices"
	"testing"

	"peel/models/numeric/matrix"
)

func TestDecayHoldsForAThirdThenFalls(t *testing.T) {
	for step, want := range map[int]float64{0: 1, 50: 1, 100: math.Sqrt(0.03), 150: 0.03} {
		got := Decay(step, 150)
		if math.Abs(float64(got)-want) > 1e-6 {
			t.Errorf("Decay(%d) = %v, want %v", step, got, want)
		}
	}
}

func TestBatchesAreFullAndMissNoRow(t *testing.T) {
	b := Batches{Data: matrix.View(5, 1, []float32{0, 1, 2, 3, 4})}
	for _, want := range [][]float32{{0, 1}, {2, 3}, {3, 4}, {0, 1}} {
		got := b.Next(2).Data
		if !slices.Equal(got, want) {
			t.Errorf("got rows %v, want %v", got, want)
		}
	}
	got := b.Next(9).Rows
	if got != 5 {
		t.Errorf("a batch larger than the data has %d rows", got)
	}
}
