package tuning

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
)

// The contrasts at which the cat's cell was tested, beside lowContrast.
const middleContrast, strongContrast = 0.2, 0.8

// widths is a tuning curve's width at low contrast and at strong.
type widths struct {
	low    float64
	strong float64
}

// steady is the ratio within which two widths count as the same.
const steady = 1.15

func (w widths) changes() bool { return w.strong > steady*w.low || w.strong < w.low/steady }

func (w widths) verdict() string {
	switch {
	case !w.changes():
		return "Hardly"
	case w.strong > w.low:
		return "Yes, it widens"
	}
	return "Yes, it narrows"
}

// credit ends the sentence that gives the noise-trained neuron's width.
func (w widths) credit(control widths) string {
	if w.changes() {
		return "."
	}
	return ", " + credit(control.changes(), "the steady width")
}

// invariance shows a full-field sweep at several contrasts, as it is and scaled to its peak.
func (r rig) invariance(
	p lesson.NumberParam, by sweep, width func(swept, float64) float64,
) (found result, own, control widths, err error) {
	stimuli, err := r.sweep(fullField, by)
	if err != nil {
		return found, own, control, err
	}
	tuned := stimuli.to(r.neuron)
	rival := stimuli.to(r.control)
	shown := by.set(fullField, p.Of(r))
	family := r.byContrasts(tuned, lowContrast, middleContrast, strongContrast)
	found.stimulus = r.stimulus(shown, shown, 0)
	found.plot = r.plot("The neuron, by contrast", p, r.alone(shown)[0].to(r.neuron)(gratingContrast.Of(r), 0), family)

	found.small = controlPlot(found.plot, family)
	found.small.ID = r.page + "_scaled"
	found.small.Title = "Scaled to its peak"
	found.small.Y = figure.Axis{Label: "R / peak", Max: 1.08, Ticks: figure.TicksAt("%g", 0, 0.5, 1)}
	found.small.Series = append(found.small.Series, figure.Series{
		Name: fmt.Sprintf("noise-trained, %g", strongContrast),
		X:    rival.x,
		Y:    rival.at(strongContrast, 0),
		Mark: figure.Dashed,
		Ink:  figure.Red,
		Size: 0.8,
	})
	for i, s := range found.small.Series {
		found.small.Series[i].Y = floats.ScaleTo(make([]float64, len(s.Y)), 1/slices.Max(s.Y), s.Y)
	}
	own = widths{width(tuned, lowContrast), width(tuned, strongContrast)}
	control = widths{width(rival, lowContrast), width(rival, strongContrast)}
	return found, own, control, nil
}
