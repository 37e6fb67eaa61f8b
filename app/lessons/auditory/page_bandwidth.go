package auditory

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/wave"
)

func drawBandwidth(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	d, err := s.describe(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	return lesson.Scene{
		Answer:  bandwidthAnswer(nerve.compare(d.shapes)),
		Figures: figure.Row(spectraPlot(d), bandwidthPlot(d).Weighted(1.5)),
	}, nil
}

func bandwidthAnswer(l likeness) string {
	if l.compared == 0 {
		return fmt.Sprintf(
			"There is nothing to compare: no kernel lies among the fibres' *{%.0f to %.0f Hz}.",
			nerve.lowest, nerve.highest,
		)
	}
	verdict := "Roughly"
	switch {
	case l.ratio > nerve.broad:
		verdict = "Less sharply"
	case l.ratio < nerve.narrow:
		verdict = "More sharply"
	}
	return fmt.Sprintf(
		"%s: the median kernel has *{%.2f times} a cat nerve fibre's bandwidth, "+
			"and *{%d of the %d} at the fibres' frequencies lie in their band.",
		verdict, l.ratio, l.within, l.compared,
	)
}

func spectraPlot(d description) *figure.Figure {
	plot := &figure.Figure{
		ID:    "spectra",
		Title: "Every third kernel's spectrum",
		X:     frequencyAxis,
		Y:     figure.Axis{Label: "Power", Unit: "fraction of peak", Max: 1.05},
	}
	for place := 1; place < len(d.order); place += 3 {
		power := d.shapes[d.order[place]].Power
		plot.Series = append(plot.Series, figure.Series{
			X:    figure.Linspace(0, wave.Rate/2, len(power)),
			Y:    power,
			Ink:  figure.Ramp(place, len(d.order)),
			Size: 0.7,
		})
	}
	return plot
}

func bandwidthPlot(d description) *figure.Figure {
	learned := figure.Series{Name: "learned kernels", Mark: figure.Dots, Ink: figure.Blue}
	for _, k := range d.order {
		learned.X = append(learned.X, d.shapes[k].Centre)
		learned.Y = append(learned.Y, d.shapes[k].Bandwidth)
		learned.Tips = append(learned.Tips, fmt.Sprintf("Kernel %d, at %.0f Hz", k, d.shapes[k].Centre))
	}
	frequencies := figure.Logspace(frequencyAxis.Min, frequencyAxis.Max, 50)
	erb := figure.Curve("human ERB", frequencies, wave.ERB).Styled(figure.Dashed, figure.Green)
	return &figure.Figure{
		ID:     "bandwidth",
		Title:  "Bandwidth",
		Series: []figure.Series{nerve.band(), erb, learned},
		X:      frequencyAxis,
		Y: figure.Axis{
			Label: "Bandwidth",
			Unit:  "Hz",
			Log:   true,
			Min:   25,
			Max:   4000,
			Ticks: figure.TicksAt("%g", 30, 100, 300, 1000, 3000),
		},
	}
}
