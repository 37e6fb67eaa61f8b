package unmixing

import (
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestFindsSourcesThatPCAMisses(t *testing.T) {
	for _, sources := range [][]string{
		{},
		{"source_1=uniform", "source_2=uniform"},
		{"source_2=gaussian"},
	} {
		result := trial.Run(t, Lesson, sources...)
		trial.Between(t, result, "error_fastica", 0, 4)
		trial.Between(t, result, "error_pca", 30, 45)
	}
	trial.Between(t, trial.Run(t, Lesson, "column_1=4,2", "column_2=-1,2"), "error_pca", 0, 3)
}

func TestFOBIErrsAsInNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"median_fobi_unequal": {Absolute: 0.4},
		"median_fobi_laplace": {Absolute: 5},
	})
}

// A median of 101 errors spread over 45° has a standard error near 2°, and one of 31 near 4°.
func TestFailsWhereTheoryPredicts(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.Between(t, result, "median_fastica_laplace", 0, 1.5)
	trial.Near(t, result, "median_fobi_gaussian", 22.5, 6)
	trial.Near(t, result, "median_fastica_gaussian", 22.5, 11)
	answer := trial.Draw(t, Lesson, "source_1=gaussian", "source_2=gaussian").Sheet.Lead
	if !strings.HasPrefix(answer, "Not two Gaussians") {
		t.Errorf("for two Gaussians the answer is %q", answer)
	}
}

func TestSeparatesPhotosBetterFromEdgesThanFromPixels(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.Between(t, result, "photo_correlation", 0.995, 1)
	trial.Between(t, trial.Run(t, Lesson, "edges=off"), "photo_correlation", 0, result.Values["photo_correlation"])
	trial.Between(t, trial.Run(t, Lesson, "builtin:cameraman"), "photo_correlation", 0.99, 1)
}

func TestKeepsParallelColumnsApartAndSaysSo(t *testing.T) {
	result := trial.Run(t, Lesson, "column_1=2,2", "column_2=2,2")
	trial.Between(t, result, "error_fastica", 0, 4)
	if !trial.Noted(result, "5° apart") {
		t.Errorf("the notes are %q", result.Notes)
	}
}
