package export

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
)

var update = flag.Bool("update", false, "write the golden images anew; look at them before committing")

// Another processor or another poppler may move an edge by a pixel, or shade it differently.
const (
	levelsOfSlack = 24
	mostStrays    = 8
)

func TestPicturesMatchTheirGoldenImages(t *testing.T) {
	for name, picture := range goldenPictures() {
		t.Run(name, func(t *testing.T) {
			matchGolden(t, name+".png", picture.Image(1))
			printed := poppler(t, encoded(t, picture, PDF), "pdftoppm", "-png", "-r", "72", "-")
			matchGolden(t, name+"-pdf.png", decoded(t, printed))
		})
	}
}

func TestTheComparisonSeesOneChangedCharacter(t *testing.T) {
	picture := goldenPicture(wordsSheet(), render.Light)
	before := picture.Image(1)
	picture.Sheet.Equation += "!"
	after := picture.Image(1)
	if strays(after, before) <= mostStrays {
		t.Error("an added exclamation mark went unseen")
	}
}

func goldenPictures() map[string]Picture {
	return map[string]Picture{
		"marks":         goldenPicture(marksSheet(), render.Light),
		"pictures":      goldenPicture(picturesSheet(), render.Dark),
		"measured":      goldenPicture(measuredSheet(), render.Light),
		"measured-dark": goldenPicture(measuredSheet(), render.Dark),
		"colour":        goldenPicture(colourSheet(), render.Light),
		"words":         goldenPicture(wordsSheet(), render.Light),
	}
}

func goldenPicture(sheet figure.Sheet, theme render.Theme) Picture {
	return Picture{Sheet: sheet, Size: vg.Point{X: 480, Y: 240}, Theme: theme}
}

func marksSheet() figure.Sheet {
	xs := figure.Logspace(1, 100, 6)
	level := func(name string, mark figure.Mark, height float64) figure.Series {
		curve := figure.Curve(name, xs, func(x float64) float64 { return height + math.Log10(x)/2 })
		return curve.Styled(mark, figure.Auto)
	}
	lines := &figure.Figure{
		Title: "Lines",
		X:     figure.Axis{Label: "Frequency", Unit: "Hz", Log: true},
		Y:     figure.Axis{Label: "Gain"},
		Spans: []figure.Span{{Lo: 3, Hi: 6}, {Lo: 6.5, Hi: 6.5, Horizontal: true}},
		Series: []figure.Series{
			level("", figure.Area, 1),
			level("fit", figure.Dashed, 2),
			level("data", figure.Dots, 3),
			level("", figure.Joined, 4),
			level("", figure.Cloud, 5),
			level("", figure.Arrow, 6),
		},
	}
	bars := &figure.Figure{
		X:      figure.Categories("", "on", "off"),
		Series: []figure.Series{{X: []float64{0, 1}, Y: []float64{2, -1}, Mark: figure.Bars}},
	}
	polar := figure.Polar("", "", 1)
	polar.Series = append(polar.Series, figure.PolarSeries("", []float64{0, 100, 230}, []float64{1, 0.5, 0.8}))
	return figure.Sheet{Figures: figure.Row(lines.Weighted(1.6), bars, polar)}
}

func picturesSheet() figure.Sheet {
	ramp := plane.FromFunc(8, 6, func(x, y int) float64 { return float64(x + 2*y) })
	lit := figure.Picture("", "Lit", ramp, 0, 17)
	lit.Images[0].Lit = plane.FromFunc(8, 6, func(x, y int) float64 { return float64(x / 6 * (y / 4)) })
	heat := figure.Picture("", "", ramp, 0, 17)
	heat.Images[0].Palette = figure.Heat
	heat.Images[0].Scale = "n"
	patches := matrix.New(5, 4)
	for i := range patches.Data {
		patches.Data[i] = float32(i*i%7 - 3)
	}
	tiles := figure.TileGrid("", "Tiles", patches, 2)
	tiles.Tiles.Outlined = []int{1}
	return figure.Sheet{Figures: figure.Row(lit, heat, tiles)}
}

