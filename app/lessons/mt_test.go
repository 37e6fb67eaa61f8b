package lessons

import (
	"slices"
	"strings"
	"testing"

	"peel/app/lesson"
	"peel/models/circuits/motion"
	"peel/models/statistics/stats"
)

func TestMTFollowsThePlaidAndV1ItsGratings(t *testing.T) {
	result := run(t, "mt")
	for name, degrees := range map[string]float64{
		"v1_grating_peak": 0, "mt_grating_peak": 0, "v1_plaid_peak": 60, "mt_plaid_peak": 0, "mt_grating_halfwidth": 68, "mt_plaid_halfwidth": 38,
	} {
		near(t, result, name, degrees, 2)
	}
	near(t, result, "v1_plaid_ahead", 0.09, 0.01)
	near(t, result, "v1_component_correlation", 1, 1e-6)
	near(t, result, "mt_pattern_correlation", 0.83, 0.05)
	near(t, result, "mt_component_correlation", 0.01, 0.05)
}

func TestMTIsNoClearPatternCellWithoutInhibition(t *testing.T) {
	result := run(t, "mt", "inhibition=off")
	near(t, result, "mt_pattern_correlation", 0.64, 0.05)
	near(t, result, "mt_component_correlation", 0.66, 0.05)
	if answer := draw(t, "mt", "inhibition=off", "page=predictions").Sheet.Lead; !strings.HasPrefix(answer, "Not clearly") {
		t.Errorf("the answer is %q", answer)
	}
}

func TestMTHasTwoPeaksForASlowGrating(t *testing.T) {
	near(t, run(t, "mt", "speed=0.25"), "mt_grating_peak", 60, 5)
}

func TestMTGratingsDriftTheWayTheyAreHeading(t *testing.T) {
	upwards := motion.Stimulus{{Velocity: motion.Velocity{Direction: 90}, Contrast: 1}}
	before, after := driftingGratings("", "", 0, upwards).Images[0].Plane, driftingGratings("", "", 0.25, upwards).Images[0].Plane
	const quarterWavelength = 12
	if r := stats.Correlation(before.Row(100), after.Row(100-quarterWavelength)); r < 0.9 {
		t.Errorf("a row correlates %.2f with the one above it a quarter cycle later", r)
	}
}

func TestAnimatedCircuitPagesMoveWithTime(t *testing.T) {
	for _, id := range []string{"mt", "v1"} {
		r := request(t, id)
		frame := func(time float64) []float32 {
			drawing, err := snapshotOf(t, r).Draw(t.Context(), lesson.View{Request: r, Time: time})
			if err != nil {
				t.Fatal(err)
			}
			return drawing.Sheet.Figures.Figures()[0].Images[0].Plane.Pix
		}
		if slices.Equal(frame(0), frame(0.3)) {
			t.Errorf("the stimulus of %s stands still", id)
		}
	}
}
