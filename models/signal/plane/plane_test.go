package plane

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestResizingKeepsAConstantAtEverySize(t *testing.T) {
	side := rapid.IntRange(1, 40)
	rapid.Check(t, func(t *rapid.T) {
		w := side.Draw(t, "w")
		h := side.Draw(t, "h")
		p := FromFunc(w, h, func(int, int) float64 { return 0.3 })
		resized := p.Resize(side.Draw(t, "to w"), side.Draw(t, "to h"), Lanczos)
		for _, v := range resized.Pix {
			if math.Abs(float64(v)-0.3) > 1e-5 {
				t.Fatalf("got %g", v)
			}
		}
	})
}

func TestReducingAveragesACheckerboardInsteadOfAliasing(t *testing.T) {
	board := FromFunc(300, 200, func(x, y int) float64 { return float64((x + y) % 2) })
	small := board.Fit(111)
	darkest := slices.Min(small.Pix)
	brightest := slices.Max(small.Pix)
	if small.W != 111 || small.H != 74 || darkest < 0.49 || brightest > 0.51 {
		t.Errorf("%d×%d, from %g to %g", small.W, small.H, darkest, brightest)
	}
}

func TestPaddingMirrorsWithoutRepeatingTheEdge(t *testing.T) {
	row := Plane{W: 3, H: 1, Pix: []float32{1, 2, 3}}
	got := row.Pad(3, 0, 9, 1).Pix
	want := []float32{2, 3, 2, 1, 2, 3, 2, 1, 2}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestDisplayEncodingUndoesSRGB(t *testing.T) {
	grey := SRGBToLinear(128.0 / 255)
	if math.Abs(grey-0.2159) > 1e-4 {
		t.Errorf("grey 128 is %g", grey)
	}
	linear := FromFunc(256, 1, func(x, _ int) float64 { return SRGBToLinear(float64(x) / 255) })
	for level, v := range Display.Encode(linear).Pix {
		if math.Abs(255*float64(v)-float64(level)) > 1e-3 {
			t.Errorf("level %d came back as %g", level, 255*v)
		}
	}
}
