package divnorm

import (
	"image"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/statistics/stats"
)

// Border is how many pixels are left out around every image, because their filters see past the edge.
const Border = 32

// Observations are the neuron's response L, and its neighbours' features, at many places.
type Observations struct {
	Responses []float32
	// Features has a row for each weight and a column for each place.
	Features matrix.Matrix
}

// Grid returns how many columns and rows of places Observe has in a w×h image.
func Grid(w, h, step int) (cols, rows int) {
	cols = (w - 2*Border + step - 1) / step
	rows = (h - 2*Border + step - 1) / step
	return cols, rows
}

// Observe visits every step-th row and column inside the border that scene keeps,
// in reading order, thinned to at most limit places. step is 1, 2, 4 or 8.
func (n Neighbourhood) Observe(a pyramid.Analysis, scene mask.Mask, step, limit int) Observations {
	// The subbands are needed only on the grid that holds every neighbour.
	pitch := min(step, 4)
	_, own := a.Quadrature(Neuron.Band, pitch)

	// A place is an index into a subband.
	cols, rows := Grid(a.W, a.H, step)
	places := make([]int, 0, cols*rows)
	for i := range cols * rows {
		x := Border + i%cols*step
		y := Border + i/cols*step
		if scene.Keeps(x, y) {
			places = append(places, y/pitch*own.W+x/pitch)
		}
	}
	places = stats.Thin(places, limit)
	// gather adds to dst what lies at an offset from each place.
	gather := func(dst []float32, from plane.Plane, offset image.Point) {
		shift := offset.Y/pitch*from.W + offset.X/pitch
		for i, place := range places {
			dst[i] += from.Pix[place+shift]
		}
	}

	seen := Observations{
		Responses: make([]float32, len(places)),
		Features:  matrix.New(len(n), len(places)),
	}
	gather(seen.Responses, own, image.Point{})
	energies := map[pyramid.Band]plane.Plane{}
	for k, group := range n {
		for _, f := range group {
			if _, known := energies[f.Band]; !known {
				energies[f.Band] = energy(a.Quadrature(f.Band, pitch))
			}
			gather(seen.Features.Row(k), energies[f.Band], f.Offset)
		}
	}
	return seen
}

// energy overwrites even with (even² + odd²)/2.
func energy(even, odd plane.Plane) plane.Plane {
	vector.MulElem(even.Pix, even.Pix, even.Pix)
	vector.MulAdd(even.Pix, odd.Pix, odd.Pix)
	vector.Scale(even.Pix, even.Pix, 0.5)
	return even
}

// Join returns the observations of several images as one. There must be at least one.
func Join(parts []Observations) (all Observations) {
	for _, part := range parts {
		all.Responses = append(all.Responses, part.Responses...)
	}
	all.Features = matrix.New(parts[0].Features.Rows, len(all.Responses))
	for k := range all.Features.Rows {
		row := all.Features.Row(k)
		filled := 0
		for _, part := range parts {
			filled += copy(row[filled:], part.Features.Row(k))
		}
	}
	return all
}

// Amplified returns what would be observed at gain times the contrast.
func (o Observations) Amplified(gain float64) Observations {
	if gain == 1 {
		return o
	}
	louder := Observations{
		Responses: make([]float32, len(o.Responses)),
		Features:  matrix.New(o.Features.Rows, o.Features.Cols),
	}
	vector.Scale(louder.Responses, o.Responses, float32(gain))
	vector.Scale(louder.Features.Data, o.Features.Data, float32(gain*gain))
	return louder
}

// Samples returns the targets y = L² + η², for a neuron whose input carries
// noise of deviation η. Without it, smooth regions drive σ to zero, and the
// normalized response no longer depends on contrast.
func (o Observations) Samples(noise float64) Samples {
	squares := make([]float32, len(o.Responses))
	vector.MulElem(squares, o.Responses, o.Responses)
	vector.Affine(squares, squares, 1, float32(noise*noise))
	return Samples{Features: o.Features, Squares: squares}
}
