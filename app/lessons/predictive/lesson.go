// Package predictive is the lesson "Predictive coding".
package predictive

import (
	_ "embed"
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/predictive"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

var (
	unrelated = lesson.NewChoice(lesson.Param{
		Name:  "flanks",
		Label: "Train with flanks",
		Help:  "Whether the outer modules see the centre's true surround while learning, or pieces of other scenes.",
	},
		lesson.Opt("natural", "From the same scene", false), lesson.Opt("unrelated", "From other scenes", true))
	predictiveLength = lesson.NewInt(lesson.Param{
		Name:    "length",
		Label:   "Bar length",
		Unit:    "pixels",
		Min:     predictive.ShortestBar,
		Max:     predictive.LongestBar,
		Default: 8,
		Help:    "The length of the bar. The centre module is 8 pixels wide.",
	})
	predictiveFeedback = lesson.NewSwitch(lesson.Param{
		Name:  "feedback",
		Label: "Feedback",
		Help:  "Lets the second level send its prediction down.",
	}, true)
)

const equation = "E = Σ |x_{m} − U r_{m}|^{2} + |r − Q q|^{2} + 0.25 Σ |r| + 4 Σ |q|"

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[predictive.Model]{
	Info: lesson.Info{
		ID:            "predictive",
		Title:         "Predictive coding",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.Many,
		Encoding:      plane.Log,
		FixedEncoding: true,
		MinSide:       48,
		Caveats:       []string{"A small, sparse variant of Rao and Ballard's model."},
	},
	Model:   []lesson.Parameter{unrelated},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[predictive.Model]{
		{
			Draw: drawBars,
			PageInfo: lesson.PageInfo{
				ID:         "length",
				Title:      "End-stopping",
				Overlay:    "length_tuning",
				Params:     []lesson.Parameter{predictiveLength, predictiveFeedback},
				Equation:   "response = |r − Q q| in the centre module",
				Question:   "Why would a neuron answer a long bar less than a short one?",
				Physiology: "Many cells in visual cortex respond less once a bar extends beyond their receptive field (Hubel and Wiesel 1965).",
			},
		},
		{
			Draw: drawFields,
			PageInfo: lesson.PageInfo{
				ID:       "fields",
				Title:    "Fields",
				Equation: equation,
				Question: "What does each level learn to expect?",
			},
		},
	},
})

func learn(j *lesson.Job, yield func(predictive.Model, float64)) error {
	strips, err := bases.PatchRecipe{
		W:            predictive.Width,
		H:            predictive.Side,
		Count:        30_000,
		Cutoff:       predictive.Cutoff,
		ControlGain:  true,
		UnitVariance: true,
	}.Draw(j)
	if err != nil {
		return err
	}
	if unrelated.Of(j) {
		strips = predictive.Unrelated(strips)
	}
	start := predictive.Random(j.Rand("start"))
	yield(start, 0)
	_, err = predictive.Learn(j, strips, start, func(step int, m predictive.Model) {
		if bases.SnapshotDue(step, predictive.Steps) {
			yield(m.Clone(), float64(step)/predictive.Steps)
		}
	})
	return err
}

// predictiveTuning is the centre module's error against bar length.
type predictiveTuning struct{ with, without []float64 }

func tuningOf(j *lesson.Job, m predictive.Model) (predictiveTuning, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(*lesson.Job) (predictiveTuning, error) {
		return predictiveTuning{m.LengthTuning(true), m.LengthTuning(false)}, nil
	})
}

func (t predictiveTuning) peakLength() int {
	return predictive.ShortestBar + slices.Index(t.with, slices.Max(t.with))
}

func measure(j *lesson.Job, m predictive.Model) (lesson.Findings, error) {
	tuning, err := tuningOf(j, m)
	if err != nil {
		return lesson.Findings{}, err
	}
	return lesson.Findings{
		Values: map[string]float64{
			"end_stopping":             predictive.EndStopping(tuning.with),
			"end_stopping_no_feedback": predictive.EndStopping(tuning.without),
			"peak_length":              float64(tuning.peakLength()),
		},
		Arrays: map[string]matrix.Matrix{"level1": m.Lower, "level2": m.Strips(m.Upper)},
	}, nil
}

