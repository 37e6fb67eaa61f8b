package retinaonoff

import (
	"errors"
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/retina/onoff"
)

// onoffRival is a set of fixed filters to compare the learned ones with.
type onoffRival struct {
	name    string
	filters func(*lesson.Job, *onoff.Data) (matrix.Matrix, error)
}

// onoffRivals ends with the low-noise filters, which have to be learned first.
var onoffRivals = []onoffRival{
	{"PCA ±", func(j *lesson.Job, data *onoff.Data) (matrix.Matrix, error) {
		filters := matrix.New(onoffCells.Of(j), onoff.Pixels)
		for i := range filters.Rows {
			vector.Scale(filters.Row(i), data.Components.Row(i/2), float32(1-i%2*2))
		}
		return filters, nil
	}},
	{"random", func(j *lesson.Job, _ *onoff.Data) (matrix.Matrix, error) { return onoffRandomFilters(j), nil }},
	{"PCA", func(j *lesson.Job, data *onoff.Data) (matrix.Matrix, error) {
		return data.Components.RowRange(0, onoffCells.Of(j)), nil
	}},
	{"low-noise", func(j *lesson.Job, _ *onoff.Data) (matrix.Matrix, error) { return onoffLowNoiseFilters(j) }},
}

// onoffProblem identifies all that a run depends on.
type onoffProblem struct {
	source onoffSource
	noise  onoffNoise
	cost   onoff.Cost
	cells  int
}

func onoffProblemOf(j *lesson.Job, noise onoffNoise) onoffProblem {
	return onoffProblem{onoffSourceOf(j), noise, onoffCost.Of(j), onoffCells.Of(j)}
}

func onoffLowNoiseFilters(j *lesson.Job) (matrix.Matrix, error) {
	type key onoffProblem
	return lesson.Cached(j, key(onoffProblemOf(j, onoffLowNoise)), func(j *lesson.Job) (matrix.Matrix, error) {
		model, err := onoffModel(j, onoffLowNoise)
		if err != nil {
			return matrix.Matrix{}, err
		}
		cells, err := model.Learn(j, model.Start(onoffRandomFilters(j)), onoff.Options{})
		return model.Filters(cells), err
	})
}

// rivalBits scores each rival, with the nonlinearities that suit it best.
func (s *onoffStage) rivalBits(j *lesson.Job) ([]float64, error) {
	type key onoffProblem
	return lesson.Cached(j, key(onoffProblemOf(j, onoffNoiseOf(j))), func(j *lesson.Job) ([]float64, error) {
		bits, failures := make([]float64, len(onoffRivals)), make([]error, len(onoffRivals))
		parallel.Each(len(bits), func(turn int) {
			i := len(bits) - 1 - turn // The slowest starts first.
			var cells onoff.Population
			filters, err := onoffRivals[i].filters(j, s.Data)
			if err == nil {
				cells, err = s.Refit(j, s.Start(filters), onoff.Options{})
			}
			failures[i] = err
			if err == nil {
				bits[i] = s.Bits(j, cells, s.Test)
			}
		})
		return bits, errors.Join(failures...)
	})
}

func drawInformation(j *lesson.Job, s *onoffStage) (lesson.Scene, error) {
	learned, err := s.bits(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	names, bits := []string{"learned"}, []float64{learned}
	for _, rival := range onoffRivals {
		names = append(names, rival.name)
	}
	answer := fmt.Sprintf(
		"So far the cells send about *{%.1f bits} a patch. The other codes are scored when learning stops.", learned,
	)
	if !j.Preview() {
		rivals, err := s.rivalBits(j)
		if err != nil {
			return lesson.Scene{}, err
		}
		best, verdict := slices.Max(rivals), "By this approximation, yes"
		switch bits = append(bits, rivals...); {
		case learned < best:
			verdict = "No"
		case learned < best+0.1:
			verdict = "Hardly"
		}
		answer = fmt.Sprintf("%s: *{%.1f bits} a patch, against %.1f for the best fixed filters (%s). True information may rank them otherwise.",
			verdict, learned, best, onoffRivals[slices.Index(rivals, best)].name)
		if onoffNoiseOf(j) == onoffLowNoise {
			answer = fmt.Sprintf(
				"At this noise they are the low-noise filters, with about *{%.1f bits} a patch. The best of the other codes has %.1f.",
				learned,
				slices.Max(rivals[:len(rivals)-1]),
			)
		}
	}
	axis := figure.Axis{Label: "Approximate information", Unit: "bits/patch", Max: 8}
	for axis.Max < 1.1*slices.Max(slices.Concat(bits, s.curve)) {
		axis.Max *= 2
	}
	bars := &figure.Figure{
		ID:      "rivals",
		Title:   "Approximate information, on held-out patches",
		X:       figure.Categories("Filters", names...),
		Y:       axis,
		Caption: "Nonlinearities refitted; PCA ± has both signs",
	}
	for i, b := range bits {
		bars.Series = append(
			bars.Series,
			figure.Series{X: []float64{float64(i)}, Y: []float64{b}, Mark: figure.Bars, Ink: figure.Muted, Size: 0.7},
		)
		bars.Labels = append(bars.Labels, figure.Label{X: float64(i), Y: b, Text: fmt.Sprintf("%.1f", b), Lift: 0.8})
	}
	bars.Series[0].Ink = figure.Green
	curve := &figure.Figure{
		ID:      "learning",
		Title:   "While learning",
		Y:       axis,
		Caption: "On the training batches",
		X:       figure.Axis{Label: "Step", Log: true, Min: 1, Max: onoff.LearnSteps},
		Series:  []figure.Series{{X: s.steps, Y: s.curve, Ink: figure.Green}},
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(bars.Weighted(1.3), curve)}, nil
}
