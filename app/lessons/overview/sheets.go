package overview

import (
	"math"

	"peel/app/figure"
	"peel/models/signal/plane"
)

// peeled shows the layers as a stack of sheets, each rolled back to bare the next.
func peeled(title string, layers []plane.Plane) *figure.Figure {
	last := len(layers) - 1
	picture := layers[last].Clone()
	w := float64(picture.W)
	h := float64(picture.H)
	for y := range picture.H {
		row := picture.Row(y)
		down := float64(y) / h
		rollWidth := w * (0.003 + 0.036*down*down)
		for sheet := last - 1; sheet >= 0; sheet-- {
			edge := w * sheetEdge(sheet, last, down)
			copy(row[:int(edge)], layers[sheet].Row(y))
			roll(row, edge, rollWidth)
		}
	}

	// A band under the picture gives each sheet the colour of its stair.
	depth := 0.035 * max(w, h)
	f := figure.Picture("peeled", title, picture, 0, 1)
	f.Y.Min = h + depth
	f.Aspect = w / (h + depth)
	gap := w / 100
	middle := h + depth/2
	from := 0.0
	for sheet := range layers {
		to := w
		if sheet < last {
			to = w * sheetEdge(sheet, last, 1)
		}
		f.Series = append(f.Series, figure.Series{
			X:     []float64{from + gap, to - gap},
			Y:     []float64{middle, middle},
			Ink:   steps[sheet].ink,
			Size:  2.5,
			Guide: true,
		})
		from = to
	}
	return f
}

// sheetEdge returns where a sheet ends, as a fraction of the picture's width,
// at a fraction of the way down.
func sheetEdge(sheet, last int, down float64) float64 {
	const (
		lean  = 0.2   // how far each edge leans
		strip = 0.115 // how much shows of a middle sheet
	)
	first := 0.66 - 0.05*float64(last)
	return first + strip*float64(sheet) + lean*(0.5-down)
}

// roll paints one row of a roll of paper that ends at edge, and its shadow.
func roll(row []float32, edge, width float64) {
	shadow := 1.5 * width
	from := max(int(edge-width), 0)
	to := min(int(edge+shadow), len(row))
	for x := from; x < to; x++ {
		beyond := float64(x) + 0.5 - edge
		if beyond > -1 {
			fade := 1 - max(beyond, 0)/shadow
			row[x] *= float32(1 - 0.85*fade*fade)
		}

		// The roll is shaded like a cylinder, and covers only part of the pixels at its sides.
		across := clampFraction(1 + beyond/width)
		paper := 0.45 + 0.55*math.Sqrt(across)*(1-across*across*across)/0.62
		cover := clampFraction(min(0.5-beyond, beyond+width+0.5))
		row[x] += float32(cover) * (float32(min(paper, 1)) - row[x])
	}
}

func clampFraction(v float64) float64 { return min(max(v, 0), 1) }
