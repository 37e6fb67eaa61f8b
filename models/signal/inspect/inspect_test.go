package inspect

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
	"pgregory.net/rapid"

	"peel/models/numeric/random"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
)

// rough is a stand-in for a detailed scene.
func rough(w, h int) plane.Plane {
	rng := random.New(1, "rough")
	return plane.FromFunc(w, h, func(x, y int) float64 {
		return 0.5 + 0.2*math.Sin(float64(x)/9)*math.Cos(float64(y)/13) + 0.1*(2*rng.Float64()-1)
	})
}

func plain(w, h int, grey float64) plane.Plane {
	return plane.FromFunc(w, h, func(int, int) float64 { return grey })
}

func throughJPEG(t rapid.TB, p plane.Plane) plane.Plane {
	grey := image.NewGray(image.Rect(0, 0, p.W, p.H))
	for i, v := range p.Pix {
		grey.Pix[i] = uint8(math.Round(255 * float64(v)))
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, grey, &jpeg.Options{Quality: 75}); err != nil {
		t.Fatal(err)
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return plane.FromFunc(p.W, p.H, func(x, y int) float64 {
		return float64(decoded.(*image.Gray).GrayAt(x, y).Y) / 255
	})
}

func TestFramesAreFoundWhateverTheirWidthAndGrey(t *testing.T) {
	scene := rough(120, 90)
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.OneOf(rapid.Just(0), rapid.IntRange(12, 70))
		corner := image.Pt(width.Draw(t, "left"), width.Draw(t, "top"))
		want := image.Rect(0, 0, scene.W, scene.H).Add(corner)
		grey := rapid.SampledFrom([]float64{0, 0.1, 0.95, 1}).Draw(t, "grey")
		canvas := plain(want.Max.X+width.Draw(t, "right"), want.Max.Y+width.Draw(t, "bottom"), grey)
		framed := canvas.Paste(scene, corner)
		if rapid.Bool().Draw(t, "compressed") {
			framed = throughJPEG(t, framed)
		}
		got := Frame(framed)
		if !got.In(want) || !want.Inset(3).In(got) {
			t.Fatalf("found %v, want %v", got, want)
		}
	})
}

// underSky has a smooth sky above a ragged skyline, cut into flat bands by JPEG.
func underSky(t *testing.T) plane.Plane {
	ground := rough(400, 300)
	return throughJPEG(t, plane.FromFunc(400, 300, func(x, y int) float64 {
		if float64(y) > 180+30*math.Sin(float64(x)/40) {
			return float64(ground.At(x, y))
		}
		return 0.8 + float64(y)/6000
	}))
}

func TestASmoothSkyIsScene(t *testing.T) {
	p := underSky(t)
	if Frame(p) != image.Rect(0, 0, p.W, p.H) || !Blank(p).Whole() {
		t.Errorf("kept %v, and %.2f of it", Frame(p), Blank(p).Share())
	}
}

func TestClippedAndBlankAreasAreLeftOut(t *testing.T) {
	area := image.Rect(50, 30, 210, 150)
	for _, grey := range []float64{0, 0.85, 1} {
		kept := Blank(rough(400, 300).Paste(plain(area.Dx(), area.Dy(), grey), area.Min))
		for y := range 300 {
			for x := range 400 {
				at := image.Pt(x, y)
				if at.In(area) && kept.Keeps(x, y) || !at.In(area.Inset(-8)) && !kept.Keeps(x, y) {
					t.Fatalf("with an area of grey %g, pixel %v is wrong", grey, at)
				}
			}
		}
	}
}

func TestAnEnlargedPictureIsSharpNearItsOwnSize(t *testing.T) {
	original := rough(300, 200)
	same := SharpSide(original, mask.Mask{})
	enlarged := SharpSide(original.Resize(1200, 800, plane.Lanczos), mask.Mask{})
	if same != 300 || enlarged < 300 || enlarged > 600 {
		t.Errorf("the picture is sharp at %d, and its enlargement at %d", same, enlarged)
	}
}

func TestASteepGradientIsNoFrame(t *testing.T) {
	ramp := plane.FromFunc(120, 80, func(x, _ int) float64 { return 0.1 + 1.5*level*float64(x) })
	inside := Frame(ramp)
	if inside.Dx() != ramp.W || inside.Dy() != ramp.H {
		t.Errorf("it was trimmed to %v", inside)
	}
}

func TestAGratingIsTrimmedOnlyOfARealFrame(t *testing.T) {
	for name, wave := range map[string]func(x int) float64{
		"square": func(x int) float64 { return 0.2 + 0.6*float64(x/20%2) },
		"sine":   func(x int) float64 { return 0.5 + 0.4*math.Sin(float64(x)/3.1) },
	} {
		grating := plane.FromFunc(200, 120, func(x, _ int) float64 { return wave(x) })
		whole := image.Rect(0, 0, grating.W, grating.H)
		inside := Frame(throughJPEG(t, grating))
		if inside != whole {
			t.Errorf("the %s grating was trimmed to %v", name, inside)
		}
		corner := image.Pt(30, 20)
		inside = Frame(plain(260, 160, 1).Paste(grating, corner))
		if inside != whole.Add(corner).Inset(1) {
			t.Errorf("the framed %s grating was trimmed to %v", name, inside)
		}
	}
}

func TestTextIsNotCutByItsMargin(t *testing.T) {
	page := image.NewGray(image.Rect(0, 0, 330, 200))
	pen := font.Drawer{Dst: page, Src: image.White, Face: basicfont.Face7x13}
	for line := range 10 {
		pen.Dot = fixed.P(20, 30+16*line)
		pen.DrawString("THE EFFECT OF THE FILTER IS TO FREE THE EYE")
	}
	text := plane.FromFunc(330, 200, func(x, y int) float64 { return 1 - float64(page.GrayAt(x, y).Y)/255 })
	inside := Frame(text)
	if inside != page.Rect {
		t.Errorf("the page was trimmed to %v", inside)
	}
}
