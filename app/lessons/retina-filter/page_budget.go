package retinafilter

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
)

func drawBudget(_ *lesson.Job, s *design) (lesson.Scene, error) {
	// noisyFrom is where the signal sinks below the cone noise.
	noisyFrom := frequencyAxis.Max
	i := slices.IndexFunc(frequencies, func(f float64) bool { return s.SNR(f) < 1 })
	if i >= 0 {
		noisyFrom = frequencies[i]
	}
	plot := func(id, title string, y figure.Axis, ink figure.Ink, at func(float64) float64) *figure.Figure {
		return &figure.Figure{
			ID:     id,
			Title:  title,
			X:      frequencyAxis,
			Y:      y,
			Series: []figure.Series{figure.Curve("", frequencies, at).Styled(figure.Area, ink)},
			Spans:  []figure.Span{{Lo: noisyFrom, Hi: frequencyAxis.Max}},
		}
	}
	input := plot(
		"input",
		"Signal in the cones",
		figure.Axis{Label: "Signal-to-noise ρ", Log: true, Min: 1e-4, Max: 1e6},
		figure.Blue,
		s.SNR,
	)
	input.Spans[0].Name = "mostly noise"
	power := plot(
		"power",
		"Power given to it",
		figure.Axis{Label: "Power p", Unit: "× noise", Log: true, Min: 0.1, Max: 1e7},
		figure.Red,
		func(f float64) float64 { return max(s.Power(f), 0.01) },
	)
	power.Spans = append(
		power.Spans, figure.Span{Name: "water level μ", Lo: s.Level, Hi: s.Level, Horizontal: true, Ink: figure.Plain},
	)
	bits := plot(
		"bits",
		"Information sent",
		figure.Axis{Label: "Bits per component", Max: 9, Ticks: figure.TicksAt("%g", 0, 3, 6, 9)},
		figure.Green,
		s.Bits,
	)

	sent := s.BitsPerSquareDegree()
	total := fmt.Sprintf(
		"That sends *{%.*f bits} per square degree.", max(2-int(math.Floor(math.Log10(sent))), 0), sent,
	)
	answer := fmt.Sprintf(
		"Evenly where the signal is cleanest, and sparingly above *{%.2g cycles/degree}, where noise beats it. ",
		noisyFrom,
	)
	switch noisyFrom {
	case frequencyAxis.Max:
		answer = "On every frequency, because the signal beats the noise at all of them: " +
			"the filter comes close to whitening. "
	case frequencies[0]:
		answer = "On the lowest frequencies, the least bad when noise beats the signal everywhere. "
	}
	return lesson.Scene{
		Answer:  answer + total,
		Figures: figure.Column(figure.Row(input, power), bits.Weighted(0.8)),
	}, nil
}
