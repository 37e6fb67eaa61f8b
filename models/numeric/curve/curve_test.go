package curve

import (
	"math"
	"testing"
)

func TestWidthInterpolatesAndStopsAtTheEnds(t *testing.T) {
	x := []float64{0, 1, 2, 3}
	peak := Width(x, []float64{0, 4, 3, 1})
	shelf := Width(x, []float64{0, 4, 4, 3})
	if peak != 2 || shelf != 2.5 {
		t.Errorf("the widths are %g and %g", peak, shelf)
	}
}

func TestSearchesAndMeasuresMatchClosedForms(t *testing.T) {
	x := []float64{0, 1, 2, 3, 4}
	twoPeaks := []float64{4, 0, 0, 3, 1}
	lowest, _ := Minimise(0, 3, 40, func(x float64) float64 { return math.Exp(x) - 2*x })
	cycle := make([]float64, 24)
	for i := range cycle {
		phase := 2 * math.Pi * float64(i) / 24
		cycle[i] = 5 + math.Cos(phase) + 3*math.Cos(2*phase-math.Pi/6)
	}
	second := HarmonicAt(cycle, 2.0/24)
	cases := map[string][2]float64{
		"the root of 2":              {Bisect(0, 2, 40, func(x float64) bool { return x*x > 2 }), math.Sqrt2},
		"the least of eˣ − 2x":       {lowest, math.Ln2},
		"a value between entries":    {At(twoPeaks, 2.5), 1.5},
		"a value beyond the table":   {At(twoPeaks, 5), -1},
		"the last fall":              {LastFall(x, twoPeaks), 3.5},
		"the fall of a rising curve": {LastFall(x, x), 4},
		"a harmonic's amplitude":     {second.Amplitude, 3},
		"a harmonic's lag":           {second.Lag, 30},
	}
	for name, pair := range cases {
		if math.Abs(pair[0]-pair[1]) > 1e-6 {
			t.Errorf("%s is %g, want %g", name, pair[0], pair[1])
		}
	}
}
