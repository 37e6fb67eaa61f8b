package mask

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
)

func TestAMaskAgreesWithItsCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := rapid.IntRange(1, 40).Draw(t, "w")
		h := rapid.IntRange(1, 40).Draw(t, "h")
		cols, rows := Grid(w, h)
		out := rapid.SliceOfN(rapid.Bool(), cols*rows, cols*rows).Draw(t, "cells")
		m := New(w, h, func(col, row int) bool { return out[row*cols+col] })
		numbered := plane.FromFunc(w, h, func(x, y int) float64 { return float64(y*w + x) })
		leftOut := m.LeftOut()
		var want []float32
		for i, v := range numbered.Pix {
			x, y := i%w, i/w
			kept := !out[y/Cell*cols+x/Cell]
			if m.Keeps(x, y) != kept || !m.Whole() && (leftOut.At(x, y) == 0) != kept {
				t.Fatalf("pixel %d,%d is wrong", x, y)
			}
			if kept {
				want = append(want, v)
			}
		}
		if !slices.Equal(m.Select(numbered), want) {
			t.Fatalf("selected %v, want %v", m.Select(numbered), want)
		}
	})
}

func TestNothingNearALeftOutAreaIsKept(t *testing.T) {
	topHalf := New(64, 64, func(_, row int) bool { return row < 8 })
	for name, c := range map[string]struct {
		mask      Mask
		firstKept int
	}{
		"cleared":        {topHalf.Clear(8), 40},
		"cleared of all": {topHalf.Clear(64), 48},
		"trimmed":        {topHalf.Trim(6), 28},
		"halved":         {topHalf.Resize(32, 32), 16},
	} {
		if c.mask.Keeps(5, c.firstKept-1) || !c.mask.Keeps(5, c.firstKept) {
			t.Errorf("%s: the first kept row is not %d", name, c.firstKept)
		}
	}
	rng := random.New(1, "places")
	for range 200 {
		corner := topHalf.Place(rng, image.Pt(64, 64), image.Pt(12, 12))
		if corner.Y < 32 || corner.Y > 52 {
			t.Fatalf("a box was placed at %v", corner)
		}
	}
}
