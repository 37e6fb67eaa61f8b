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
		p := FromFunc(side.Draw(t, "w"), side.Draw(t, "h"), func(int, int) float64 { return 0.3 })
		for _, v := range p.Resize(side.Draw(t, "to w"), side.Draw(t, "to h"), Lanczos).Pix {
			if math.Abs(float64(v)-0.3) > 1e-5 {
				t.Fatalf("got %g", v)
			}
		}
	})
}

func TestReducingAveragesACheckerboardInsteadOfAliasing(t *testing.T) {
	small := FromFunc(300, 200, func(x, y int) float64 { return float64((x + y) % 2) }).Fit(111)
	if small.W != 111 || small.H != 74 || slices.Min(small.Pix) < 0.49 || slices.Max(small.Pix) > 0.51 {
		t.Errorf("%d×%d, from %g to %g", small.W, small.H, slices.Min(small.Pix), slices.Max(small.Pix))
	}
}

func TestPaddingMirrorsWithoutRepeatingTheEdge(t *testing.T) {
	got, want := (Plane{3, 1, []float32{1, 2, 3}}).Pad(3, 0, 9, 1).Pix, []float32{2, 3, 2, 1, 2, 3, 2, 1, 2}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestDisplayEncodingUndoesSRGB(t *testing.T) {
	grey := SRGBToLinear(128.0 / 255)
	if math.Abs(grey-0.2159) > 1e-4 {
		t.Errorf("grey 128 is %g", grey)
	}
	for level, v := range Display.Encode(FromFunc(256, 1, func(x, _ int) float64 {
		return SRGBToLinear(float64(x) / 255)
	})).Pix {
		if math.Abs(255*float64(v)-float64(level)) > 1e-3 {
			t.Errorf("level %d came back as %g", level, 255*v)
		}
	}
}