func measuredSheet() figure.Sheet {
	xs := []float64{1, 2, 3, 4}
	low := figure.Recording("", "Test 2000", xs, []float64{1.2, 1.9, 3.3, 3.8})
	low = low.WithErrors([]float64{0.6, 0.6, math.NaN(), 0.6})
	low.Beside = "low"
	high := figure.Recording("", "Test 2000", xs, []float64{2.5, 3.6, 6.5, 7.7})
	high.Beside = "high"
	cells := &figure.Figure{Series: []figure.Series{
		figure.Curve("low", xs, func(x float64) float64 { return x }),
		figure.Curve("high", xs, func(x float64) float64 { return 2 * x }),
		low,
		high,
		{Name: "yours", X: xs[:2], Y: []float64{5, 7}, Mark: figure.Yours},
	}}
	fibres := figure.Interval("", xs, []float64{3, 4, 4, 5}, []float64{4, 6, 7, 7})
	fibres.Source = "Test 2001"
	counts := figure.Series{X: xs[:2], Y: []float64{1, 2}, Mark: figure.Bars}
	ranges := &figure.Figure{
		Series: []figure.Series{
			fibres,
			counts.WithErrors([]float64{0.4, 0.4}),
			{X: xs[2:], Y: []float64{2, 1}, Mark: figure.Bars, Source: "Test 2001"},
		},
	}
	return figure.Sheet{Figures: figure.Row(cells, ranges)}
}

func colourSheet() figure.Sheet {
	photo := figure.ColourPicture("", "", [3]plane.Plane{
		plane.FromFunc(8, 8, func(x, _ int) float64 { return float64(x) / 7 }),
		plane.FromFunc(8, 8, func(_, y int) float64 { return float64(y) / 7 }),
		plane.New(8, 8),
	})
	photo.Images[0].LeftOut = plane.Plane{W: 2, H: 2, Pix: []float32{1, 0, 0, 1}}
	opponents := matrix.View(3, 3, []float32{1, 1, 1, 1, -1, 0, -1, -1, 2})
	return figure.Sheet{Figures: figure.Row(photo, figure.ColourTileGrid("", "", opponents, 1))}
}

func wordsSheet() figure.Sheet {
	table := figure.TextTable("", "", []string{"Name", "α"}, [][]string{{figure.Literal("a_{b}"), "-1.5"}})
	table.Table.Outlined = []int{0}
	return figure.Sheet{
		Heading:   "Is σ^{2} constant?",
		Lead:      "The slope is *{-2.04 per decade}, and this sentence is long enough to need a second line.",
		Equation:  "R_{i} = L_{i}^{2} / (σ^{2} + Σ w_{ij})",
		Figures:   table,
		Footnotes: []string{"Small print, with -0.00 and √2."},
	}
}

func encoded(t *testing.T, picture Picture, format Format) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := picture.As(format)(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func decoded(t *testing.T, file []byte) *image.RGBA {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, image.Point{}, draw.Src)
	return rgba
}

// poppler runs one of poppler's tools on a PDF.
func poppler(t *testing.T, pdf []byte, tool string, args ...string) []byte {
	t.Helper()
	command := exec.CommandContext(t.Context(), tool, args...)
	command.Stdin = bytes.NewReader(pdf)
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s, which .ci/packages installs: %v", tool, err)
	}
	return output
}

func matchGolden(t *testing.T, name string, got *image.RGBA) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		var file bytes.Buffer
		if err := png.Encode(&file, got); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want := decoded(t, file)
	if got.Rect != want.Rect {
		t.Fatalf("%s is %v, not %v", name, got.Rect, want.Rect)
	}
	wrong := strays(got, want) + strays(want, got)
	if wrong > mostStrays {
		t.Errorf("%d samples differ from %s; if that is meant, run this test with -update", wrong, path)
	}
}

// strays counts the samples of a that lie outside the range of the 3×3 around them in b.
func strays(a, b *image.RGBA) (count int) {
	for i, sample := range a.Pix {
		lo, hi := 255, 0
		for neighbour := range 9 {
			at := i + (neighbour/3-1)*b.Stride + (neighbour%3-1)*4
			if at >= 0 && at < len(b.Pix) {
				lo = min(lo, int(b.Pix[at]))
				hi = max(hi, int(b.Pix[at]))
			}
		}
		if int(sample) < lo-levelsOfSlack || int(sample) > hi+levelsOfSlack {
			count++
		}
	}
	return count
}
