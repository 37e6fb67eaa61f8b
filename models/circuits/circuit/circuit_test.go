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
		got := cell.Simulated()
		want := cell.Predicted()
		if math.Abs(got.Amplitude/want.Amplitude-1) > 0.01 || math.Abs(got.Lag-want.Lag) > 0.2 {
			t.Errorf("%+v gives %+v, want %+v", cell, got, want)
		}
	}
}

func TestV1ComesCloserToItsClosedFormInMoreSteps(t *testing.T) {
	previous := math.Inf(1)
	for _, steps := range []int{20, 100, 2000} {
		cell := V1{Contrast: 0.5, Drive: 1, Frequency: 4, StepsPerCycle: steps}
		miss := math.Abs(cell.Simulated().Lag - cell.Predicted().Lag)
		if miss >= previous {
			t.Errorf("%d steps miss the lag by %g°, and fewer by %g°", steps, miss, previous)
		}
		previous = miss
	}
}

func TestLGNWithoutGainControlIsThreeLinearFilters(t *testing.T) {
	for _, rate := range []int{LGNRate, 4 * LGNRate} {
		cell := LGN{StepsPerSecond: rate}
		for _, f := range []float64{1, 2.7, 8, 13.3, 32} {
			s := complex(0, 2*math.Pi*f)
			luminanceStage := 20 / (33 + 0.3*s)
			highPass := 0.1 * s / (1 + 0.1*s)
			contrastStage := 1 / (1 + 0.04*s)
			gain, radians := cmplx.Polar(luminanceStage * highPass * contrastStage)
			// The two low-pass stages each answer half a step early.
			phase := radians*180/math.Pi + 360*f/float64(rate)

			got := cell.Transfer(Flicker{Luminance: 20, Contrast: 0.5, Frequency: f})
			if math.Abs(got.Gain/gain-1) > 0.015 || math.Abs(got.Phase-phase) > 0.5 {
				t.Errorf("%g Hz at rate %d gives %+v, want gain %.4g and phase %.1f", f, rate, got, gain, phase)
			}
		}
	}
}

func TestLGNAdaptedToSteadyLightIsSilent(t *testing.T) {
	for _, controlled := range []bool{false, true} {
		cell := LGN{LuminanceControl: controlled, ContrastControl: controlled}
		steady := cell.AppendFlicker(nil, Flicker{Luminance: 10}, 100)
		for _, v := range cell.Run(steady).Response {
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
