package lesson

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

var testParams = []*Param{
	NewNumber(Param{Name: "n", Min: -0.04, Max: 0.04}).Param,
	NewNumber(Param{Name: "log", Min: 0.001, Max: 1e4, Log: true}).Param,
	NewInt(Param{Name: "i", Min: 2, Max: 9}).Param,
	NewPoint(Param{Name: "p", Min: -2, Max: 2}, 0, 0).Param,
	Region.Param,
}

func TestEveryGestureGivesAValueThatSurvivesSaving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom(testParams).Draw(t, "param")
		v := p.Nearest(rapid.SliceOfN(rapid.Float64Range(2*min(p.Min, -1), 2*p.Max), 4, 4).Draw(t, "numbers")...)
		again, err := p.Parse(p.Format(v))
		if err != nil || again != v {
			t.Fatalf("%v came back as %v, %v", v, again, err)
		}
	})
}

func TestInvalidValuesAreRefused(t *testing.T) {
	for i, texts := range [][]string{
		{"NaN", "0.05", "", "0,0"},
		{"0", "Inf"},
		{"2.5", "1"},
		{"1", "1,3"},
		{"0.5,0,0.6,1", "0,0,0,1"},
	} {
		for _, text := range texts {
			if _, err := testParams[i].Parse(text); err == nil {
				t.Errorf("%s accepted %q", testParams[i].Name, text)
			}
		}
	}
}

func TestRandomPhasesTakeThePlaceOfThePhotoBefore(t *testing.T) {
	words := []string{"control:white", "builtin:cat", "control:phases", "builtin:fig"}
	inputs, err := ParseInputs(words)
	if err != nil || len(inputs) != 3 {
		t.Fatalf("got %v, %v", inputs, err)
	}
	if inputs[1].Name() != "cat, random phases" || !slices.Equal(Words(inputs), words) {
		t.Errorf("got %v", inputs)
	}
}
