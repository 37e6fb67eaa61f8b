package figure

import (
	"math"
	"testing"
)

func TestADescriptionGivesTheAxesAndEachSeriesExtremes(t *testing.T) {
	f := &Figure{
		Title: "Cost",
		X:     Axis{Label: "Step", Ticks: []Tick{{At: 0, Label: "Raw"}}},
		Y:     Axis{Label: "Rate", Unit: "bits"},
		Series: []Series{
			{Name: "cat", X: []float64{0, 1, 2}, Y: []float64{8, math.NaN(), 4.5}},
			{Name: "rule", X: []float64{0}, Y: []float64{0}, Guide: true},
			{Name: "empty"},
		},
	}
	const want = "Cost. A plot of Rate (bits) against Step. cat: lowest 4.5 at 2, highest 8 at Raw."
	if got := f.Describe(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
