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
	verdict := "Roughly"
	if d.overERB > 2 {
		verdict = "No"
	} else if d.overERB < 0.7 {
		verdict = "More sharply"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: %s has *{%.2f times} the ear's bandwidth. "+
				"Low kernels cannot match the ear, since 10 ms allows no band much under 100 Hz.",
			verdict, d.typical(), d.overERB,
		),
		Figures: figure.Row(spectraPlot(d), bandwidthPlot(d).Weighted(1.2)),
	}, nil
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
	}
	frequencies := figure.Logspace(frequencyAxis.Min, frequencyAxis.Max, 50)
	erb := figure.Curve("human ERB", frequencies, wave.ERB).Styled(figure.Dashed, figure.Green)
	return &figure.Figure{
		ID:     "bandwidth",
		Title:  "Bandwidth",
		Series: []figure.Series{erb, learned},
		X:      frequencyAxis,
		Y: figure.Axis{
			Label: "Bandwidth",
			Unit:  "Hz",
			Log:   true,
			Min:   25,
			Max:   4000,
			Ticks: figure.TicksAt("%g", 30, 100, 300, 1000, 3000),
		},
		Spans: []figure.Span{{Name: "not in the median", Lo: frequencyAxis.Min, Hi: ringing}},
	}
}
