package gsm

import (
	"strings"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
)

func TestEveryPhotoDividesToNearlyGaussian(t *testing.T) {
	for _, photo := range lesson.Words(lesson.BuiltinSet()) {
		result := trial.Run(t, Lesson, photo)
		// The limits are 2.9 and 4.4, to one decimal.
		trial.Between(t, result, "kurtosis_after", 2.85, 4.45)
	}
}

func TestOnlyAWindowThatHoldsItsCentreTamesShuffledResponses(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.Between(t, result, "kurtosis_shuffled", 12, 100)
	trial.Near(t, result, "kurtosis_shuffled_with_centre", 4.1, 0.3)
}

func TestOverlappingNeighboursLeakTheCentreBack(t *testing.T) {
	for _, input := range []string{"builtin:mountain", "control:white"} {
		result := trial.Run(t, Lesson, input, "window=3x3", "spacing=2")
		trial.Between(t, result, "kurtosis_after", 2.05, 2.55)
	}
}

func TestNoDivisionChangesNothing(t *testing.T) {
	result := trial.Run(t, Lesson, "division=0")
	trial.Near(t, result, "kurtosis_after", result.Values["kurtosis_before"], 1e-3)
	answer := divideAnswer(12, 12, 0)
	if !strings.HasPrefix(answer, "Nothing is divided") {
		t.Errorf("the answer judges a division that was not made: %s", answer)
	}
}

func TestTheFactorsEquationFollowsAPartialDivision(t *testing.T) {
	equation := trial.Draw(t, Lesson, "page=factors", "division=0.5").Sheet.Equation
	if equation != "L = s^{0.50} · u" {
		t.Errorf("the equation is %q", equation)
	}
}

func TestTailsThatLocalContrastDoesNotMakeAreNotCreditedToIt(t *testing.T) {
	// Every window holds as many of these sparse dots as any other.
	dots := trial.GreyFile(t, 264, 264, func(x, y int) float64 {
		if x%20 == 0 && y%20 == 0 {
			return 0.9
		}
		return 0.4
	})
	trial.Says(t, "too little to explain", Lesson, dots, "page=mixture", "scene_only=off")
}
