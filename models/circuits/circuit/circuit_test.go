package circuit

import (
	"fmt"
	"math"
	"math/cmplx"
	"testing"

	"peel/models/numeric/random"
)

func TestRCChargesExponentiallyWhateverTheStep(t *testing.T) {
	for _, steps := range []int{1, 7, 1000} {
		c := RC{C: 0.02}
		for range steps {
			c.Step(6, 3, 0.01/float64(steps))
		}
		want := 2 * (1 - math.Exp(-1.5))
		if math.Abs(c.V-want) > 1e-12 {
			t.Errorf("%d steps reach %g, want %g", steps, c.V, want)
		}
	}
}

func TestV1SimulationMatchesItsClosedForm(t *testing.T) {
	rng := random.New(1, "v1")
	for range 100 {
		cell := V1{
			Contrast:  0.01 + 0.99*rng.Float64(),
			Mask:      rng.Float64() / 2,
			Drive:     0.1 + 0.9*rng.Float64(),
			Frequency: 1 + 15*rng.Float64(),
		}
		got, want := cell.Simulated(), cell.Predicted()
		if math.Abs(got.Amplitude/want.Amplitude-1) > 0.01 || math.Abs(got.Lag-want.Lag) > 0.2 {
			t.Errorf("%+v gives %+v, want %+v", cell, got, want)
		}
	}
}

func TestLGNWithoutGainControlIsThreeLinearFilters(t *testing.T) {
	for _, f := range []float64{1, 2.7, 8, 13.3, 32} {
		s := complex(0, 2*math.Pi*f)
		want := 20 / (33 + 0.3*s) * (0.1 * s / (1 + 0.1*s)) / (1 + 0.04*s)
		got := LGN{}.Transfer(Flicker{Luminance: 20, Contrast: 0.5, Frequency: f})
		// The two low-pass stages each answer half a step early.
		phase := cmplx.Phase(want)*180/math.Pi + 360*f/LGNRate
		if math.Abs(got.Gain/cmplx.Abs(want)-1) > 0.015 || math.Abs(got.Phase-phase) > 0.5 {
			t.Errorf("%g Hz gives %+v, want gain %.4g and phase %.1f", f, got, cmplx.Abs(want), phase)
		}
	}
}

func TestLGNAdaptedToSteadyLightIsSilent(t *testing.T) {
	for _, cell := range []LGN{{}, {true, true}} {
		for _, v := range cell.Run(Flicker{Luminance: 10}.Append(nil, 100)).Response {
			if math.Abs(v) > 1e-12 {
				t.Fatalf("%+v responds with %g", cell, v)
			}
		}
	}
}

func ExampleV1() {
	for _, contrast := range []float64{0.03, 1} {
		cell := V1{Contrast: contrast, Drive: 1, Frequency: 4}
		fmt.Printf("contrast %g lags by %.0f°\n", contrast, cell.Simulated().Lag)
	}
	// Output:
	// contrast 0.03 lags by 32°
	// contrast 1 lags by 7°
}
