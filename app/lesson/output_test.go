package lesson_test

import (
	"strings"
	"testing"

	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

func TestUndeclaredAndMissingValuesAreReported(t *testing.T) {
	err := lessontest.Mean.CheckValues(map[string]float64{"median": 1})
	for _, want := range []string{`no value "median"`, "declares mean"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := lessontest.Mean.CheckValues(map[string]float64{"mean": 1}); err != nil {
		t.Error(err)
	}
}

func TestValuesAreWrittenOnTheirScale(t *testing.T) {
	for _, c := range []struct {
		output lesson.Output
		value  float64
		want   string
	}{
		{lesson.Output{Unit: "dB"}, 31.456, "31.5 dB"},
		{lesson.Output{Scale: lesson.Log}, 12345.6, "12346"},
		{lesson.Output{Scale: lesson.Fraction}, 0.5, "50%"},
		{lesson.Output{Scale: lesson.Whole, Unit: "cells"}, 145, "145 cells"},
	} {
		got := c.output.Format(c.value)
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAPagesParameterIsMeasuredWithoutRunningTheModelAgain(t *testing.T) {
	request := lesson.Request{Lesson: lessontest.Mean}
	snapshot, usual, err := request.Measure(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	doubled, err := snapshot.MeasureWith(t.Context(), lesson.Settings{"gain": lesson.Number(2)})
	if err != nil || doubled.Values["mean"] != 2*usual.Values["mean"] {
		t.Errorf("twice the gain gave %v for %v: %v", doubled.Values, usual.Values, err)
	}
	if _, err := snapshot.MeasureWith(t.Context(), lesson.Settings{"size": lesson.Number(256)}); err == nil {
		t.Error("a parameter of the model was changed under a snapshot")
	}
}
