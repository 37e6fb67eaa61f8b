package retinaonoff

import (
	"math"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func TestMosaicsEmergeFromASymmetricStart(t *testing.T) {
	for seed := range uint64(3) {
		r := trial.Request(t, Lesson)
		r.Seed += seed
		var snapshots []*lesson.Snapshot
		if err := r.Compute(t.Context(), trial.Cache, false, func(s *lesson.Snapshot) {
			snapshots = append(snapshots, s)
		}); err != nil {
			t.Fatal(err)
		}
		measure := func(i int) lesson.Result {
			result, err := snapshots[i].Measure(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			return result
		}
		start, end := measure(0), measure(len(snapshots)-1)
		trial.Near(t, start, "bits", 0.6, 0.1)
		trial.Near(t, start, "threshold", -1.5, 0)
		trial.Near(t, start, "compact_cells", 0, 0)

		trial.Between(t, end, "bits", 6.7, 7.6)
		trial.Between(t, end, "on_cells", 12, 21)
		trial.Near(t, end, "off_cells", 32-end.Values["on_cells"], 0)
		trial.Between(t, end, "compact_cells", 27, 32)
		trial.Between(t, end, "surround_cells", 28, 32)
		trial.Between(t, end, "on_gap", 0, 2.4)
		trial.Between(t, end, "off_gap", 0, 2.4)
		trial.Between(t, end, "on_regularity", 3, math.Inf(1))
		trial.Between(t, end, "off_regularity", 3, math.Inf(1))
		trial.Between(t, end, "threshold", 1.4, 2.1)
		trial.Between(t, end, "orientation", 0, 0.3)
	}
}

func TestFiltersAreOrientedAtLowNoise(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, "noise=low"), "orientation", 0.6, 1)
}

func TestLearningSurvivesTheMostOutputNoise(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, "output_noise=6"), "compact_cells", 27, 32)
}

func TestRectifiersNeedTheCostOfSpikes(t *testing.T) {
	result := trial.Run(t, Lesson, "cost=peak")
	trial.Between(t, result, "ramp_offset", 0, 0.1)
	trial.Between(t, result, "orientation", 0.6, 1)
}

func TestSpotsNeedNonGaussianPatches(t *testing.T) {
	result := trial.Run(t, Lesson, "gaussian=on")
	trial.Between(t, result, "threshold", 1, 2.1)
	trial.Near(t, result, "compact_cells", 0, 0)
	trial.Says(t, "No retina", Lesson, "control:white")
}

func TestThePageCreditsTheSceneOnlyWhereItsTwinMakesNoSpots(t *testing.T) {
	trial.Says(t, "Equalising is enough", Lesson)
	trial.Says(t, "need the scene's structure", Lesson, "equalise=off")
}

func TestEqualisingAloneMakesSpotsFromGaussianNoise(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, "control:pink"), "compact_cells", 27, 32)
	trial.Near(t, trial.Run(t, Lesson, "control:pink", "equalise=off"), "compact_cells", 0, 0)
}

func TestWithoutEqualising(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, "equalise=off", "encoding=display"), "compact_cells", 0, 15)
	trial.Between(t, trial.Run(t, Lesson, "equalise=off", "encoding=linear"), "off_cells", 19, 26)
}

func TestBroadShadingDoesNotHideTheMosaics(t *testing.T) {
	const side = 512
	detail := spectrum.Colour(spectrum.Forward(spectrum.WhiteNoise(random.New(1, "detail"), side, side)), 2)
	detail.Pix = stats.Standardize(detail.Pix, 0, 0.02)
	shaded := trial.GreyFile(t, side, side, func(x, y int) float64 {
		return 0.2 + 0.6*float64(y)/side + float64(detail.At(x, y))
	})
	adapted := trial.Run(t, Lesson, shaded)
	trial.Between(t, adapted, "compact_cells", 27, 32)
	if !trial.Noted(adapted, "adapt to the local mean") {
		t.Errorf("the notes are %q", adapted.Notes)
	}
	trial.Between(t, trial.Run(t, Lesson, shaded, "adapt_locally=off"), "compact_cells", 0, 16)
}
