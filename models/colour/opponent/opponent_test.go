package opponent

import (
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func TestJoinUndoesSplit(t *testing.T) {
	rng := random.New(1, "colours")
	var rgb [3]plane.Plane
	for i := range rgb {
		rgb[i] = plane.FromFunc(70, 90, func(int, int) float64 { return math.Pow(rng.Float64(), 3) })
	}
	linear := plane.FromFunc(70, 90, func(x, y int) (sum float64) {
		for i, share := range luminance {
			sum += share * float64(rgb[i].At(x, y))
		}
		return sum
	})
	for i, channel := range JoinDisplay(plane.Display.Encode(linear), Split(rgb)) {
		squared := stats.MeanSquaredError(channel.Pix, plane.Display.Encode(rgb[i]).Pix)
		if squared > 1e-9 {
			t.Errorf("channel %d is off by %g", i, math.Sqrt(squared))
		}
	}
}

func TestGreyYellowAndRedLieWhereTheAxesSay(t *testing.T) {
	row := func(values ...float32) plane.Plane { return plane.Plane{W: len(values), H: 1, Pix: values} }
	chroma := Split([3]plane.Plane{row(0.3, 1, 1), row(0.3, 1, 0), row(0.3, 0, 0)})
	yellowness, redness := chroma[0].Pix, chroma[1].Pix
	if math.Hypot(float64(yellowness[0]), float64(redness[0])) > 1e-3 || yellowness[1] < 1 || redness[2] < 0.5 {
		t.Errorf("blue–yellow is %v, and red–green %v", yellowness, redness)
	}
}
