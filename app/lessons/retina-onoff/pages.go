package retinaonoff

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/receptive"
	"peel/models/numeric/vector"
	"peel/models/retina/onoff"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// onoffReach is the largest filter output that is plotted, in deviations.
const onoffReach = 3

var onoffOutputAxis = figure.Axis{Label: "Filter output", Unit: "s.d.", Min: -onoffReach, Max: onoffReach}

func (c onoffCensus) tileGrid() *figure.Figure {
	f := figure.TileGrid("filters", "Filters: ON (red), then OFF (blue)", c.tiles(), onoff.Side)
	f.Tiles.Palette = figure.Diverging
	return f
}

// nonlinearities plots those of some cells, over the one that they all started from.
func (s *onoffStage) nonlinearities(id, title string, c onoffCensus, cells []int, size float64) *figure.Figure {
	xs, outputs := figure.Linspace(-onoffReach, onoffReach, 49), s.Outputs(s.cells)
	z := make([]float32, len(xs))
	for i, v := range xs {
		z[i] = float32(v)
	}
	// Noisier cells learn to fire harder and more rarely.
	top := min(10*math.Ceil(1.5*s.OutputNoise), 50)
	if s.Cost == onoff.PeakRate {
		top = 22
	}
	f := &figure.Figure{
		ID:    id,
		Title: title,
		X:     onoffOutputAxis,
		Y:     figure.Axis{Label: "Response", Unit: "spikes", Min: -top / 30, Max: top},
	}
	for _, cell := range cells {
		rates := s.Rates(s.cells, cell, outputs.Row(cell), z)
		f.Series = append(
			f.Series,
			figure.Series{X: xs, Y: stats.Float64s(rates), Ink: receptive.PolarityInk(c.fields[cell].On), Size: size},
		)
	}
	first := s.Rates(s.start, 0, s.Outputs(s.start).Row(0), z)
	f.Series = append(
		f.Series,
		figure.Series{Name: "at the start", X: xs, Y: stats.Float64s(first), Mark: figure.Dashed, Ink: figure.Plain},
	)
	return f
}

// mosaic outlines the ON cells or the OFF cells.
func (c onoffCensus) mosaic(on bool) *figure.Figure {
	const padded, zoom, reach = onoff.Side + 4, 4, onoff.Side/2 + 0.5
	id, title := "off_mosaic", fmt.Sprint(c.off, " OFF cells")
	if on {
		id, title = "on_mosaic", fmt.Sprint(c.on, " ON cells")
	}
	rim := figure.Ellipse(0, 0, reach-0.1, reach-0.1, 0).Styled(figure.Line, figure.Muted)
	rim.Size, rim.Guide = 0.4, true
	outlines := figure.Series{Mark: figure.Polygon, Ink: receptive.PolarityInk(on), Size: 0.8}
	for _, f := range c.fields {
		if f.On == on {
			smooth := f.Padded(padded).Resize(zoom*padded, zoom*padded, plane.Lanczos)
			vector.Scale(smooth.Pix, smooth.Pix, f.Sign())
			receptive.AddHalfHeight(&outlines, smooth, 1.0/zoom)
		}
	}
	return &figure.Figure{
		ID:     id,
		Title:  title,
		Bare:   true,
		Aspect: 1,
		Series: []figure.Series{rim, outlines},
		X:      figure.Axis{Min: -reach, Max: reach},
		Y:      figure.Axis{Min: reach, Max: -reach},
	}
}

