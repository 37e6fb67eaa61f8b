package enhance

import (
	"image"
	"math"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/stats"
)

// runWithUnitGains sets every gain to 1, and then applies the other words.
func runWithUnitGains(t *testing.T, others ...string) lesson.Result {
	t.Helper()
	var words []string
	for _, gain := range allGains {
		words = append(words, gain.Name+"=1")
	}
	words = append(words, others...)
	return trial.Run(t, Lesson, words...)
}

func TestUnitGainsReturnThePhoto(t *testing.T) {
	unchanged := runWithUnitGains(t, "builtin:cat")
	trial.Between(t, unchanged, "change", 0, 1e-3)

	sharpened := trial.Run(t, Lesson, "builtin:cat")
	trial.Between(t, sharpened, "change", 1, 50)
}

func TestGainsActOnColourAsOnLightness(t *testing.T) {
	// spread returns the variance of the rebuilt picture's red less its green, with one gain for every ring.
	spread := func(gain string) float64 {
		words := []string{"builtin:cat"}
		for _, ring := range ringGains {
			words = append(words, ring.Name+"="+gain)
		}
		rgb := trial.FigureOf(t, trial.Draw(t, Lesson, words...), "rebuilt").Images[0].Colour
		difference := rgb[0].Clone().Pix
		vector.Sub(difference, difference, rgb[1].Pix)
		return stats.Describe(difference).Variance
	}
	ratio := math.Sqrt(spread("0.5") / spread("1"))
	if !(math.Abs(ratio-0.5) < 0.05) {
		t.Errorf("gains of 0.5 leave %.2f of the colour's contrast", ratio)
	}
}

func TestGainsActOnTheStripesTheyName(t *testing.T) {
	const (
		amplitude = 0.2
		rms       = pictures.GreyLevels * amplitude / math.Sqrt2
	)
	// y runs down, so x + y is constant along a line that rises to the right.
	normals := map[string]image.Point{
		"vertical":   image.Pt(1, 0),
		"rising":     image.Pt(1, 1),
		"horizontal": image.Pt(0, 1),
		"falling":    image.Pt(1, -1),
	}
	for name, normal := range normals {
		file := trial.GreyFile(t, 257, 257, func(x, y int) float64 {
			position := float64(normal.X*x + normal.Y*y)
			return 0.5 + amplitude*math.Cos(2*math.Pi*position/8)
		})
		result := runWithUnitGains(t, file, "gain_"+name+"=0")
		// The matched orientation carries 0.8 of a grating.
		trial.Near(t, result, "change", 0.8*rms, 1)
	}
}

func TestRestorationBeatsTheBlurAndTheInverseFilter(t *testing.T) {
	cases := [][]string{
		{},
		{"builtin:cameraman"},
		{"builtin:cat", "blur=4"},
		{"builtin:gravel", "noise=25"},
		{"blur=4", "noise=0.1"},
	}
	for _, words := range cases {
		result := trial.Run(t, Lesson, words...)
		rival := max(result.Values["psnr_blurred"], result.Values["psnr_inverse"])
		trial.Between(t, result, "psnr_wiener", rival+1, 60)
	}
}

func TestALargePhotoIsPreviewed(t *testing.T) {
	rng := random.New(1, "large")
	file := trial.GreyFile(t, 700, 500, func(int, int) float64 { return rng.Float64() })
	request := trial.Request(t, Lesson, file, "focus=1,0")
	trial.PreviewPages(t, request)
}
