package retinaonoff

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/retina/onoff"
)

func drawInformation(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	learned, err := s.bits(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	names, bits := []string{"learned"}, []float64{learned}
	for _, rival := range rivals {
		names = append(names, rival.name)
	}
	answer := fmt.Sprintf(
		"So far the cells send about *{%.1f bits} a patch. The other codes are still to be scored.", learned,
	)
	if !j.Preview() {
		scores, err := s.rivalBits(j)
		if err != nil {
			return lesson.Scene{}, err
		}
		best, verdict := slices.Max(scores), "By this approximation, yes"
		bits = append(bits, scores...)
		switch {
		case learned < best:
			verdict = "No"
		case learned < best+0.1:
			verdict = "Hardly"
		}
		answer = fmt.Sprintf(
			"%s: *{%.1f bits} a patch, against %.1f for the best fixed filters (%s). "+
				"True information may rank them otherwise.",
			verdict, learned, best, rivals[slices.Index(scores, best)].name,
		)
		if noiseOf(j) == lowNoise {
			answer = fmt.Sprintf(
				"At this noise they are the low-noise filters, with about *{%.1f bits} a patch. "+
					"The best of the other codes has %.1f.",
				learned,
				slices.Max(scores[:len(scores)-1]),
			)
		}
	}
	axis := figure.Axis{Label: "Approximate information", Unit: "bits/patch", Max: 8}
	for axis.Max < 1.05*slices.Max(slices.Concat(bits, s.curve)) {
		axis.Max *= 2
	}
	bars := &figure.Figure{
		ID:      "rivals",
		Title:   "On held-out patches",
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
