package pairs_test

import (
	"image"
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/pairs"
	"peel/models/statistics/stats"
)

func TestKeptAutocorrelationMatchesAListOfKeptPairs(t *testing.T) {
	rng := random.New(1, "kept pairs")
	kept := mask.New(60, 45, func(col, row int) bool { return col+2*row < 9 || col == 9 && row == 6 })
	p := plane.FromFunc(60, 45, func(x, y int) float64 {
		if !kept.Keeps(x, y) {
			return 50
		}
		return math.Sin(float64(x+2*y)/7) + float64(x)/30 + 0.3*rng.NormFloat64()
	})
	m, err := pairs.KeptAutocorrelation(t.Context(), kept.On(p), 12)
	if err != nil {
		t.Fatal(err)
	}
	for _, offset := range []image.Point{{1, 0}, {0, 5}, {-7, 3}, {12, -12}} {
		var first, second []float32
		for i, v := range p.Pix {
			x, y := i%p.W, i/p.W
			partner := image.Pt(x, y).Add(offset)
			if partner.In(image.Rect(0, 0, p.W, p.H)) && kept.Keeps(x, y) && kept.Keeps(partner.X, partner.Y) {
				first = append(first, v)
				second = append(second, p.At(partner.X, partner.Y))
			}
		}
		want := stats.Correlation(first, second)
		if math.Abs(m.R(offset)-want) > 1e-4 {
			t.Errorf("r at %v is %.5f, want %.5f", offset, m.R(offset), want)
		}
	}
}

func TestKeptCorrelationSeesNothingThatIsLeftOutOfANarrowScene(t *testing.T) {
	kept := mask.New(64, 40, func(col, _ int) bool { return col%4 == 3 })
	ramp := plane.FromFunc(64, 40, func(x, y int) float64 {
		if !kept.Keeps(x, y) {
			return 500
		}
		return float64(x + y)
	})
	r := pairs.KeptCorrelation(kept.On(ramp), image.Pt(8, 0))
	if math.Abs(r-1) > 1e-6 {
		t.Errorf("a ramp has r = %.4f", r)
	}
}
