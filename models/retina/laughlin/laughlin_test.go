package laughlin

import (
	"fmt"
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func Example() {
	contrast := []float32{-0.3, -0.2, -0.1, -0.05, 0.05, 0.1, 0.2, 0.3}
	_, straight := Quantize(Straight(contrast), 4)
	_, optimal := Quantize(Optimal(contrast), 4)
	fmt.Println(straight, stats.Entropy(straight))
	fmt.Println(optimal, stats.Entropy(optimal))
	// Output:
	// [0 0.5 0.5 0] 1
	// [0.25 0.25 0.25 0.25] 2
}

func TestContrastIsRelativeToTheLocalMean(t *testing.T) {
	const radius = 3
	const side = 2*radius + 1
	rng := random.New(1, "contrast")
	p := plane.FromFunc(20, 90, func(int, int) float64 { return rng.Float64() })
	contrast := Contrast(p, radius)
	for y := radius; y < p.H-radius; y++ {
		for x := radius; x < p.W-radius; x++ {
			square := p.Matrix().Block(y-radius, x-radius, side, side).Clone()
			mean := stats.Mean(square.Data)
			want := (float64(p.At(x, y))+plane.LogFloor)/(mean+plane.LogFloor) - 1
			got := float64(contrast.At(x, y))
			if math.Abs(got-want) > 1e-5 {
				t.Fatalf("contrast at %d,%d is %g, want %g", x, y, got, want)
			}
		}
	}
}

func TestALineIsAlreadyOptimalForUniformContrasts(t *testing.T) {
	rng := random.New(1, "uniform")
	contrast := make([]float32, 50000)
	for i := range contrast {
		contrast[i] = 2*rng.Float32() - 1
	}
	optimal := Optimal(contrast)
	for i, r := range Straight(contrast) {
		if math.Abs(float64(r-optimal[i])) > 0.01 {
			t.Fatalf("at contrast %g the line gives %g and the optimum %g", contrast[i], r, optimal[i])
		}
	}
}
