package retinaonoff

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lessons/internal/receptive"
	"peel/app/lessons/internal/wording"
	"peel/models/numeric/vector"
	"peel/models/retina/onoff"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// outputReach is the largest filter output that is plotted, in deviations.
const outputReach = 3

var outputAxis = figure.Axis{Label: "Filter output", Unit: "s.d.", Min: -outputReach, Max: outputReach}

func (c census) tileGrid() *figure.Figure {
	f := figure.TileGrid("filters", "Filters: ON (red), then OFF (blue)", c.tiles(), onoff.Side)
	f.Tiles.Palette = figure.Diverging
	for i, cell := range c.order {
		f.Tiles.Tips = append(f.Tiles.Tips, fmt.Sprintf("Cell %d: %s", i, describe(c.fields[cell])))
	}
	return f
}

// describe is a cell's hover text.
func describe(f onoff.Field) string {
	kind, surround := "OFF", "no opposing surround"
	if f.On {
		kind = "ON"
	}
	if f.Surround {
		surround = "an opposing surround"
	}
	return fmt.Sprintf(
		"%s, %s in its centre, %s, orientation index %.2f",
		kind, wording.Percent(f.Compactness), surround, f.Orientation,
	)
}

// nonlinearities plots those of some cells, over the one that they all started from.
func (s *snapshot) nonlinearities(id, title string, c census, cells []int, size float64) *figure.Figure {
	xs, outputs := figure.Linspace(-outputReach, outputReach, 49), s.Outputs(s.cells)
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
		X:     outputAxis,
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
func (c census) mosaic(idPrefix string, on bool) *figure.Figure {
	const padded, zoom, reach = onoff.Side + 4, 4, onoff.Side/2 + 0.5
	id, title := "off_mosaic", fmt.Sprint(c.off, " OFF cells")
	if on {
		id, title = "on_mosaic", fmt.Sprint(c.on, " ON cells")
	}
	rim := figure.Ellipse(0, 0, reach-0.1, reach-0.1, 0).Styled(figure.Line, figure.Muted)
	rim.Size, rim.Guide = 0.4, true
	outlines := figure.Series{Mark: figure.Polygon, Ink: receptive.PolarityInk(on), Size: 0.8}
	centres := figure.Series{Mark: figure.Dots, Ink: outlines.Ink, Size: 0.4}
	fields := c.kind(on)
	for i, at := range onoff.Centres(fields) {
		f := fields[i]
		smooth := f.Padded(padded).Resize(zoom*padded, zoom*padded, plane.Lanczos)
		vector.Scale(smooth.Pix, smooth.Pix, f.Sign())
		receptive.AddHalfHeight(&outlines, smooth, 1.0/zoom)
		centres.X = append(centres.X, at.X)
		centres.Y = append(centres.Y, at.Y)
		centres.Tips = append(centres.Tips, describe(f))
	}
	return &figure.Figure{
		ID:     idPrefix + id,
		Title:  title,
		Bare:   true,
		Aspect: 1,
		Series: []figure.Series{rim, outlines, centres},
		X:      figure.Axis{Min: -reach, Max: reach},
		Y:      figure.Axis{Min: reach, Max: -reach},
	}
}
