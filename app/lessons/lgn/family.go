package lgn

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/circuits/circuit"
	"peel/models/numeric/parallel"
)

// family plots gain and phase against frequency for flickers that differ in
// one way, and returns the first's and last's responses at the chosen rate.
func family(
	j *lesson.Job, cell circuit.LGN, id string, names []string, flickers []circuit.Flicker,
) (plots figure.Layout, first, last circuit.Transfer, err error) {
	type key struct {
		cell      circuit.LGN
		luminance float64
		contrast  float64
	}
	frequencies, chosen := figure.Logspace(frequency.Min, frequency.Max, 11), frequency.Of(j)
	plot := func(id, title string, y figure.Axis) *figure.Figure {
		x := figure.Axis{
			Label: "Flicker rate",
			Unit:  "Hz",
			Log:   true,
			Min:   frequency.Min,
			Max:   frequency.Max,
			Ticks: figure.TicksAt("%g", 1, 2, 4, 8, 16, 32),
		}
		return &figure.Figure{
			ID:       id,
			Title:    title,
			X:        x,
			Y:        y,
			Spans:    []figure.Span{{Lo: chosen, Hi: chosen}},
			Pointers: frequency.PickX(),
		}
	}
	gain := plot(
		id+"_gain",
		"Gain",
		figure.Axis{
			Label: "Response per unit contrast",
			Log:   true,
			Min:   0.005,
			Max:   2,
			Ticks: figure.TicksAt("%g", 0.01, 0.1, 1),
		},
	)
	phase := plot(
		id+"_phase",
		"Phase",
		figure.Axis{
			Label: "Phase",
			Unit:  "degrees",
			Min:   -180,
			Max:   135,
			Ticks: figure.TicksAt("%g", -180, -90, 0, 90),
		},
	)
	for i, flicker := range flickers {
		at := key{cell, flicker.Luminance, flicker.Contrast}
		transfers, err := lesson.Cached(j, at, func(*lesson.Job) ([]circuit.Transfer, error) {
			transfers := make([]circuit.Transfer, len(frequencies))
			parallel.Each(len(frequencies), func(k int) {
				transfers[k] = cell.Transfer(circuit.Flicker{
					Luminance: flicker.Luminance,
					Contrast:  flicker.Contrast,
					Frequency: frequencies[k],
				})
			})
			return transfers, nil
		})
		if err != nil {
			return nil, first, last, err
		}
		gains := figure.Series{Name: names[i], X: frequencies, Mark: figure.Joined, Ink: figure.Ramp(i, len(flickers))}
		phases := gains
		for _, t := range transfers {
			gains.Y = append(gains.Y, t.Gain)
			phases.Y = append(phases.Y, t.Phase)
		}
		gain.Series = append(gain.Series, gains)
		phase.Series = append(phase.Series, phases)
	}
	return figure.Row(gain, phase), cell.Transfer(flickers[0]), cell.Transfer(flickers[len(flickers)-1]), nil
}

func timing(from, to circuit.Transfer) string {
	advance := math.Round(to.Phase - from.Phase)
	switch {
	case advance > 0:
		return fmt.Sprintf("%.0f° earlier", advance)
	case advance < 0:
		return fmt.Sprintf("%.0f° later", -advance)
	}
	return "with the same timing"
}
