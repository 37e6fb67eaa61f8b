package pixels

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/retina/laughlin"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

var pixelsLevels = lesson.NewInt(lesson.Param{
	Name:    "levels",
	Label:   "Response levels",
	Min:     2,
	Max:     64,
	Default: 16,
	Log:     true,
	Help:    "How many responses the neuron's noise lets one tell apart.",
})

// surround is the radius, in pixels, of the mean against which contrast is taken.
const surround = 15

// contrasts holds a photo's contrasts, and the two curves' responses to them.
type contrasts struct {
	straight, optimal []float32
	density           figure.Series
	cumulative        figure.Series
}

func contrastsOf(j *lesson.Job) (contrasts, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(j *lesson.Job) (contrasts, error) {
		linear, err := j.PhotoAs(plane.Linear)
		if err != nil {
			return contrasts{}, err
		}
		const bins = 101
		contrast := laughlin.Contrast(linear.Plane, surround).Pix
		h := stats.NewHistogram(contrast, -1, 1, bins)
		c := contrasts{straight: laughlin.Straight(contrast), optimal: laughlin.Optimal(contrast)}
		c.density = figure.Series{
			Name: "histogram (scaled)",
			X:    h.Centres(),
			Y:    slices.Clone(h.Counts),
			Mark: figure.Area,
			Ink:  figure.Muted,
			Size: 0.5,
		}
		floats.Scale(1/max(slices.Max(h.Counts), 1), c.density.Y)
		c.cumulative = figure.Series{
			Name: "cumulative",
			X:    figure.Linspace(-1, 1, bins+1),
			Y:    make([]float64, bins+1),
			Ink:  figure.Orange,
			Size: 1.4,
		}
		floats.Scale(1/h.Total, floats.CumSum(c.cumulative.Y[1:], h.Counts))
		return c, nil
	})
}

// pixelsNeuron is what one response curve makes of the photo.
type pixelsNeuron struct {
	levels plane.Plane
	use    []float64
	bits   float64
}

func neurons(j *lesson.Job, s *pixelsPhoto) (straight, optimal pixelsNeuron, err error) {
	c, err := contrastsOf(j)
	if err != nil {
		return straight, optimal, err
	}
	neuron := func(responses []float32) pixelsNeuron {
		levels, use := laughlin.Quantize(responses, pixelsLevels.Of(j))
		return pixelsNeuron{plane.Plane{W: s.grey.W, H: s.grey.H, Pix: levels}, use, stats.Entropy(use)}
	}
	return neuron(c.straight), neuron(c.optimal), nil
}

func drawResponse(j *lesson.Job, s *pixelsPhoto) (lesson.Scene, error) {
	straight, optimal, err := neurons(j, s)
	if err != nil {
		return lesson.Scene{}, err
	}
	c, err := contrastsOf(j)
	j.Notef("Contrast is taken in linear light, against the mean of %d×%[1]d pixels.", 2*surround+1)
	levels := float64(len(optimal.use))
	curves := &figure.Figure{
		ID:    "response",
		Title: "Response curves",
		X:     figure.Axis{Label: "Contrast", Min: -1, Max: 1},
		Y:     figure.Axis{Label: "Response", Unit: "of maximum", Max: 1.02},
		Series: []figure.Series{
			c.density,
			{Name: "straight", X: []float64{-1, 1}, Y: []float64{0, 1}, Ink: figure.Blue},
			c.cumulative,
		},
	}
	show := func(id, name string, n pixelsNeuron, ink figure.Ink) figure.Layout {
		use := floats.ScaleTo(make([]float64, len(n.use)), 100, n.use)
		return figure.Column(
			figure.Picture(id, fmt.Sprintf("%s: %.2f bits", name, n.bits), n.levels, 0, levels-1).Weighted(1.5),
			&figure.Figure{
				ID: id + "_use",
				X: figure.Axis{
					Label: "Response level",
					Min:   0.4,
					Max:   levels + 0.6,
					Ticks: figure.TicksAt("%g", 1, levels),
				},
				Y: figure.Axis{
					Label: "Use",
					Unit:  "%",
					Max:   110 * max(slices.Max(straight.use), slices.Max(optimal.use)),
				},
				Series: []figure.Series{
					{X: figure.Linspace(1, levels, len(n.use)), Y: use, Mark: figure.Bars, Ink: ink},
				},
			})
	}
	verdict := "Equally"
	if optimal.bits < math.Log2(levels)-0.1 {
		verdict = "As equally as repeated contrasts allow"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: with the cumulative histogram as its curve, %.0f levels carry *{%.2f bits}, against *{%.2f bits} with a straight line.",
			verdict, levels, optimal.bits, straight.bits),
		Figures: figure.Row(
			curves.Weighted(1.45),
			show("straight", "Straight", straight, figure.Blue),
			show("optimal", "Cumulative", optimal, figure.Orange),
		),
	}, err
}
