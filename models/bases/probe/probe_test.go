package probe

import (
	"math"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/gabor"
	"peel/models/statistics/pca"
)

func TestAQuadraturePairIgnoresPhaseAndOneFilterDoesNot(t *testing.T) {
	const side = 16
	g := gabor.Gabor{X: 7.5, Y: 7.5, Angle: -math.Pi / 6, Frequency: 0.2, Width: 2.5, Length: 2.5, Even: 1}
	even := g.Image(side).Pix
	g.Even, g.Odd = 0, 1
	odd := g.Image(side).Pix
	identity := matrix.Identity(side * side)
	tunings := EqualEnergy(pca.Whitening{Filters: identity, Basis: identity}, side).Tune(func(z matrix.Matrix) matrix.Matrix {
		responses := matrix.New(z.Rows, 3)
		for i := range z.Rows {
			a, b := float32(vector.Dot(z.Row(i), even)), float32(vector.Dot(z.Row(i), odd))
			copy(responses.Row(i), []float32{a*a + b*b, -a * a, float32(vector.Dot(z.Row(i), z.Row(i)))})
		}
		return responses
	})
	pair, single, blind := tunings[0], tunings[1], tunings[2]
	for name, check := range map[string][2]float64{
		"best orientation":              {pair.Best.Degrees, 30},
		"best frequency":                {pair.Best.Frequency, 0.2},
		"a pair's F2/F0":                {Modulation(pair.ByPhase, 2), 0},
		"an untuned cell's selectivity": {blind.Selectivity(), 0},
		"a square's F1/F0":              {Modulation(single.ByPhase, 1), 0},
		"a square's F2/F0":              {Modulation(single.ByPhase, 2), 1},
		"its sign":                      {single.Sign, -1},
		"a simple cell's F1/F0":         {Modulation(Simple(pair.Drift, odd), 1), math.Pi / 2},
	} {
		if math.Abs(check[0]-check[1]) > 0.01 {
			t.Errorf("%s is %.3f, want %.3f", name, check[0], check[1])
		}
	}
	if pair.Selectivity() < 0.8 {
		t.Errorf("a pair's selectivity is %.2f", pair.Selectivity())
	}
}
