package divnorm

import (
	"image"
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/statistics/stats"
)

// Distances in pixels.
const (
	// Spacing separates the pool's 3×3 positions.
	Spacing = 12
	// Border is left out of every image, because its filters see past the edge.
	Border = 32
)

// Filter is a band at an offset from the neuron, with Y downwards.
type Filter struct {
	pyramid.Band
	Offset image.Point
}

// Neuron is the filter being normalized: vertical, at 0.125 cycle per pixel.
var Neuron = Filter{Band: pyramid.Band{Scale: 1}}

// Pool lists the neighbours that share each weight: those that are left-right
// and up-down mirror images. Their feature is the sum of their energies |z|²/2.
type Pool [][]Filter

// NewPool returns every orientation at 3×3 positions and the given scales,
// apart from the neuron itself.
func NewPool(scales ...int) (pool Pool) {
	seen := []Filter{Neuron}
	for _, scale := range scales {
		for i := range 9 * pyramid.Orientations {
			first := Filter{pyramid.Band{Scale: scale, Orientation: i / 9}, image.Pt(i%3-1, i/3%3-1).Mul(Spacing)}
			var group []Filter
			for _, f := range []Filter{first, first.mirrored(-1, 1), first.mirrored(1, -1), first.mirrored(-1, -1)} {
				if !slices.Contains(seen, f) {
					seen, group = append(seen, f), append(group, f)
				}
			}
			if group != nil {
				pool = append(pool, group)
			}
		}
	}
	return pool
}

// mirrored multiplies the offset by two signs. One flip swaps 45° and 135°.
func (f Filter) mirrored(x, y int) Filter {
	f.Offset = image.Pt(x*f.Offset.X, y*f.Offset.Y)
	f.Orientation = (pyramid.Orientations + x*y*f.Orientation) % pyramid.Orientations
	return f
}

// Observations are the neuron's response L, and its pool's features, at many places.
type Observations struct {
	Responses []float32
	// Features has a row for each weight and a column for each place.
	Features matrix.Matrix
}

// Grid returns how many columns and rows of places Observe has in a w×h image.
func Grid(w, h, step int) (cols, rows int) {
	return (w - 2*Border + step - 1) / step, (h - 2*Border + step - 1) / step
}

// Observe visits every step-th row and column inside the border, in reading
// order, thinned to at most limit places. step is 1, 2, 4 or 8.
func (p Pool) Observe(a pyramid.Analysis, step, limit int) Observations {
	// The subbands are needed only on the grid that holds every neighbour.
	pitch := min(step, 4)
	_, own := a.Quadrature(Neuron.Band, pitch)
	cols, rows := Grid(a.W, a.H, step)
	places := make([]int, cols*rows)
	for i := range places {
		places[i] = (Border+i/cols*step)/pitch*own.W + (Border+i%cols*step)/pitch
	}
	places = stats.Thin(places, limit)
	gather := func(dst []float32, from plane.Plane, offset image.Point) {
		shift := offset.Y/pitch*from.W + offset.X/pitch
		for i, place := range places {
			dst[i] += from.Pix[place+shift]
		}
	}
	o := Observations{make([]float32, len(places)), matrix.New(len(p), len(places))}
	gather(o.Responses, own, image.Point{})
	energies := map[pyramid.Band]plane.Plane{}
	for k, group := range p {
		for _, f := range group {
			if _, known := energies[f.Band]; !known {
				energies[f.Band] = energy(a.Quadrature(f.Band, pitch))
			}
			gather(o.Features.Row(k), energies[f.Band], f.Offset)
		}
	}
	return o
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
		for _, part := range parts {
			row = row[copy(row, part.Features.Row(k)):]
		}
	}
	return all
}

// Samples returns the targets y = L² + η², for a neuron whose input carries
// noise of deviation η. Without it, smooth regions drive σ to zero, and the
// normalized response no longer depends on contrast.
func (o Observations) Samples(noise float64) Samples {
	squares := make([]float32, len(o.Responses))
	vector.MulElem(squares, o.Responses, o.Responses)
	vector.Affine(squares, squares, 1, float32(noise*noise))
	return Samples{o.Features, squares}
}
