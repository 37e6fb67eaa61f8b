package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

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
	img, frame := drawOne(&figure.Figure{
		X:      figure.Axis{Label: "f", Unit: "Hz", Min: 1, Max: 1e4, Log: true},
		Y:      figure.Axis{Label: "P", Max: 4},
		Series: []figure.Series{{Name: "cell", X: []float64{10}, Y: []float64{3}, Mark: figure.Dots}},
	})
	at := frame.Data.Min.Add(vg.Point{X: frame.Data.Size().X / 4, Y: frame.Data.Size().Y * 3 / 4})
	numbers, _ := frame.Gesture(figure.PickPoint, at, at)
	if colourAt(img, at) != Light.colour(figure.Blue) || frame.Readout(at.Add(vg.Point{X: 3})) != "cell: f 10 Hz, P 3" || math.Hypot(numbers[0]-10, numbers[1]-3) > 1e-9 {
		t.Errorf("got %v, %q, %v", colourAt(img, at), frame.Readout(at), numbers)
	}
}

func TestPicturesAreUprightAndBoxesAreFractionsFromTheTop(t *testing.T) {
	img, frame := drawOne(figure.Picture("p", "", plane.Plane{W: 2, H: 2, Pix: []float32{1, 0, 0, 0}}, 0, 1))
	topLeft, middle := vg.Point{
		X: frame.Data.Min.X + 5,
		Y: frame.Data.Max.Y - 5,
	}, frame.Data.Min.Add(frame.Data.Max).Scale(0.5)
	box, _ := frame.Gesture(figure.SelectBox, middle, vg.Point{X: -50, Y: 900})
	if colourAt(img, topLeft).R != 255 || colourAt(img, frame.Data.Min.Add(vg.Point{X: 5, Y: 5})).R != 0 || math.Abs(box[2]-0.5)+math.Abs(box[3]-0.5)+box[0]+box[1] > 1e-9 {
		t.Errorf("the top left is %v, and the box %v", colourAt(img, topLeft), box)
	}
	cleared, ok := frame.Gesture(figure.SelectBox, middle, middle)
	if cleared != nil || !ok {
		t.Error("a click did not clear the box")
	}
}

func TestAClickFindsItsTileButNotAnEmptyCell(t *testing.T) {
	f := figure.TileGrid("t", "", matrix.New(5, 4), 2)
	f.Tiles.Columns = 3
	_, frame := drawOne(f)
	for i := range 6 {
		at := frame.cell(i).Min.Add(vg.Point{X: 2, Y: 2})
		got, ok := frame.Gesture(figure.PickIndex, at, at)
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
		img, frame := drawOne(&figure.Figure{
			X: axis(),
			Y: axis(),
			Series: []figure.Series{{
				X:    rapid.SliceOfN(value, n, n).Draw(t, "x"),
				Y:    rapid.SliceOfN(value, n, n).Draw(t, "y"),
				Mark: figure.Mark(rapid.IntRange(0, int(figure.Arrow)).Draw(t, "mark")),
			}},
		})
		margin := rect(frame.Data.Min.X-6, frame.Data.Min.Y-6, frame.Data.Max.X+6, frame.Data.Max.Y+6)
		for i := 0; i < 400*300; i += 3 {
			if at := (vg.Point{
				X: vg.Length(i % 400),
				Y: vg.Length(i / 400),
			}); colourAt(img, at) == Light.colour(figure.Blue) && !contains(margin, at) {
				t.Fatalf("ink at %v is outside %v", at, frame.Data)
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
	got := figure.Compare(page(1), page(2)).Figures()
	if len(got) != 4 || got[3].ID != "changed_pinned" || got[0].Series[0].Ink != figure.Ghost || got[0].Series[0].Y[0] != 2 || got[0].Series[1].Y[0] != 1 {
		t.Errorf("got %+v", got)
	}
}
