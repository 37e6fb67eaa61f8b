package threshold

import (
	"math"
	"testing"

	"peel/app/lesson"
)

func TestHalfOfWhiteNoiseLiesAboveItsMean(t *testing.T) {
	request := lesson.Request{Lesson: Lesson, Inputs: []lesson.Input{{Control: lesson.WhiteNoise}}}
	snapshot, result, err := request.Measure(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if err := Lesson.CheckValues(result.Values); err != nil {
		t.Error(err)
	}
	if math.Abs(result.Values["white"]-0.5) > 0.01 {
		t.Errorf("the share of white is %g", result.Values["white"])
	}
	drawing, err := snapshot.Draw(t.Context(), lesson.View{Request: request})
	if err != nil || drawing.Sheet.Lead != "*{50%} of the pixels are white." {
		t.Errorf("the answer is %q: %v", drawing.Sheet.Lead, err)
	}
}
