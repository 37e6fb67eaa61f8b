package colourbases

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestColourBasesMatchNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"achromatic":  {Absolute: 5},
		"blue_yellow": {Absolute: 5},
		"red_green":   {Absolute: 3},
		"mixed":       {Absolute: 6},
	})
}

func TestOnlyPhotosSplit(t *testing.T) {
	const few = "components=64"
	trial.Says(t, "sort themselves", Lesson, few)
	for _, control := range []string{"control:white", "control:pink", "control:phases"} {
		trial.Says(t, "no clear split", Lesson, few, control)
	}
}

func TestKindsAreCountedOnlyOnceTheySplit(t *testing.T) {
	for input, want := range map[string]string{"control:white": "Lightness share", "page=basis": "Strongest channel"} {
		counts := trial.FigureOf(t, trial.Draw(t, Lesson, "components=64", input), "counts")
		if counts.X.Label != want {
			t.Errorf("with %s the functions are counted by %q", input, counts.X.Label)
		}
	}
}