func drawBars(j *lesson.Job, m predictive.Model) (lesson.Scene, error) {
	tuning, err := tuningOf(j, m)
	if err != nil {
		return lesson.Scene{}, err
	}
	length, feedback := predictiveLength.Of(j), predictiveFeedback.Of(j)
	bar := predictive.Bar(length)
	state := m.Settle(bar, feedback)
	strip := func(id, title string, pixels matrix.Matrix) *figure.Figure {
		const limit = 3.5
		f := figure.Picture(
			id, title, plane.Plane{W: predictive.Width, H: predictive.Side, Pix: pixels.Data}, -limit, limit,
		)
		f.Series = []figure.Series{figure.Outline(predictive.Side, 0, predictive.Side, predictive.Side)}
		return f
	}

	shown, lengths := tuning.with, figure.Linspace(predictive.ShortestBar, predictive.LongestBar, len(tuning.with))
	if !feedback {
		shown = tuning.without
	}
	plot := &figure.Figure{
		ID:       "length_tuning",
		Title:    "Error in the centre module",
		Pointers: predictiveLength.PickX(),
		X:        figure.Axis{Label: "Bar length", Unit: "pixels", Max: predictive.LongestBar + 1},
		Y: figure.Axis{
			Label: "Error |r − Q q|",
			Max:   max(9, 1.05*slices.Max(slices.Concat(tuning.with, tuning.without))),
		},
		Series: []figure.Series{
			{Name: "with feedback", X: lengths, Y: tuning.with, Ink: figure.Blue},
			{Name: "without", X: lengths, Y: tuning.without, Mark: figure.Dashed, Ink: figure.Orange},
			figure.Marker(float64(length), shown[length-predictive.ShortestBar]),
		},
		Spans: []figure.Span{{Name: "within the module", Hi: predictive.Side}},
	}
	return lesson.Scene{
		Answer: tuning.answer(feedback),
		Figures: figure.Row(figure.Column(
			strip("bar", "The bar, after whitening", bar),
			strip("prediction", "What level 2 predicts", m.Strips(state.Prediction)),
			strip("error", "The error that is left", m.Strips(state.Error)),
		), plot.Weighted(1.5)),
	}, nil
}

func (t predictiveTuning) answer(feedback bool) string {
	with, without := predictive.EndStopping(t.with), predictive.EndStopping(t.without)
	switch {
	case !feedback:
		return fmt.Sprintf(
			"Without feedback nothing is predicted, and the longest bar's error is *{%.0f%%} below the peak, against %.0f%% with it.",
			100*without,
			100*with,
		)
	case with < without+0.2:
		return fmt.Sprintf(
			"Here feedback gives little or no end-stopping: the longest bar's error is *{%.0f%%} below the peak, and %.0f%% without it.",
			100*with,
			100*without,
		)
	}
	return fmt.Sprintf("A long bar is predictable. The error peaks at %d pixels and then falls by *{%.0f%%}; without feedback it falls by %.0f%%.",
		t.peakLength(), 100*with, 100*without)
}

func drawFields(_ *lesson.Job, m predictive.Model) (lesson.Scene, error) {
	lower := figure.TileGrid("level1", "Level 1: U", m.Lower, predictive.Side)
	lower.Tiles.Columns, lower.Caption = 4, "Shared by the modules"
	upper := figure.TileGrid("level2", "Level 2: Q, drawn through U", m.Strips(m.Upper), predictive.Side)
	upper.Tiles.W, upper.Tiles.Columns, upper.Caption = predictive.Width, 4, "Each spans the three modules"

	// A field that stays in one module has a share of 1, and an even one a third.
	var spread []float64
	for k := range m.Upper.Rows {
		var most float64
		for part := range slices.Chunk(m.Upper.Row(k), m.Lower.Rows) {
			most = max(most, vector.Dot(part, part))
		}
		spread = append(spread, 1-most)
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("Level 1 has %d small patterns, and level 2 has %d combinations of them. The median one has *{%.0f%%} of its energy outside its main module.",
			m.Lower.Rows, m.Upper.Rows, 100*stats.Median(spread)),
		Figures: figure.Row(lower, upper.Weighted(1.6)),
	}, nil
}
