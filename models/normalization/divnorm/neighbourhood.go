package divnorm

import (
	"image"
	"slices"

	"peel/models/signal/pyramid"
)

// Spacing separates a neighbourhood's 3×3 positions, in pixels.
const Spacing = 12

// Filter is a band at an offset from the neuron, with Y downwards.
type Filter struct {
	pyramid.Band
	Offset image.Point
}

// Neuron is the filter being normalized: vertical, at 0.125 cycle per pixel.
var Neuron = Filter{Band: pyramid.Band{Scale: 1}}

// Neighbourhood is the neuron's normalization pool, in groups that share a weight:
// the filters that are left-right and up-down mirror images. A group's feature is
// the sum of its energies |z|²/2.
type Neighbourhood [][]Filter

// NewNeighbourhood returns every orientation at 3×3 positions and the given scales,
// apart from the neuron itself.
func NewNeighbourhood(scales ...int) (neighbours Neighbourhood) {
	seen := []Filter{Neuron}
	for _, filter := range everyFilter(scales) {
		var group []Filter
		for _, twin := range filter.mirrorImages() {
			if !slices.Contains(seen, twin) {
				seen = append(seen, twin)
				group = append(group, twin)
			}
		}
		if group != nil {
			neighbours = append(neighbours, group)
		}
	}
	return neighbours
}

// everyFilter lists each scale's orientations at each position.
func everyFilter(scales []int) (filters []Filter) {
	offsets := []int{-Spacing, 0, Spacing}
	for _, scale := range scales {
		for orientation := range pyramid.Orientations {
			band := pyramid.Band{Scale: scale, Orientation: orientation}
			for _, y := range offsets {
				for _, x := range offsets {
					filters = append(filters, Filter{Band: band, Offset: image.Pt(x, y)})
				}
			}
		}
	}
	return filters
}

// mirrorImages returns f and its three reflections, which need not all differ.
func (f Filter) mirrorImages() []Filter {
	return []Filter{f, f.mirrored(-1, 1), f.mirrored(1, -1), f.mirrored(-1, -1)}
}

// mirrored multiplies the offset by two signs. One flip swaps 45° and 135°.
func (f Filter) mirrored(x, y int) Filter {
	f.Offset = image.Pt(x*f.Offset.X, y*f.Offset.Y)
	f.Orientation = (pyramid.Orientations + x*y*f.Orientation) % pyramid.Orientations
	return f
}
