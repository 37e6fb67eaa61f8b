package texture

import (
	"math"
	"strings"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// small is a region of 128×128 pixels of a built-in texture.
const small = "region=0.25,0.25,0.25,0.25"

func TestBrickIsMatchedAndOnlyV2PrefersIt(t *testing.T) {
	result := trial.Run(t, Lesson, "builtin:brick", "region=0.25,0.25,0.5,0.5")
	trial.Between(t, result, "error", 0, 0.015)
	trial.Near(t, result, "modulation_v1", 0, 1e-4)
	trial.Near(t, result, "modulation_v2", 0.094, 0.025)
	sample := result.Arrays["sample"]
	if sample.Rows != 256 || sample.Cols != 256 {
		t.Errorf("the sample is %d×%d", sample.Cols, sample.Rows)
	}
}

func TestOnWhiteNoiseNoFamilyGainsAnything(t *testing.T) {
	off := []string{"marginals=off", "correlations=off", "magnitudes=off", "phase=off", "high_pass=off"}
	for added := range len(off) + 1 {
		words := append([]string{"control:white", small, "evaluations=20"}, off[added:]...)
		result := trial.Run(t, Lesson, words...)
		trial.Near(t, result, "modulation_v2", 0, 0.03)
		sample := plane.FromMatrix(result.Arrays["sample"])
		r := stats.Correlation(sample.Pix[1:], sample.Pix[:len(sample.Pix)-1])
		kurtosis := stats.Describe(sample.Pix).Kurtosis
		if math.Abs(r) > 0.04 || math.Abs(kurtosis-3) > 0.3 {
			t.Errorf("with %d families, neighbours correlate by %g, and the kurtosis is %g", added, r, kurtosis)
		}
	}
}

func TestNoiseIsNotCreditedWithStructure(t *testing.T) {
	for _, control := range []string{"control:white", "control:pink", "control:phases"} {
		trial.Says(t, "add little", Lesson, control, small, "evaluations=30")
		trial.Says(t, "than chance", Lesson, control, small, "evaluations=30", "page=v2")
	}
}

func TestATileIsLargerThanItsSourceSeamlessAndInColour(t *testing.T) {
	words := []string{"builtin:fig", "region=0.3,0.3,0.125,0.19", "tile=3", "evaluations=30"}
	trial.Between(t, trial.Run(t, Lesson, words...), "seam", 0.3, 2)
	tile, err := trial.Draw(t, Lesson, append(words, "page=tile")...).Stills[0].Image()
	if err != nil || tile.Plane.W != 3*64 || tile.Plane.H != 3*96 || !tile.IsColour() {
		t.Errorf("the tile is %d×%d, colour %t (%v)", tile.Plane.W, tile.Plane.H, tile.IsColour(), err)
	}
}

func TestAFrameAndABlankAreaAreNoTexture(t *testing.T) {
	rng := random.New(1, "grain")
	file := trial.GreyFile(t, 240, 200, func(x, y int) float64 {
		if x < 12 || x >= 228 || y >= 188 || y < 90 && x > 40 || y < 12 {
			return 1
		}
		return 0.2 + 0.2*rng.Float64()
	})
	sample := trial.Run(t, Lesson, file, "evaluations=10").Arrays["sample"]
	moments := stats.Describe(sample.Data)
	if math.Abs(moments.Mean-0.3) > 0.005 || moments.Deviation() > 0.07 {
		t.Errorf("the sample has %+v", moments)
	}
}

func TestAFlatOrTinyRegionIsRefusedByName(t *testing.T) {
	halves := trial.GreyFile(t, 200, 200, func(x, y int) float64 { return 0.3 + 0.1*float64(x/150*(y%3)) })
	for region, cause := range map[string]string{"0,0,0.5,0.5": "is flat", "0.8,0,0.2,0.2": "is too small"} {
		_, err := trial.Request(t, Lesson, halves, "region="+region).Run(t.Context(), nil)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("region %s gave %v", region, err)
		}
	}
}

func TestADragGivesOneRoughSampleAtTheFullSize(t *testing.T) {
	r := trial.Request(t, Lesson, "builtin:gravel", "mix=0.5", "page=mix")
	var snapshots []*lesson.Snapshot
	err := r.Compute(t.Context(), trial.Cache, true, func(s *lesson.Snapshot) { snapshots = append(snapshots, s) })
	if err != nil || len(snapshots) != 1 || !snapshots[0].Rough {
		t.Fatalf("there are %d snapshots (%v)", len(snapshots), err)
	}
	drawing, err := snapshots[0].Draw(t.Context(), lesson.View{Request: r, Preview: true})
	if err != nil || trial.FigureOf(t, drawing, "mixed").Images[0].Plane.W != fullSide {
		t.Errorf("the preview is not of the sample's size (%v)", err)
	}
}
