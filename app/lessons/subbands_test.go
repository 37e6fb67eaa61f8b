package lessons

import (
	"image"
	"math"
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
)

func TestSelectingLargeResponsesLightsThePlaceTheyComeFrom(t *testing.T) {
	rng, patch := random.New(1, "patch"), image.Rect(280, 120, 320, 160)
	file := trial.GreyFile(t, 400, 300, func(x, y int) float64 {
		if image.Pt(x, y).In(patch) {
			return 0.5 + 0.3*math.Cos(2*math.Pi*float64(x)/8)
		}
		return 0.5 + 0.01*rng.NormFloat64()
	})
	for _, words := range [][]string{
		{"marginals", "range=3,10"},
		{"gsm", "range=3,10", "page=mixture"},
		{"conditional", "column=0.1,1"},
	} {
		for _, region := range []string{"region=0,0,1,1", "region=0.4,0.1,0.6,0.8"} {
			lit := trial.FigureOf(
				t, trial.Draw(t, find(t, words[0]), append(words[1:], file, region)...), "photo",
			).Images[0].Lit
			// The neighbour in position lies 10 pixels to the right of the lit pixel.
			all, inside := vector.Sum(lit.Pix), vector.Sum(lit.Crop(patch.Inset(-12)).Pix)
			if all < 200 || inside != all {
				t.Errorf("%v with %s lights %g pixels, %g of them on the patch", words, region, all, inside)
			}
		}
	}
}

func TestASubbandWithNoContrastIsRefusedByName(t *testing.T) {
	file := trial.GreyFile(t, 256, 256, func(_, y int) float64 { return float64(y / 9 % 2) })
	for _, id := range []string{"marginals", "gsm", "conditional", "normalization", "tuning"} {
		err := trial.Exercise(t, trial.Request(t, find(t, id), file), nil)
		if err == nil || !strings.Contains(err.Error(), "no contrast at 0°") {
			t.Errorf("%s on horizontal stripes gave %v", id, err)
		}
	}
}
