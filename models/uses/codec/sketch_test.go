package codec

import (
	"math"
	"math/rand/v2"
	"testing"

	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func TestEntropyIsThatOfAHistogram(t *testing.T) {
	const reach = 9
	r := rand.New(rand.NewPCG(1, 2))
	levels := make([]float32, 1001)
	for i := range levels {
		levels[i] = float32(r.IntN(reach+1) - r.IntN(reach+1))
	}
	want := stats.Entropy(stats.NewHistogram(levels, -reach-0.5, reach+0.5, 2*reach+1).Counts)
	got := entropy(levels, reach)
	if got != want {
		t.Errorf("entropy is %v, want %v", got, want)
	}
}

func TestSketchFollowsTheWholeCurve(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	blocks := Cut(plane.FromFunc(512, 384, func(_, _ int) float64 { return r.Float64() }))
	whole, err := New(t.Context(), blocks, DCT())
	if err != nil {
		t.Fatal(err)
	}
	sketch, err := Sketch(t.Context(), blocks, DCT())
	if err != nil {
		t.Fatal(err)
	}
	for _, rate := range []float64{0.3, 1, 4} {
		rough := sketch.AtRate(rate, 1)
		exact := whole.Cost(rough.Step)
		if math.Abs(exact.Rate()/rate-1) > 0.05 {
			t.Errorf("the sketch's step for %g bits/pixel spends %g", rate, exact.Rate())
		}
		if sketch.Cost(rough.Step) != exact {
			t.Errorf("at %g bits/pixel, the sketch does not code every block", rate)
		}
	}
}
