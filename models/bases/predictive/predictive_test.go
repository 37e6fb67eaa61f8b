package predictive

import (
	"math"
	"slices"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
)

// pixelModel has one pixel for each lower atom, and upper atoms that join the
// same pixel of the three modules. The rest are empty.
func pixelModel() Model {
	m := Model{
		Lower: matrix.Identity(Side*Side).RowRange(0, lowerAtoms),
		Upper: matrix.New(upperAtoms, Modules*lowerAtoms),
	}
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
	m := pixelModel()
	for feedback, want := range map[bool]float64{
		true:  2 / math.Sqrt(3),
		false: (10 - 0.125) / 2,
	} {
		state := m.Settle(strip, feedback)
		got := m.Strips(state.Error).Data[Side]
		if math.Abs(float64(got)-want) > 0.01 {
			t.Errorf("with feedback %t the centre's error is %.3f, want %.3f", feedback, got, want)
		}
	}
}

func TestAWorldOfLongBarsTeachesEndStopping(t *testing.T) {
	rng := random.New(1, "world")
	strips := matrix.New(2000, Side*Width)
	random.FillNormal(rng, strips.Data, 0.1)
	for i := range strips.Rows {
		longBar := bars().Row(bars().Rows - 1 - rng.IntN(barRows))
		contrast := float32(rng.NormFloat64())
		vector.AddScaled(strips.Row(i), longBar, contrast)
	}
	m, _ := Learn(t.Context(), strips, Random(rng), Options{})
	control, _ := Learn(t.Context(), Unrelated(strips), Random(rng), Options{})
	with := EndStopping(m.LengthTuning(true))
	without := EndStopping(m.LengthTuning(false))
	unrelated := EndStopping(control.LengthTuning(true))
	if with < 0.35 || without > 0.15 {
		t.Errorf("end-stopping is %.2f with feedback, and %.2f without", with, without)
	}
	if unrelated > with/2 {
		t.Errorf("end-stopping is %.2f, and still %.2f with unrelated flanks", with, unrelated)
	}
}

func TestEachOptionHasItsDefaultAndAnEffect(t *testing.T) {
	rng := random.New(1, "options")
	strips := random.Matrix(rng, 300, Side*Width, 1)
	start := Random(rng)
	learn := func(options Options) []float32 {
		m, _ := Learn(t.Context(), strips, start, options)
		return m.Lower.Data
	}
	byDefault := learn(Options{Steps: 2})
	asDocumented := learn(Options{Steps: 2, Rate: 0.5, BatchSize: 250, Iterations: 12})
	if !slices.Equal(byDefault, asDocumented) {
		t.Error("the defaults are not those documented")
	}
	for _, options := range []Options{
		{Steps: 3},
		{Steps: 2, Rate: 0.1},
		{Steps: 2, BatchSize: 50},
		{Steps: 2, Iterations: 2},
	} {
		if slices.Equal(learn(options), byDefault) {
			t.Errorf("%+v changes nothing", options)
		}
	}
}
