package pixels

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/statistics/stats"
)

func drawResponse(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	c, err := contrastsOf(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	j.Notef("Contrast is in linear light, against a %d×%[1]d mean.", 2*surround+1)
	straight := s.neuron(j, c.kept, c.straight)
	optimal := s.neuron(j, c.kept, c.optimal)
	mostUse := max(slices.Max(straight.use), slices.Max(optimal.use))

	levels := float64(len(optimal.use))
	verdict := "Equally"
	if optimal.bits < math.Log2(levels)-0.1 {
		verdict = "As equally as repeated contrasts allow"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: with the cumulative histogram as its curve, %.0f levels carry *{%.2f bits}, "+
				"against *{%.2f bits} with a straight line.",
			verdict, levels, optimal.bits, straight.bits,
		),
		Figures: figure.Row(
			responseCurves(c.histogram).Weighted(1.45),
			straight.figures("straight", "Straight", figure.Blue, mostUse),
			optimal.figures("optimal", "Cumulative", figure.Orange, mostUse),
		),
	}, nil
}

// responseCurves plots the two curves over the histogram of contrasts.
func responseCurves(h *stats.Histogram) *figure.Figure {
	density := figure.Series{
		Name: "histogram (scaled)",
		X:    h.Centres(),
		Y:    slices.Clone(h.Counts),
		Mark: figure.Area,
		Ink:  figure.Muted,
		Size: 0.5,
	}
	peak := max(slices.Max(h.Counts), 1)
	floats.Scale(1/peak, density.Y)

	straight := figure.Series{
		Name: "straight",
		X:    []float64{-1, 1},
		Y:    []float64{0, 1},
		Ink:  figure.Blue,
	}

	edges := len(h.Counts) + 1
	cumulative := figure.Series{
		Name: "cumulative",
		X:    figure.Linspace(-1, 1, edges),
		Y:    make([]float64, edges),
		Ink:  figure.Orange,
		Size: 1.4,
	}
	floats.CumSum(cumulative.Y[1:], h.Counts)
	floats.Scale(1/h.Total, cumulative.Y)

	return &figure.Figure{
		ID:     "response",
		Title:  "Response curves",
		X:      figure.Axis{Label: "Contrast", Min: -1, Max: 1},
		Y:      figure.Axis{Label: "Response", Unit: "of maximum", Max: 1.02},
		Series: []figure.Series{density, straight, cumulative},
	}
}

// figures shows the neuron's picture above its use of each level, on an axis with room for mostUse.
func (n neuron) figures(id, name string, ink figure.Ink, mostUse float64) figure.Layout {
	levels := float64(len(n.use))
	title := fmt.Sprintf("%s: %.2f bits", name, n.bits)
	picture := pictures.Hatched(figure.Picture(id, title, n.levels.Plane, 0, levels-1), n.levels.Kept)

	percents := slices.Clone(n.use)
	floats.Scale(100, percents)
	bars := figure.Series{
		X:    figure.Linspace(1, levels, len(n.use)),
		Y:    percents,
		Mark: figure.Bars,
		Ink:  ink,
	}
	plot := &figure.Figure{
		ID:         id + "_use",
		TitleAlone: title,
		X: figure.Axis{
			Label: "Response level",
			Min:   0.4,
			Max:   levels + 0.6,
			Ticks: figure.TicksAt("%g", 1, levels),
		},
		Y:      figure.Axis{Label: "Use", Unit: "%", Max: 110 * mostUse},
		Series: []figure.Series{bars},
	}
	return figure.Column(picture.Weighted(1.5), plot)
}
