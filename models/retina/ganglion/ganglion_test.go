package ganglion

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"
)

func ExampleOptimal() {
	for _, luminance := range []float64{100, 0.01} {
		filter := Optimal(luminance, 2, 10)
		shape := ShapeOf(filter.Sensitivity)
		fmt.Printf("%g cd/m²: peak at %.1f cycles/degree, ", luminance, shape.PeakFrequency)
		fmt.Println("band-pass", shape.BandPass())
	}
	// Output:
	// 100 cd/m²: peak at 5.4 cycles/degree, band-pass true
	// 0.01 cd/m²: peak at 0.0 cycles/degree, band-pass false
}

func TestTheBudgetIsSpentOverTheFrequencyPlane(t *testing.T) {
	for _, luminance := range []float64{0.001, 1, 10000} {
		filter := Optimal(luminance, 2.5, 30)
		mean := stat.Mean(overRings(filter.Power), rings)
		if math.Abs(mean-30) > 1e-6 {
			t.Errorf("at %g cd/m² the mean power is %g, want 30", luminance, mean)
		}
	}
}

func TestWithoutNoiseTheFilterWhitens(t *testing.T) {
	for _, alpha := range []float64{1, 2, 3} {
		r := Optimal(1e12, alpha, 10)
		slope := math.Log2(r.Sensitivity(20) / r.Sensitivity(10))
		if math.Abs(slope-alpha/2) > 0.01 {
			t.Errorf("for α = %g the slope is %.3f, want α/2", alpha, slope)
		}
	}
}

func TestAGaussianSensitivityHasAGaussianField(t *testing.T) {
	const deviation = 4.0 // minutes of arc
	field := FieldOf(func(f float64) float64 {
		phase := math.Pi * f * deviation / 60
		return math.Exp(-2 * phase * phase)
	})
	for _, r := range []float64{0, 1.1, -4, 9.3, FieldRadius} {
		want := math.Exp(-r * r / (2 * deviation * deviation))
		if math.Abs(field.At(r)-want) > 1e-3 {
			t.Errorf("h(%g) = %.4f, want %.4f", r, field.At(r), want)
		}
	}
}

func TestAFixedBudgetFitsBartenAndAFixedLevelDoesNot(t *testing.T) {
	daylight := Optimal(100, 2, 10)
	var fixedBudget, fixedLevel []Filter
	for _, luminance := range []float64{0.01, 0.1, 1, 10, 100} {
		fixedBudget = append(fixedBudget, Optimal(luminance, 2, 10))
		fixedLevel = append(fixedLevel, Filter{Luminance: luminance, Alpha: 2, Level: daylight.Level})
	}
	good := BartenError(fixedBudget...)
	bad := BartenError(fixedLevel...)
	if good > 0.16 || bad < 0.3 {
		t.Errorf("the errors are %.3f and %.3f decades, want under 0.16 and over 0.3", good, bad)
	}
}
