package matched

import "testing"

func TestASeriesNameGivesItsCondition(t *testing.T) {
	for name, want := range map[string]float64{
		"0,2":      0.2,
		"mask 25%": 0.25,
		"−30°":     -30,
		"30\ufffd": 30,
	} {
		got, named := Recording{}.condition(name)
		if !named || got != want {
			t.Errorf("%q gives %v (%v), want %v", name, got, named, want)
		}
	}
}
