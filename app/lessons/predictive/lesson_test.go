package predictive

import (
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestEndStoppingNeedsFeedback(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.Between(t, result, "end_stopping", 0.35, 0.7)
	trial.Between(t, result, "end_stopping_no_feedback", 0, 0.15)
	trial.Near(t, result, "peak_length", 8, 2)
}

func TestEndStoppingNeedsContoursThatContinue(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, "flanks=unrelated"), "end_stopping", 0, 0.15)
	trial.Says(t, "little or no end-stopping", Lesson, "control:white")
}

func TestContoursAreCreditedOnlyWithWhatRandomPhasesLack(t *testing.T) {
	trial.Says(t, "Contours teach part", Lesson)
	answer := trial.Draw(t, Lesson, "builtin:stream", "control:phases").Sheet.Lead
	if strings.Contains(answer, "Contours teach") {
		t.Errorf("on random phases it says %q", answer)
	}
}
