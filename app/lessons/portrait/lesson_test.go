package portrait

import (
	"math"
	"strings"
	"testing"

	"peel/app/lesson"
	colourlesson "peel/app/lessons/colour"
	"peel/app/lessons/internal/trial"
	"peel/app/lessons/marginals"
	"peel/app/lessons/overview"
	"peel/app/lessons/spectrum"
	"peel/models/numeric/random"
)

func TestTheNumbersAreThoseOfTheLessons(t *testing.T) {
	const photo = "builtin:astronaut"
	portrait := trial.Run(t, Lesson, photo)
	trial.Near(t, portrait, "alpha", trial.Run(t, spectrum.Lesson, photo).Values["alpha"], 1e-6)
	trial.Near(t, portrait, "kurtosis", trial.Run(t, marginals.Lesson, photo).Values["kurtosis"], 1e-4)
	trial.Near(t, portrait, "bits", trial.Run(t, overview.Lesson, photo).Values["bits_normalization"], 1e-6)
	lightness := trial.Run(t, colourlesson.Lesson, photo).Values["share_luminance"]
	trial.Near(t, portrait, "share_colour", 1-lightness, 0.01)
}

func TestNoiseIsPlacedAtTheEndsAndHasNoSpot(t *testing.T) {
	trial.AllNear(t, trial.Run(t, Lesson, "control:white"), map[string][2]float64{
		"alpha":             {0, 0.1},
		"kurtosis":          {3, 0.1},
		"orientation_power": {1.1, 0.1},
	})
	trial.Says(t, "*{leans more on fine detail} than all\u00a012 other photos", Lesson, "control:white")
	page := trial.Draw(t, Lesson, "control:white")
	if trial.FigureOf(t, page, "surprise").Series != nil {
		t.Error("a part of the noise is ringed")
	}
}

func TestTheRingFindsAPatchOfNoiseOnStripes(t *testing.T) {
	const w, h, spotX, spotY = 900, 600, 700, 150
	rng := random.New(1, "patch")
	file := trial.GreyFile(t, w, h, func(x, y int) float64 {
		noise := 0.005
		if math.Hypot(float64(x-spotX), float64(y-spotY)) < 50 {
			noise = 0.1
		}
		return 0.5 + 0.2*math.Sin(float64(y)/4) + noise*rng.NormFloat64()
	})
	page := trial.Draw(t, Lesson, file)
	surprise := trial.FigureOf(t, page, "surprise")
	ring := surprise.Series[0]
	scale := w / surprise.X.Max
	middleX := scale * (ring.X[0] + ring.X[len(ring.X)/2]) / 2
	if math.Hypot(middleX-spotX, scale*ring.Y[0]-spotY) > 25 {
		t.Errorf("the ring is at %.0f, %.0f", middleX, scale*ring.Y[0])
	}
	trial.Says(t, "favours one direction (horizontal) more} than all\u00a012", Lesson, file)
	if trial.FigureOf(t, page, "colour").Title != "Grey" || page.Links[len(page.Links)-1].Lesson != "ica" {
		t.Errorf("a grey photo is taken for one in colour: %v", page.Links)
	}
}

func TestOthersAreCountedOnceAndABadOneIsPassedOver(t *testing.T) {
	flat := trial.GreyFile(t, 80, 80, func(int, int) float64 { return 0.5 })
	words := []string{"builtin:gravel", "builtin:cat", "control:pink", "control:pink", flat}
	dots := map[string]int{}
	for _, series := range trial.FigureOf(t, trial.Draw(t, Lesson, words...), "bits").Series {
		dots[series.Name] = len(series.X)
	}
	if dots["built in"] != len(lesson.BuiltinSet())-1 || dots["yours"] != 1 || dots["this photo"] != 1 {
		t.Errorf("the dots are %v", dots)
	}
}

func TestAnotherPhotoNeverStandsInForABadOne(t *testing.T) {
	flat := trial.GreyFile(t, 80, 80, func(int, int) float64 { return 0.5 })
	_, err := trial.Request(t, Lesson, flat, "builtin:cat").Run(t.Context(), trial.Cache)
	if err == nil || !strings.Contains(err.Error(), "is flat") {
		t.Errorf("a flat photo gave %v", err)
	}
}

func TestEveryStageCanBeShown(t *testing.T) {
	trial.PreviewPages(t, trial.Request(t, Lesson, "builtin:cat"))
}
