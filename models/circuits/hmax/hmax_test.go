package hmax

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

func TestLayersMatchTheirDefinitions(t *testing.T) {
	rng := random.New(1, "layers")
	p := spectrum.WhiteNoise(rng, 70, 61)
	s1 := S1(p)
	c1 := C1(s1, 7)
	template := Template(c1)
	s2 := S2(c1, template)
	square := func(x, y, side int) image.Rectangle { return image.Rect(x, y, x+side, y+side) }
	for range 100 {
		o := rng.IntN(Orientations)

		x, y := rng.IntN(s1[0].W), rng.IntN(s1[0].H)
		patch := p.Crop(square(x, y, FilterSide))
		wantS1 := math.Abs(vector.Dot(Filter(o).Pix, patch.Pix))
		if math.Abs(float64(s1[o].At(x, y))-wantS1) > 1e-5 {
			t.Fatalf("S1 is %g, want %g", s1[o].At(x, y), wantS1)
		}

		x, y = rng.IntN(c1[0].W), rng.IntN(c1[0].H)
		window := s1[o].Crop(square(3*x, 3*y, 7))
		wantC1 := slices.Max(window.Pix)
		if c1[o].At(x, y) != wantC1 {
			t.Fatalf("C1 is %g, want %g", c1[o].At(x, y), wantC1)
		}

		x, y = rng.IntN(s2.W), rng.IntN(s2.H)
		stored := template.Units()
		difference := c1.Crop(square(x, y, TemplateSide)).Units()
		vector.Sub(difference, difference, stored)
		wantS2 := math.Exp(-2 * vector.Dot(difference, difference) / vector.Dot(stored, stored))
		if math.Abs(float64(s2.At(x, y))-wantS2) > 1e-5 {
			t.Fatalf("S2 is %g, want %g", s2.At(x, y), wantS2)
		}
	}
}

func TestABlankImageExcitesNothing(t *testing.T) {
	white := plane.FromFunc(64, 64, func(int, int) float64 { return 1 })
	c1 := C1(S1(white), 8)
	match := C2(S2(c1, Template(c1)))
	if !c1.Blank() || match != 0 {
		t.Errorf("blank is %t and C2 is %g", c1.Blank(), match)
	}
}

func Example() {
	dotAt := func(x int) Layer {
		p := plane.New(64, 64)
		p.Set(x, 32, 1)
		return C1(S1(p), 8)
	}
	template := Template(dotAt(32))
	matches := S2(dotAt(40), template)
	fmt.Printf("%.2f\n", C2(matches))
	// Output: 1.00
}
