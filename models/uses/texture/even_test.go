package texture_test

import (
	"image"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/uses/texture"
)

func TestTheMostEvenBoxIsNeitherTheSkyNorTheStrongestEdge(t *testing.T) {
	rng := random.New(1, "even")
	grain := image.Rect(160, 96, 256, 192)
	scene := plane.FromFunc(320, 256, func(x, y int) float64 {
		switch {
		case image.Pt(x, y).In(grain):
			return 0.5 + 0.1*rng.NormFloat64()
		case x < 70 && y%90 < 40:
			return 0
		}
		return 0.9 + 0.002*rng.NormFloat64()
	})
	box, unevenness := texture.MostEven(scene, image.Pt(64, 64))
	if !box.In(grain) || unevenness > 0.5 {
		t.Errorf("the box is %v, with an unevenness of %.2f", box, unevenness)
	}
}
