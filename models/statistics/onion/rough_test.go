package onion_test

import (
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/onion"
)

func TestEverySecondPixelCostsAboutWhatAllDo(t *testing.T) {
	rng := random.New(1, "rough")
	ramp := plane.FromFunc(256, 256, func(x, y int) float64 {
		return 0.2 + float64(x)/512 + rng.NormFloat64()*float64(y)/4096
	})
	m, err := onion.Options{}.Peel(t.Context(), onion.Quantize(ramp))
	if err != nil {
		t.Fatal(err)
	}
	for step := range onion.Steps {
		rough, exact := m.Every(2).Bits(step), m.Bits(step)
		if math.Abs(rough-exact) > 0.05 {
			t.Errorf("step %d costs %.3f bits, and roughly %.3f", step, exact, rough)
		}
	}
}
