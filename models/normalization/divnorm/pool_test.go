package divnorm

import (
	"image"
	"math"
	"slices"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
)

func TestMirrorImagesShareAWeight(t *testing.T) {
	pool := NewPool(1, 2)
	filters := slices.Concat(pool...)
	if len(pool) != 25 || len(filters) != 71 || slices.Contains(filters, Neuron) {
		t.Errorf("%d weights serve %d filters", len(pool), len(filters))
	}
	corner := Filter{pyramid.Band{Scale: 1, Orientation: 1}, image.Pt(Spacing, Spacing)}
	group := pool[slices.IndexFunc(pool, func(g []Filter) bool { return slices.Contains(g, corner) })]
	if mirror := (Filter{
		pyramid.Band{Scale: 1, Orientation: 3}, image.Pt(-Spacing, Spacing),
	}); len(group) != 4 || !slices.Contains(group, mirror) {
		t.Errorf("a corner's group is %v", group)
	}
}

func TestFeaturesAreTheNeighboursEnergies(t *testing.T) {
	const step = 8
	a, pool := pyramid.Analyse(spectrum.WhiteNoise(random.New(1, "pool"), 101, 83)), NewPool(0, 2)
	part := pool.Observe(a, step, math.MaxInt)
	seen := Join([]Observations{pool.Observe(a, step, 4), part})
	cols, rows := Grid(a.W, a.H, step)
	last := image.Pt(Border+step*(cols-1), Border+step*(rows-1))
	for k, group := range pool {
		var want float32
		for _, f := range group {
			at := last.Add(f.Offset)
			want += energy(a.Quadrature(f.Band, 1)).At(at.X, at.Y)
		}
		got := seen.Features.At(k, 4+cols*rows-1)
		if math.Abs(float64(got/want)-1) > 1e-3 {
			t.Errorf("feature %d is %g, want %g", k, got, want)
		}
	}
}
