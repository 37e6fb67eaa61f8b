package lessons

import (
	"image"
	"image/jpeg"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"peel/app/experiment"
	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// sceneValues lists what must not change when something other than scene is added to a photo.
var sceneValues = map[string]trial.Tolerances{
	"overview":    {"bits_histogram": {Absolute: 0.05}, "bits_normalization": {Absolute: 0.05}},
	"pixels":      {"entropy": {Absolute: 0.05}, "bits_straight": {Absolute: 0.05}},
	"correlation": {"r": {Absolute: 0.01}},
	"spectrum":    {"alpha": {Absolute: 0.05}},
	"marginals":   {"kurtosis": {Relative: 0.1}, "exponent": {Absolute: 0.05}},
	"conditional": {"bits_before": {Absolute: 0.01}, "flare_before": {Relative: 0.1}},
	"gsm":         {"kurtosis_before": {Relative: 0.1}, "kurtosis_after": {Relative: 0.1}},
}

func streamPixels(t *testing.T) plane.Plane {
	img, err := lesson.Open(t.Context(), trial.Cache, trial.Request(t, find(t, "pixels"), "builtin:stream").Inputs[0])
	if err != nil {
		t.Fatal(err)
	}
	return img.Plane
}

func planeAsPNG(t *testing.T, p plane.Plane) string {
	return trial.GreyFile(t, p.W, p.H, func(x, y int) float64 { return float64(p.At(x, y)) })
}

func planeAsJPEG(t *testing.T, p plane.Plane, quality int) string {
	grey := image.NewGray(image.Rect(0, 0, p.W, p.H))
	for i, v := range p.Pix {
		grey.Pix[i] = uint8(255*min(max(v, 0), 1) + 0.5)
	}
	file, err := os.Create(filepath.Join(t.TempDir(), "made.jpg"))
	if err == nil {
		err = jpeg.Encode(file, grey, &jpeg.Options{Quality: quality})
	}
	if err != nil || file.Close() != nil {
		t.Fatal("cannot write the test image:", err)
	}
	return file.Name()
}

func whitePlane(w, h int) plane.Plane {
	return plane.FromFunc(w, h, func(int, int) float64 { return 1 })
}

func TestAFramedPhotoHasTheKurtosisOfTheBareOne(t *testing.T) {
	bare := streamPixels(t)
	marginals := find(t, "marginals")
	want := trial.Run(t, marginals, planeAsPNG(t, bare)).Values["kurtosis"]
	framed := whitePlane(bare.W+128, bare.H+128).Paste(bare, image.Pt(61, 67))
	canvas := plane.New(1024, bare.H).Paste(bare, image.Pt(101, 0))
	for _, p := range []plane.Plane{framed, canvas} {
		for _, file := range []string{planeAsPNG(t, p), planeAsJPEG(t, p, 75)} {
			trial.Near(t, trial.Run(t, marginals, file), "kurtosis", want, want/10)
		}
	}
}

func TestABlownSkyGivesTheNumbersOfTheRestAndIsShown(t *testing.T) {
	// The skyline is ragged, so that it is no frame.
	const horizon = 230
	whole := streamPixels(t)
	rest := planeAsPNG(t, whole.Crop(image.Rect(0, horizon, whole.W, whole.H)))
	blown := whole.Clone()
	for x := 0; x < whole.W; x += 32 {
		blown.Paste(whitePlane(min(32, whole.W-x), horizon-3*(x/32%5)), image.Pt(x, 0))
	}
	file := planeAsPNG(t, blown)

	hatched := func(f *figure.Figure) bool { return f.Images != nil && f.Images[0].LeftOut.Pix != nil }
	for id, tolerances := range sceneValues {
		l := find(t, id)
		want := trial.Reference{Values: map[string]float64{}}
		alone := trial.Run(t, l, rest)
		for name := range tolerances {
			want.Values[name] = alone.Values[name]
		}
		want.Check(t, trial.Run(t, l, file), tolerances)

		sheet := trial.Draw(t, l, file).Sheet
		said := strings.Contains(strings.Join(sheet.Footnotes, " "), "clipped or blank")
		if strings.Count(sheet.Footnotes[0], filepath.Base(file)) != 1 {
			t.Errorf("%s must name the photo once: %q", id, sheet.Footnotes)
		}
		if !said || !slices.ContainsFunc(sheet.Figures.Figures(), hatched) {
			t.Errorf("%s does not both hatch and name what it left out: %q", id, sheet.Footnotes)
		}
	}

	input := func(file string) lesson.Input { return trial.Request(t, find(t, "pixels"), file).Inputs[0] }
	got := experiment.Measure(t.Context(), Columns(), input(file), lesson.DefaultSeed)
	want := experiment.Measure(t.Context(), Columns(), input(rest), lesson.DefaultSeed)
	for i, column := range Columns() {
		if math.Abs(got.Values[i]/want.Values[i]-1) > 0.1 {
			t.Errorf("the column %s is %.3g, want %.3g", column.Title(), got.Values[i], want.Values[i])
		}
	}
}

func TestAJPEGsBlocksAreNoFinding(t *testing.T) {
	// Smooth Gaussian clouds have no edges but those of the blocks.
	white := spectrum.WhiteNoise(random.New(1, "blocks"), 768, 768)
	clouds := spectrum.Colour(spectrum.Forward(white), 3)
	clouds.Pix = stats.Standardize(clouds.Pix, 0.5, 0.1)
	file := planeAsJPEG(t, clouds, 15)

	trial.Says(t, "Yes, its size", find(t, "conditional"), file, "scene_only=off")
	trial.Says(t, "no clear bow-tie", find(t, "conditional"), file)
	trial.Says(t, "Here they are", find(t, "marginals"), file)
	trial.Says(t, "none to remove", find(t, "gsm"), file)
	bits := trial.Run(t, find(t, "overview"), file).Values
	if bits["bits_correlation"]-bits["bits_normalization"] > 0.15 {
		t.Errorf("the overview credits the blocks: %v", bits)
	}

	fine := trial.Run(t, find(t, "marginals"), planeAsJPEG(t, streamPixels(t), 85))
	if trial.Noted(fine, "reduced") {
		t.Errorf("a JPEG whose blocks do not show was reduced: %q", fine.Notes)
	}
}

func TestAnEnlargedPhotoIsOfferedTheSizeAtWhichItIsSharp(t *testing.T) {
	l := find(t, "spectrum")
	small := streamPixels(t).Fit(256)
	file := planeAsPNG(t, small.Resize(4*small.W, 4*small.H, plane.Lanczos))
	answer := trial.Draw(t, l, file).Sheet.Lead
	offer := regexp.MustCompile(`enlarged.*\{(\d+) pixels`).FindStringSubmatch(answer)
	if offer == nil {
		t.Fatalf("the answer is %q", answer)
	}
	want := trial.Run(t, l, planeAsPNG(t, small)).Values["alpha"]
	trial.Near(t, trial.Run(t, l, file, "size="+offer[1]), "alpha", want, 0.3)
}

func TestALinkMeasuresASoftPhotoWhereItIsSharp(t *testing.T) {
	small := builtinPixels(t, "mountain").Fit(128)
	enlarged := small.Resize(4*small.W, 4*small.H, plane.Lanczos)
	soft := trial.GreyFile(t, enlarged.W, enlarged.H, func(x, y int) float64 { return float64(enlarged.At(x, y)) })
	l := find(t, "spectrum")
	links := trial.Draw(t, l, soft).Links
	if len(links) != 1 || links[0].Lesson != l.ID {
		t.Fatalf("the links are %v", links)
	}
	trial.Between(t, trial.Run(t, l, soft, links[0].Sets), "alpha", 1.8, 2.8)
}

func TestTheBordersOfASmoothPhotoAreNoHeavyTails(t *testing.T) {
	rng := random.New(1, "grain")
	ramp := trial.GreyFile(t, 512, 512, func(x, _ int) float64 {
		return 0.2 + 0.6*float64(x)/512 + 0.002*rng.NormFloat64()
	})
	trial.Between(t, trial.Run(t, find(t, "marginals"), ramp, "scene_only=off"), "kurtosis", 2.8, 3.2)
}

// A sky is a gradient under soft Gaussian grain.
func TestASkyHasItsGrainsKurtosisHoweverSteep(t *testing.T) {
	const side = 256
	grain := spectrum.Colour(spectrum.Forward(spectrum.WhiteNoise(random.New(1, "grain"), side, side)), 5)
	for _, rise := range []float64{0, 0.01, 0.03, 0.1, 0.5} {
		sky := trial.GreyFile(t, side, side, func(x, y int) float64 {
			return 0.25 + rise*float64(x)/side + 0.03*float64(grain.At(x, y))
		})
		trial.Near(t, trial.Run(t, find(t, "marginals"), sky, "scene_only=off"), "kurtosis", 3, 0.25)
	}
}
