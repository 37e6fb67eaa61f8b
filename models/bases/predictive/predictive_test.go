package predictive

import (
	"math"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
)

// pixelModel has one pixel for each lower atom, and upper atoms that join the
// same pixel of the three modules. The rest are empty.
func pixelModel() Model {
	m := Model{matrix.Identity(Side*Side).RowRange(0, lowerAtoms), matrix.New(upperAtoms, Modules*lowerAtoms)}
	for i := range m.Upper.Cols {
		m.Upper.Set(i%lowerAtoms, i, 1)
	}
	patches.Normalize(m.Upper)
	return m
}

// With one pixel of 10 in each module, E = 3(10 − r)² + 3(r − q/√3)² + 0.75r + 4q.
func TestSettlingReachesTheMinimumOfTheEnergy(t *testing.T) {
	strip := matrix.New(1, Side*Width)
	for module := range Modules {
		strip.Data[module*Side] = 10
	}
	for feedback, want := range map[bool]float64{true: 2 / math.Sqrt(3), false: (10 - 0.125) / 2} {
		state := pixelModel().Settle(strip, feedback)
		got := pixelModel().Strips(state.Error).Data[Side]
		if math.Abs(float64(got)-want) > 0.01 {
			t.Errorf("with feedback %t the centre's error is %.3f, want %.3f", feedback, got, want)
		}
	}
}

func TestAWorldOfLongBarsTeachesEndStopping(t *testing.T) {
	rng, strips := random.New(1, "world"), matrix.New(2000, Side*Width)
	random.FillNormal(rng, strips.Data, 0.1)
	for i := range strips.Rows {
		vector.AddScaled(strips.Row(i), bars().Row(bars().Rows-1-rng.IntN(barRows)), float32(rng.NormFloat64()))
	}
	m, _ := Learn(t.Context(), strips, Random(rng), nil)
	control, _ := Learn(t.Context(), Unrelated(strips), Random(rng), nil)
	with, without, unrelated := EndStopping(m.LengthTuning(true)), EndStopping(m.LengthTuning(false)), EndStopping(control.LengthTuning(true))
	if with < 0.35 || without > 0.15 || unrelated > with/2 {
		t.Errorf(
			"end-stopping is %.2f with feedback, %.2f without and %.2f with unrelated flanks", with, without, unrelated,
		)
	}
}
