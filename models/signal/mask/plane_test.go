package mask_test

import (
	"math"
	"slices"
	"testing"

	"peel/models/signal/mask"
	"peel/models/signal/plane"
)

// numbered has its top 8 rows left out, and a hole from (20, 20) to (24, 24).
func numbered() mask.Plane {
	kept := mask.New(50, 41, func(col, row int) bool { return row < 2 || col == 5 && row == 5 })
	return kept.On(plane.FromFunc(50, 41, func(x, y int) float64 { return float64(50*y + x) }))
}

func TestValuesGoBackWhereTheyCameFrom(t *testing.T) {
	p := numbered()
	reversed := p.Values()
	slices.Reverse(reversed)
	changed := p.WithValues(reversed)
	if !slices.Equal(changed.Values(), reversed) || changed.At(21, 21) != p.At(21, 21) {
		t.Error("the values did not go to the kept pixels alone")
	}
}

func TestTightLosesNoKeptPixel(t *testing.T) {
	p := numbered()
	tight := p.Tight()
	if tight.H != 33 || !slices.Equal(tight.Values(), p.Values()) {
		t.Errorf("the tight plane is %d×%d, or has other values", tight.W, tight.H)
	}
}

func TestFadeRisesOnEverySideOfAHole(t *testing.T) {
	weights := numbered().Kept.Fade(6)
	wanted := map[[2]int]float64{
		{21, 21}: 0, {40, 7}: 0, {49, 40}: 1,
		{17, 21}: 0.5, {26, 21}: 0.5, {21, 17}: 0.5, {21, 26}: 0.5,
	}
	for at, want := range wanted {
		got := float64(weights.At(at[0], at[1]))
		if math.Abs(got-want) > 1e-6 {
			t.Errorf("the weight at %v is %g, want %g", at, got, want)
		}
	}
}
