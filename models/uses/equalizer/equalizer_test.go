package equalizer

import (
	"fmt"
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

var unity = Gains{[Rings]float64{1, 1, 1, 1, 1, 1}, [Orientations]float64{1, 1, 1, 1}}

func TestUnitGainsReturnTheImageAtAnySize(t *testing.T) {
	rng := random.New(1, "sizes")
	for range 10 {
		p := spectrum.WhiteNoise(rng, 2+rng.IntN(100), 2+rng.IntN(100))
		rebuilt := New(p).Apply(unity)
		e := stats.MeanSquaredError(rebuilt.Pix, p.Pix)
		if !(e < 1e-11) {
			t.Errorf("%d×%d comes back with error %g", p.W, p.H, e)
		}
	}
}

func TestOneFilterEqualsScalingEachSubbandAndRebuilding(t *testing.T) {
	const (
		w = 80
		h = 48
	)
	rng := random.New(1, "gains")
	p := spectrum.WhiteNoise(rng, w, h)
	gains := unity
	for i := range Rings - 1 {
		gains.Rings[i] = 3 * rng.Float64()
		gains.Orientations[i%Orientations] = 3 * rng.Float64()
	}
	bank := pyramid.New(w+2*margin, h+2*margin, filters)
	subbands := bank.Build(p.Pad(margin, margin, bank.W, bank.H))
	for i, band := range bank.Bands() {
		if band.Scale < filters.Scales {
			gain := gains.Rings[band.Scale+1] * gains.Orientations[band.Orientation]
			vector.Scale(subbands[i].Pix, subbands[i].Pix, float32(gain))
		}
	}
	want := bank.Reconstruct(subbands).Trim(margin)
	got := New(p).Apply(gains)
	e := stats.MeanSquaredError(got.Pix, want.Pix)
	if !(e < 1e-10) {
		t.Errorf("the two differ by %g", e)
	}
}

func Example() {
	stripes := plane.FromFunc(129, 129, func(x, _ int) float64 { return math.Cos(2 * math.Pi * float64(x) / 8) })
	gains := Gains{Rings: [Rings]float64{1, 1, 3, 1, 1, 1}, Orientations: [Orientations]float64{1, 1, 1, 1}}
	fmt.Printf("amplitude %.1f\n", New(stripes).Apply(gains).At(64, 64))
	// Output: amplitude 3.0
}