func drawPopulation(_ *lesson.Job, s *onoffStage) (lesson.Scene, error) {
	c := s.census()
	curves := "the nonlinearities are still sigmoids"
	if c.rectified() {
		curves = "the nonlinearities rectify"
	}
	answer := fmt.Sprintf(
		"No retina here: *{%d of %d} filters are compact spots, and %s.", c.compact, len(c.fields), curves,
	)
	switch {
	case s.steps == nil:
		answer = fmt.Sprintf(
			"They start with *{%d} filters of white noise and symmetric sigmoids. Nothing favours ON, OFF or any shape.",
			len(c.fields),
		)
	case c.retinal():
		answer = fmt.Sprintf(
			"They split into *{%d ON} and *{%d OFF} cells: %d of the filters are compact spots, %d have an opposing surround, and %s.",
			c.on,
			c.off,
			c.compact,
			c.surround,
			curves,
		)
	case c.orientation > 0.5:
		answer = fmt.Sprintf(
			"Oriented filters, as in the cortex: their median orientation index is *{%.2f} (a spot has 0), and %s.",
			c.orientation,
			curves,
		)
	}
	return lesson.Scene{
		Answer: answer,
		Figures: figure.Row(c.tileGrid().Weighted(1.15), figure.Column(
			s.nonlinearities("nonlinearities", "Nonlinearities", c, c.order, 0.5).Weighted(1.15), figure.Row(c.mosaic(true), c.mosaic(false)))),
	}, nil
}

func drawRectifier(j *lesson.Job, s *onoffStage) (lesson.Scene, error) {
	c, chosen := s.census(), onoffCell.Of(j)
	cell, tiles := c.order[chosen], c.tileGrid()
	tiles.Title, tiles.Hint, tiles.Tiles.Outlined, tiles.Pointers = "Filters", "Click one", []int{chosen}, onoffCell.PickIndex()
	enlarged := figure.TileGrid("filter", "Its weights", tiles.Tiles.Patches.RowRange(chosen, chosen+1), onoff.Side)
	enlarged.Tiles.Palette = figure.Diverging

	outputs, threshold := s.Outputs(s.cells).Row(cell), s.cells.Thresholds()[cell]
	histogram := stats.NewHistogram(outputs, -onoffReach, onoffReach, 36)
	firing := figure.Span{
		Lo:  min(float64(threshold), onoffReach),
		Hi:  onoffReach,
		Ink: receptive.PolarityInk(c.fields[cell].On),
	}
	inputs := &figure.Figure{
		ID:     "outputs",
		Title:  "How often each output occurs",
		X:      onoffOutputAxis,
		Y:      figure.Axis{Label: "Density", Max: math.Ceil(2*slices.Max(histogram.Density())) / 2},
		Series: []figure.Series{histograms.DensitySeries("", histogram).Styled(figure.Bars, figure.Muted)},
		Spans:  []figure.Span{firing},
	}
	curve := s.nonlinearities("nonlinearity", "Its nonlinearity", c, []int{cell}, 1.5)
	firing.Name = "above threshold"
	curve.Spans = []figure.Span{firing}

	all := float64(len(outputs))
	above := float64(len(slices.DeleteFunc(outputs, func(z float32) bool { return z < threshold }))) / all
	verdict := "Not a rectifier here"
	switch {
	case c.threshold > 1:
		verdict = "A rectifier, which saves its spikes for rare patches"
	case c.rectified():
		verdict = "A rectifier"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the median threshold is *{%.2f s.d.}, and this cell passes its own for *{%.1f%%} of patches.",
			verdict,
			c.threshold,
			100*above,
		),
		Figures: figure.Row(
			figure.Column(tiles.Weighted(1.3), enlarged), figure.Column(curve.Weighted(1.4), inputs).Weighted(1.3),
		),
	}, nil
}

func drawMosaics(_ *lesson.Job, s *onoffStage) (lesson.Scene, error) {
	const widestGap = 2.5
	c := s.census()
	on, off := onoff.Gap(c.fields, true), onoff.Gap(c.fields, false)
	answer := fmt.Sprintf(
		"Yes, each by itself: no pixel is more than *{%.1f pixels} from an ON centre, or *{%.1f} from an OFF centre.",
		on,
		off,
	)
	switch {
	case !c.retinal():
		answer = fmt.Sprintf(
			"There are no mosaics to speak of: *{%d of %d} filters are compact, and their median orientation index is %.2f.",
			c.compact,
			len(c.fields),
			c.orientation,
		)
	case max(on, off) > widestGap:
		answer = fmt.Sprintf(
			"Not quite: a pixel can be *{%.1f pixels} from the nearest ON centre, and *{%.1f} from the nearest OFF centre.",
			on,
			off,
		)
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(c.mosaic(true), c.mosaic(false))}, nil
}
