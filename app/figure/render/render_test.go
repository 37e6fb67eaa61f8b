package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/plot/vg"
	"pgregory.net/rapid"

	"peel/app/figure"
	"peel/app/figure/typeset"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
)

func drawOne(f *figure.Figure) (*image.RGBA, Viewport) {
	img := image.NewRGBA(image.Rect(0, 0, 400, 300))
	return img, Raster(img, 1, figure.Sheet{Figures: f}, Light)[0]
}

func colourAt(img *image.RGBA, at vg.Point) color.NRGBA {
	return color.NRGBA(img.RGBAAt(int(at.X), int(300-at.Y)))
}

func TestADotIsDrawnReadAndPickedWhereItsDataAre(t *testing.T) {
	img, view := drawOne(&figure.Figure{
		X:      figure.Axis{Label: "f", Unit: "Hz", Min: 1, Max: 1e4, Log: true},
		Y:      figure.Axis{Label: "P", Max: 4},
		Series: []figure.Series{{Name: "cell", X: []float64{10}, Y: []float64{3}, Mark: figure.Dots}},
	})
	size := view.Data.Size()
	at := view.Data.Min.Add(vg.Point{X: size.X / 4, Y: size.Y * 3 / 4})
	if colourAt(img, at) != Light.colour(figure.Blue) {
		t.Errorf("the dot is %v", colourAt(img, at))
	}
	readout := view.Readout(at.Add(vg.Point{X: 3}))
	if readout != "cell: f 10 Hz, P 3" {
		t.Errorf("the dot reads %q", readout)
	}
	numbers, _ := view.Gesture(figure.PickPoint, at, at)
	if !floats.EqualApprox(numbers, []float64{10, 3}, 1e-10) {
		t.Errorf("a click picks %v", numbers)
	}
}

func TestPicturesAreUprightAndBoxesAreFractionsFromTheTop(t *testing.T) {
	corner := plane.Plane{W: 2, H: 2, Pix: []float32{1, 0, 0, 0}}
	img, view := drawOne(figure.Picture("p", "", corner, 0, 1))
	topLeft := colourAt(img, vg.Point{X: view.Data.Min.X + 5, Y: view.Data.Max.Y - 5})
	bottomLeft := colourAt(img, view.Data.Min.Add(vg.Point{X: 5, Y: 5}))
	if topLeft.R != 255 || bottomLeft.R != 0 {
		t.Errorf("the top left is %v, and the bottom left %v", topLeft, bottomLeft)
	}
	middle := centre(view.Data)
	box, _ := view.Gesture(figure.SelectBox, middle, vg.Point{X: -50, Y: 900})
	if !floats.EqualApprox(box, []float64{0, 0, 0.5, 0.5}, 1e-10) {
		t.Errorf("the box is %v", box)
	}
	cleared, ok := view.Gesture(figure.SelectBox, middle, middle)
	if cleared != nil || !ok {
		t.Error("a click did not clear the box")
	}
}

func TestAClickFindsItsTileButNotAnEmptyCell(t *testing.T) {
	f := figure.TileGrid("t", "", matrix.New(5, 4), 2)
	f.Tiles.Columns = 3
	_, view := drawOne(f)
	for i := range 6 {
		at := view.cell(i).Min.Add(vg.Point{X: 2, Y: 2})
		got, ok := view.Gesture(figure.PickIndex, at, at)
		if got[0] != float64(i) || ok != (i < 5) {
			t.Errorf("cell %d gave %v, %t", i, got, ok)
		}
	}
}

func TestAnyDataStayInsideTheAxes(t *testing.T) {
	value := rapid.OneOf(
		rapid.Float64Range(-1e6, 1e6), rapid.SampledFrom([]float64{0, 1, 1e-30, math.NaN(), math.Inf(1)}),
	)
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 6).Draw(t, "n")
		axis := func() figure.Axis {
			return figure.Axis{
				Log: rapid.Bool().Draw(t, "log"),
				Min: 1,
				Max: rapid.SampledFrom([]float64{1, 5}).Draw(t, "max"),
			}
		}
		img, view := drawOne(&figure.Figure{
			X: axis(),
			Y: axis(),
			Series: []figure.Series{{
				X:    rapid.SliceOfN(value, n, n).Draw(t, "x"),
				Y:    rapid.SliceOfN(value, n, n).Draw(t, "y"),
				Low:  rapid.SliceOfN(value, 0, n).Draw(t, "low"),
				High: rapid.SliceOfN(value, 0, n).Draw(t, "high"),
				Ink:  figure.Blue,
				Mark: figure.Mark(rapid.IntRange(0, int(figure.Band)).Draw(t, "mark")),
			}},
		})
		margin := grown(view.Data, vg.Point{X: 6, Y: 6})
		for i := 0; i < 400*300; i += 3 {
			at := vg.Point{X: vg.Length(i % 400), Y: vg.Length(i / 400)}
			if colourAt(img, at) == Light.colour(figure.Blue) && !contains(margin, at) {
				t.Fatalf("ink at %v is outside %v", at, view.Data)
			}
		}
	})
}

func TestTicksAreRoundNumbers(t *testing.T) {
	for want, s := range map[string]scale{
		"-0.2 0.0 0.2 0.4":               {Min: -0.3, Max: 0.5},
		"10^{-6} 10^{-4} 10^{-2} 10^{0}": {Min: 1e-7, Max: 1, Log: true},
	} {
		var labels []string
		for _, tick := range s.ticks(4) {
			labels = append(labels, tick.Label)
		}
		got := strings.Join(slices.DeleteFunc(labels, func(l string) bool { return l == "" }), " ")
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLiteralTextIsNeverMarkup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("a_^*{} -0"))).Draw(t, "text")
		got := typeset.Plain("*{" + figure.Literal(text) + "}")
		if got != text {
			t.Fatalf("%q became %q", text, got)
		}
	})
}

func TestPinningAddsGhostsToPlotsAndTwinsToChangedPictures(t *testing.T) {
	page := func(level float32) figure.Layout {
		picture := func(id string, v float32) *figure.Figure {
			return figure.Picture(id, "", plane.Plane{W: 1, H: 1, Pix: []float32{v}}, 0, 1)
		}
		return figure.Row(
			&figure.Figure{ID: "plot", Series: []figure.Series{{X: []float64{0}, Y: []float64{float64(level)}}}},
			picture("same", 0),
			picture("changed", level),
		)
	}
	got := figure.Compare(page(1), figure.Pin{Figures: page(2)}).Figures()
	if len(got) != 4 || got[3].ID != "changed_pinned" {
		t.Fatalf("the figures are %+v", got)
	}
	ghost, live := got[0].Series[0], got[0].Series[1]
	if ghost.Ink != figure.Ghost || ghost.Y[0] != 2 || live.Y[0] != 1 {
		t.Errorf("the curves are %+v and %+v", ghost, live)
	}
}
