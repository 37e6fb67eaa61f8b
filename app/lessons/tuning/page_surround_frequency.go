package tuning

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lessons/internal/wording"
	"peel/models/normalization/tuning"
)

func drawSurroundFrequency(r rig) (result, error) {
	stimuli, err := r.sweep(r.surround(0), byFrequency)
	if err != nil {
		return result{}, err
	}
	shown := frequency.set(r.surround(0), surroundFrequency.Of(r))
	contrast := surroundContrast.Of(r)
	keptBy := func(cell tuning.Cell) figure.Series {
		s := figure.Series{Name: "with the surround", X: stimuli.x, Ink: figure.Red, Size: 1.3}
		for _, d := range stimuli.displays {
			s.Y = append(s.Y, r.kept(d.to(cell), contrast))
		}
		return s
	}
	own := keptBy(r.neuron)
	control := keptBy(r.control)
	marked := r.kept(r.withCentre(shown)[0].to(r.neuron), contrast)
	found := result{
		stimulus: r.stimulus(centre, shown, contrast),
		plot:     r.plot("The neuron", surroundFrequency, marked, []figure.Series{own}),
		cell:     &surroundFrequencyCell,
	}
	found.plot.Y = figure.Axis{Label: "Response", Unit: "× centre alone", Max: max(found.plot.Y.Max, 1.15)}
	found.plot.Spans = []figure.Span{{Name: "centre alone", Lo: 1, Hi: 1, Horizontal: true, Ink: figure.Plain}}
	found.small = controlPlot(found.plot, []figure.Series{control})
	found.small.Y = figure.Axis{Label: "× alone", Max: max(found.small.Y.Max, found.plot.Y.Max)}

	least := floats.MinIdx(own.Y)
	left := wording.Percent(own.Y[least])
	switch {
	case own.Y[least] > suppressed:
		found.answer = fmt.Sprintf("None does much: every frequency leaves at least *{%s} of the response.", left)
	case least == 0 || least == len(own.Y)-1:
		found.answer = fmt.Sprintf("The last one tried, which leaves *{%s} of the response. "+
			"That is no tuned trough: the surround's inner edge adds frequencies of its own.", left)
	default:
		found.answer = fmt.Sprintf("*{%.3f cycles/pixel}, which leaves *{%s} of the response; the neuron prefers %g.",
			own.X[least], left, fullField.Frequency)
		found.control = fmt.Sprintf("Trained on white noise, it is %.3f, which leaves %s.",
			control.X[floats.MinIdx(control.Y)], wording.Percent(slices.Min(control.Y)))
	}
	return found, nil
}
