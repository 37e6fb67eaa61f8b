package overview

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/models/signal/plane"
	"peel/models/statistics/onion"
)

// peeled shows the layers as a stack of sheets, each rolled back to bare the next.
func peeled(title string, layers []plane.Plane) *figure.Figure {
	// In fractions of the width: how far each edge leans, and the strip left of a middle sheet.
	const lean, strip = 0.2, 0.115
	last := len(layers) - 1
	picture := layers[last].Clone()
	w, h := float64(picture.W), float64(picture.H)
	edge := func(sheet int, down float64) float64 {
		return w * (0.66 - 0.05*float64(last) + strip*float64(sheet) + lean*(0.5-down))
	}
	for y := range picture.H {
		down := float64(y) / h
		for sheet := last - 1; sheet >= 0; sheet-- {
			at := edge(sheet, down)
			copy(picture.Row(y)[:int(at)], layers[sheet].Row(y))
			roll(picture.Row(y), at, w*(0.003+0.036*down*down))
		}
	}

	// A band under the picture gives each sheet the colour of its stair.
	const band = 0.035
	f := figure.Picture("peeled", title, picture, 0, 1)
	depth := band * max(w, h)
	f.Y.Min, f.Aspect = h+depth, w/(h+depth)
	for sheet, from := 0, 0.0; sheet <= last; sheet++ {
		to := w
		if sheet < last {
			to = edge(sheet, 1)
		}
		f.Series = append(
			f.Series,
			figure.Series{
				X:     []float64{from + w/100, to - w/100},
				Y:     []float64{h + depth/2, h + depth/2},
				Ink:   steps[sheet].ink,
				Size:  2.5,
				Guide: true,
			},
		)
		from = to
	}
	return f
}

// roll paints one row of a roll of paper that ends at edge, and its shadow.
func roll(row []float32, edge, width float64) {
	shadow := 1.5 * width
	for x := max(int(edge-width), 0); x < min(int(edge+shadow), len(row)); x++ {
		beyond := float64(x) + 0.5 - edge
		if beyond > -1 {
			fade := 1 - max(beyond, 0)/shadow
			row[x] *= float32(1 - 0.85*fade*fade)
		}
		across := min(max(1+beyond/width, 0), 1)
		paper := 0.45 + 0.55*math.Sqrt(across)*(1-across*across*across)/0.62
		cover := min(max(min(0.5-beyond, beyond+width+0.5), 0), 1)
		row[x] += float32(cover) * (float32(min(paper, 1)) - row[x])
	}
}

// thumbnail returns the middle square of a layer. Averaging would turn
// residuals into flat grey, so it only picks some of them.
func thumbnail(layer plane.Plane, step onion.Step) plane.Plane {
	square := min(layer.W, layer.H)
	side, left, top := min(square, 128), (layer.W-square)/2, (layer.H-square)/2
	if step < onion.Correlation {
		side = min(square, 256)
	}
	return plane.FromFunc(side, side, func(x, y int) float64 {
		return float64(layer.At(left+x*square/side, top+y*square/side))
	})
}

// staircase plots the bits of every step, with what is left standing on its stair.
func staircase(bits [onion.Steps]float64, layers [onion.Steps]plane.Plane, chosen onion.Step) *figure.Figure {
	const aspect, half, labelShare = 0.94, 0.46, 0.07
	var names []string
	top := 8.0
	for step, about := range steps {
		names, top = append(names, about.name), max(top, bits[step])
	}
	// A picture is as tall as it is wide, and the highest one leaves room for its label.
	share := 2 * half * aspect / float64(onion.Steps)
	top /= 1 - share - labelShare
	f := &figure.Figure{
		ID:       "staircase",
		Title:    "What is left after each step",
		Aspect:   aspect,
		Pointers: overviewLayer.PickX(),
		X:        figure.Categories("Regularity removed", names...),
		Y: figure.Axis{
			Label: "Cost",
			Unit:  "bits per pixel",
			Max:   top,
			Ticks: figure.TicksAt("%g", 0, 2, 4, 6, 8),
		},
	}
	f.X.Min, f.X.Max = -0.5, float64(onion.Steps)-0.5
	for step, about := range steps {
		x, y := float64(step), bits[step]
		f.Images = append(f.Images, figure.Image{
			Plane: thumbnail(layers[step], onion.Step(step)),
			Hi:    1,
			Box:   figure.Box{Left: x - half, Right: x + half, Bottom: y, Top: y + share*top},
		})
		stair := figure.Series{X: []float64{x}, Y: []float64{y}, Mark: figure.Bars, Ink: about.ink, Size: 2 * half}
		if onion.Step(step) > chosen {
			stair = figure.Series{
				X:    []float64{x - half, x + half},
				Y:    []float64{y, y},
				Mark: figure.Area,
				Ink:  about.ink,
			}
		}
		f.Series = append(f.Series, stair)
		f.Labels = append(f.Labels, figure.Label{X: x, Y: y + share*top, Text: fmt.Sprintf("*{%.2f}", y), Lift: 0.8})
	}
	return f
}
