package stats

import (
	"math"
	"testing"
)

func TestAnErrorOfATenthIsTwentyDecibels(t *testing.T) {
	x := make([]float32, 5000)
	y := make([]float32, 5000)
	for i := range x {
		x[i] = float32(i) / 5000
		y[i] = float32(i)/5000 + 0.1
	}
	got := PSNR(MeanSquaredError(x, y))
	if math.Abs(got-20) > 1e-4 {
		t.Errorf("PSNR = %g, want 20", got)
	}
	got = PSNR(MeanSquaredError(x, x))
	if math.Abs(got-140) > 1e-9 {
		t.Errorf("a perfect copy has PSNR %g, want the ceiling of 140", got)
	}
}
