package lessons

import (
	"math"
	"strings"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
)

// refusals lists the only awkward photos that a lesson may refuse, as
// "LESSON on PHOTO", with words that its error must hold. The lessons on
// colour refuse them all, since they are grey.
var refusals = map[string]string{
	"conditional on panorama":   "too small",
	"gsm on panorama":           "too small",
	"normalization on panorama": "too small",
	"pooling on panorama":       "too small",
	"synthesize on panorama":    "too small",
	"tuning on panorama":        "too small",
	"conditional on two-tone":   "no contrast at 90°",
}

func awkwardPhotos(t *testing.T) map[string]string {
	rng := random.New(1, "awkward")
	specks := func(int, int) float64 { return float64(rng.IntN(40)/39) / 255 }
	halves := func(x, _ int) float64 { return float64(x / 130) }
	dashes := func(x, y int) float64 {
		inked := y%14 >= 12 && x%9 > 0 && x < 150
		if inked {
			return 0
		}
		return 1
	}
	ripples := func(x, y int) float64 {
		return 0.5 + 0.2*math.Sin(float64(x*x+3*y*y)/900) + 0.05*rng.NormFloat64()
	}
	return map[string]string{
		"nearly black": trial.GreyFile(t, 260, 200, specks),
		"two-tone":     trial.GreyFile(t, 260, 200, halves),
		"screenshot":   trial.GreyFile(t, 260, 200, dashes),
		"panorama":     trial.GreyFile(t, 1500, 150, ripples),
	}
}

func TestAwkwardPhotosGiveAResultOrTheirKnownCause(t *testing.T) {
	files := awkwardPhotos(t)
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		if !l.TakesPhotos() {
			return
		}
		check := func(name, file string) {
			err := trial.Exercise(t, briefRequest(t, l, file), nil)
			cause, refused := refusals[l.ID+" on "+name]
			if strings.HasPrefix(l.ID, "colour") {
				cause, refused = "made.png is grey", true
			}
			switch {
			case !refused && err != nil:
				t.Errorf("%s: %v", name, err)
			case refused && (err == nil || !strings.Contains(err.Error(), cause)):
				t.Errorf("%s gave %v, want a refusal that says %q", name, err, cause)
			}
		}
		rng := random.New(1, l.ID)
		check("smallest", trial.GreyFile(t, l.MinSide, l.MinSide, func(int, int) float64 { return rng.Float64() }))
		for name, file := range files {
			check(name, file)
		}
	})
}
