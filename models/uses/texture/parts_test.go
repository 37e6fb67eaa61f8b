package texture

import (
	"image"
	"math"
	"testing"

	"peel/models/colour/opponent"
	"peel/models/numeric/random"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func TestSceneBoxIsTheLargestPartBesideABlankArea(t *testing.T) {
	window := mask.New(256, 256, func(col, row int) bool { return col >= 8 && col < 24 && row >= 20 && row < 44 })
	box, found := SceneBox(window, 256, 256, 64)
	if !found || box != image.Rect(96, 0, 256, 256) {
		t.Errorf("got %v", box)
	}
	bars := mask.New(256, 256, func(col, _ int) bool { return col%8 == 0 })
	box, found = SceneBox(bars, 256, 256, 64)
	if found || box.Dx() != 256 {
		t.Errorf("found %v between bars", box)
	}
}

func TestOnlyV2PrefersContrastThatComesInPatches(t *testing.T) {
	const side = 128
	rng := random.New(1, "patches")
	white := spectrum.WhiteNoise(rng, side, side)
	// Half the area has all the energy, which doubles the mean product: (√2 − 1)/(√2 + 1) = 0.17, less the blur.
	patchy := plane.FromFunc(side, side, func(x, y int) float64 { return float64(white.At(x, y)) * float64(x/64) })
	m := Modulate(patchy, spectrum.RandomPhases(rng, patchy))
	if math.Abs(m.V1) > 1e-5 || m.V2 < 0.11 || m.V2 > 0.19 {
		t.Errorf("patches give %+v", m)
	}
	m = Modulate(white, spectrum.RandomPhases(rng, white))
	if math.Abs(m.V2) > 0.03 {
		t.Errorf("white noise gives %+v", m)
	}
}

func TestARampHasASeamUntilItIsMadePeriodic(t *testing.T) {
	rng := random.New(1, "ramp")
	ramp := plane.FromFunc(90, 64, func(x, y int) float64 { return float64(x+y)/100 + 0.05*rng.NormFloat64() })
	before, after := Seam(ramp), Seam(spectrum.Periodic(ramp))
	if before < 50 || after > 1.2 {
		t.Errorf("the seam went from %g to %g", before, after)
	}
	wall := Repeat(ramp, 200, 70)
	if wall.At(185, 69) != ramp.At(5, 5) {
		t.Error("the copies are out of place")
	}
}

func TestATintKeepsEachLightnessItsOwnColours(t *testing.T) {
	const side = 96
	rng := random.New(1, "tint")
	lightness := plane.FromFunc(side, side, func(int, int) float64 { return float64(rng.IntN(2)) })
	// What is light is white. What is dark is yellow in a quarter of the area, and blue in the rest.
	yellowness := plane.FromFunc(side, side, func(x, y int) float64 {
		return float64(1-lightness.At(x, y)) * math.Copysign(1, float64(side/4-x)-0.5)
	})
	tint := MeasureTint(lightness, opponent.Chroma{yellowness, plane.New(side, side)})
	casts := tint.Casts(spectrum.WhiteNoise(rng, 2*side, side))
	filled := func(v float64) plane.Plane { return plane.FromFunc(2*side, side, func(int, int) float64 { return v }) }
	light := tint.Chroma(filled(1), casts)[0].Pix
	dark := tint.Chroma(filled(0), casts)[0].Pix
	if stats.RMS(light) > 1e-6 || math.Abs(stats.Mean(dark)+0.5) > 0.05 || stats.RMS(dark) < 0.9 {
		t.Errorf("light has RMS %g; dark has mean %g and RMS %g", stats.RMS(light), stats.Mean(dark), stats.RMS(dark))
	}
}
