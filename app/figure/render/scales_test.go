package render

import (
	"image"
	"math"
	"testing"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/models/signal/plane"
)

func TestFineStripesKeepTheirContrastAndShowNoMoire(t *testing.T) {
	const side, reduced = 600, 150
	// The period is nearly one screen pixel, which plain sampling would turn into broad bands.
	stripes := plane.FromFunc(side, side, func(x, _ int) float64 { return math.Sin(2 * math.Pi * float64(x) / 4.2) })
	dst := image.NewRGBA(image.Rect(0, 0, reduced, reduced))
	Light.paintImage(dst, figure.Image{Plane: stripes, Lo: -1, Hi: 1}, whole, whole)
	var power, banding float64
	for x := range reduced {
		var mean float64
		for y := range reduced {
			v := float64(dst.RGBAAt(x, y).R)/127.5 - 1
			power += v * v / (reduced * reduced)
			mean += v / reduced
		}
		banding += mean * mean / reduced
	}
	if math.Abs(power-0.5) > 0.02 || banding > 0.01 {
		t.Errorf("the power is %g, of which %g is in bands", power, banding)
	}
	smooth := plane.FromFunc(side, side, func(x, _ int) float64 { return math.Sin(float64(x) / 20) })
	if tooFine(figure.Image{Plane: smooth, Lo: -1, Hi: 1}, whole, whole, dst.Rect.Size()) {
		t.Error("a smooth picture would be made grainy")
	}
}

func TestTicksReachTheEndsOfAWidenedAxis(t *testing.T) {
	ticks := scale{Max: 4, Ticks: figure.TicksAt("%g", 0, 1, 2)}.ticks(5)
	if ticks[len(ticks)-1].Value != 4 {
		t.Errorf("the ticks are %v", ticks)
	}
}

func TestTwinsShareTheirScales(t *testing.T) {
	page := func(reach float64) *figure.Figure {
		box := figure.Box{Left: -reach, Right: reach, Top: reach}
		pixel := plane.Plane{W: 1, H: 1, Pix: []float32{float32(reach)}}
		return &figure.Figure{ID: "map", Images: []figure.Image{{Plane: pixel, Box: box, Hi: reach}}}
	}
	for _, f := range figure.Compare(page(1), figure.Pin{Figures: page(3)}).Figures() {
		x, y := scales(f)
		if x.Min != -3 || y.Max != 3 || f.Images[0].Hi != 3 {
			t.Errorf("%s runs from %g across, to %g up, and to a value of %g", f.ID, x.Min, y.Max, f.Images[0].Hi)
		}
	}
}

func TestCrowdedLabelsShrinkApart(t *testing.T) {
	f := &figure.Figure{Bare: true, X: figure.Axis{Max: 5}, Y: figure.Axis{Max: 1}}
	for i := range 5 {
		f.Labels = append(f.Labels, figure.Label{X: float64(i) + 0.5, Y: 0.5, Text: "7.25 bits/pixel"})
	}
	img := image.NewRGBA(image.Rect(0, 0, 340, 200))
	drawn := RasterMapped(img, 1, figure.Sheet{Figures: f}, Light)
	var end vg.Length
	for _, line := range drawn.Words.lines {
		if line.start.X < end {
			t.Errorf("a label starts at %g, before %g", line.start.X, end)
		}
		end = line.start.X + line.Width()
	}
	if end == 0 {
		t.Error("no label was drawn")
	}
}

func TestAnAxisAsShortAsRoundingHasFewTicks(t *testing.T) {
	const room = 8
	ticks := linearTicks(1, math.Nextafter(1, 2), room)
	if len(ticks) > 2*room {
		t.Errorf("it has %d ticks", len(ticks))
	}
}
