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
	g := gabor.Gabor{
		X:         7.5,
		Y:         7.5,
		Angle:     -math.Pi / 6,
		Frequency: 0.2,
		Width:     2.5,
		Length:    2.5,
		Even:      1,
	}
	even := g.Image(side).Pix
	g.Even = 0
	g.Odd = 1
	odd := g.Image(side).Pix

	// The units are a quadrature pair, one filter's negated square, and a cell that sums all energy.
	respond := func(z matrix.Matrix) matrix.Matrix {
		responses := matrix.New(z.Rows, 3)
		for i := range z.Rows {
			stimulus := z.Row(i)
			a := float32(vector.Dot(stimulus, even))
			b := float32(vector.Dot(stimulus, odd))
			responses.Set(i, 0, a*a+b*b)
			responses.Set(i, 1, -a*a)
			responses.Set(i, 2, float32(vector.Dot(stimulus, stimulus)))
		}
		return responses
	}
	identity := matrix.Identity(side * side)
	bank := EqualEnergy(pca.Whitening{Filters: identity, Basis: identity}, side)
	tunings := bank.Tune(respond)
	pair := tunings[0]
	single := tunings[1]
	blind := tunings[2]

	near := func(name string, got, want float64) {
		t.Helper()
		if math.Abs(got-want) > 0.01 {
			t.Errorf("%s is %.3f, want %.3f", name, got, want)
		}
	}
	near("the best orientation", pair.Best.Degrees, 30)
	near("the best frequency", pair.Best.Frequency, 0.2)
	near("a pair's F2/F0", Modulation(pair.ByPhase, 2), 0)
	near("an untuned cell's selectivity", blind.Selectivity(), 0)
	near("a square's F1/F0", Modulation(single.ByPhase, 1), 0)
	near("a square's F2/F0", Modulation(single.ByPhase, 2), 1)
	near("its sign", single.Sign, -1)
	near("a simple cell's F1/F0", Modulation(Simple(pair.Drift, odd), 1), math.Pi/2)
	if pair.Selectivity() < 0.8 {
		t.Errorf("a pair's selectivity is %.2f", pair.Selectivity())
	}
}
