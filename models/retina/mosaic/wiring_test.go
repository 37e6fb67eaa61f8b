package mosaic

import (
	"math"
	"slices"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
)

func TestShorteningKeepsTheInformationAndNeverLengthensWires(t *testing.T) {
	for _, weight := range []float64{100, math.Inf(1)} {
		circuit := Circuit{Patch: testPatch(), ConeNoise: 0.1, Power: 10, Weight: weight}
		best := circuit.Allocate()
		wiring := NewWiring(random.New(1, "wiring"), circuit.Patch, circuit.Optimum(best))
		nearby := func(w matrix.Matrix) (sum float64) {
			for i, v := range w.Data {
				sum += float64(v * v * wiring.nearness.Data[i])
			}
			return sum
		}
		w := wiring.Start
		// Two random points of a disc are one radius apart, in RMS.
		want := Radius / Spacing(CellCount)
		if math.Abs(wiring.Radius(w)-want) > 0.05*want {
			t.Errorf("a random optimum has radius %.2f, want %.2f", wiring.Radius(w), want)
		}
		for _, damping := range []float64{2, 0.5, 0, 0, 0} {
			next := wiring.Shorten(w, damping)
			bits := circuit.Respond(next).Bits()
			if nearby(next) <= nearby(w) || math.Abs(bits-best.Bits) > 0.005 {
				t.Errorf("ΣW²K goes from %g to %g, with %g of %g bits", nearby(w), nearby(next), bits, best.Bits)
			}
			w = next
		}
	}
}

func TestSurroundsOfKnownCells(t *testing.T) {
	wiring := NewWiring(random.New(1, "wiring"), testPatch(), testPatch().modes)
	w := matrix.New(CellCount, ConeCount)
	for cell := range CellCount {
		squares := wiring.squares.Row(cell)
		w.Set(cell, slices.Index(squares, slices.Min(squares)), 2)
		inRing := slices.IndexFunc(squares, func(d float32) bool { return d > 1 && d < 4 })
		w.Set(cell, inRing, []float32{-1, 1}[cell%2])
	}
	for cell, share := range wiring.Surrounds(w) {
		if share != []float64{0.5, 0}[cell%2] {
			t.Errorf("cell %d has a surround of %g", cell, share)
		}
	}
}
