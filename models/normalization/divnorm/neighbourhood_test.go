package divnorm

import (
	"image"
	"math"
	"slices"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/mask"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
)

func TestMirrorImagesShareAWeight(t *testing.T) {
	neighbours := NewNeighbourhood(1, 2)
	filters := slices.Concat(neighbours...)
	if len(neighbours) != 25 || len(filters) != 71 || slices.Contains(filters, Neuron) {
		t.Errorf("%d weights serve %d filters", len(neighbours), len(filters))
	}
	corner := Filter{Band: pyramid.Band{Scale: 1, Orientation: 1}, Offset: image.Pt(Spacing, Spacing)}
	mirror := Filter{Band: pyramid.Band{Scale: 1, Orientation: 3}, Offset: image.Pt(-Spacing, Spacing)}
	k := slices.IndexFunc(neighbours, func(group []Filter) bool { return slices.Contains(group, corner) })
	group := neighbours[k]
	if len(group) != 4 || !slices.Contains(group, mirror) {
		t.Errorf("a corner's group is %v", group)
	}
}

func TestFeaturesAreTheNeighboursEnergies(t *testing.T) {
	const (
		step = 8
		few  = 4
	)
	noise := spectrum.WhiteNoise(random.New(1, "pool"), 101, 83)
	a := pyramid.Analyse(noise)
	neighbours := NewNeighbourhood(0, 2)
	seen := Join([]Observations{
		neighbours.Observe(a, mask.Mask{}, step, few),
		neighbours.Observe(a, mask.Mask{}, step, math.MaxInt),
	})
	cols, rows := Grid(a.W, a.H, step)
	last := image.Pt(Border+step*(cols-1), Border+step*(rows-1))
	for k, group := range neighbours {
		var want float32
		for _, f := range group {
			energies := energy(a.Quadrature(f.Band, 1))
			at := last.Add(f.Offset)
			want += energies.At(at.X, at.Y)
		}
		got := seen.Features.At(k, few+cols*rows-1)
		if math.Abs(float64(got/want)-1) > 1e-3 {
			t.Errorf("feature %d is %g, want %g", k, got, want)
		}
	}
}
