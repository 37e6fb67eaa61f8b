package inspect

import (
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

func TestAGridShowsOnlyAtItsOwnPeriod(t *testing.T) {
	rng := random.New(1, "grid")
	grain := spectrum.WhiteNoise(rng, 256, 256)
	levels := spectrum.WhiteNoise(rng, 32, 32)
	blocks := plane.FromFunc(256, 256, func(x, y int) float64 { return float64(grain.At(x, y) + levels.At(x/8, y/8)) })
	if !ShowsGrid(blocks, 8) || !ShowsGrid(blocks.Fit(181), 8*181/256.0) {
		t.Error("the grid was missed")
	}
	if ShowsGrid(blocks, 11) || ShowsGrid(grain, 8) || ShowsGrid(plane.New(64, 64), 8) {
		t.Error("a grid was found where there is none")
	}
}
