package retinaonoff

import (
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
)

func TestRivalsScoreAsInNumPy(t *testing.T) {
	tolerances := trial.Tolerances{
		"learned":   {Absolute: 0.4},
		"PCA ±":     {Absolute: 0.4},
		"random":    {Absolute: 0.4},
		"PCA":       {Absolute: 0.4},
		"low-noise": {Absolute: 0.4},
	}
	trial.EachReference(t, tolerances, func(t *testing.T, ref trial.Reference) {
		words := append(ref.Words(Lesson), "page=information")
		bars := trial.FigureOf(t, trial.Draw(t, Lesson, words...), "rivals")
		bits := map[string]float64{}
		for i, tick := range bars.X.Ticks {
			bits[tick.Label] = bars.Series[i].Y[0]
		}
		if len(bits) != len(ref.Values) {
			t.Errorf("the bars are %v, want %v", bits, ref.Values)
		}
		var result lesson.Result
		result.Values = bits
		ref.Check(t, result, tolerances)
	})
}
