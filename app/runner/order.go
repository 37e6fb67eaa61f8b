// Package runner runs lessons in the background and draws their frames. The newest
// order wins. It knows no toolkit.
package runner

import (
	"image"
	"slices"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/lesson"
)

// Screen is the surface that frames are drawn for.
type Screen struct {
	Pixels image.Point
	// Density is the pixels to one unit.
	Density float64
	// Zoom enlarges the type.
	Zoom  float64
	Theme render.Theme
	// Scrolls puts the figures one under another, on a picture as high as they need.
	Scrolls bool
}

// fit returns the sheet as the screen shows it, and the screen that holds all of it.
func (s Screen) fit(sheet figure.Sheet) (figure.Sheet, Screen) {
	if s.Scrolls && sheet.Figures != nil && !sheet.Slide {
		size := s.size()
		var height vg.Length
		sheet, height = render.Stack(sheet, size.X, s.Theme.Sized(size, s.Zoom))
		s.Pixels.Y = max(s.Pixels.Y, int(float64(height)*s.Density))
	}
	return sheet, s
}

func (s Screen) size() vg.Point {
	return vg.Point{
		X: vg.Length(float64(s.Pixels.X) / s.Density),
		Y: vg.Length(float64(s.Pixels.Y) / s.Density),
	}
}

// Draw draws a sheet on img, which has the screen's size.
func (s Screen) Draw(img *image.RGBA, sheet figure.Sheet) render.Map {
	return render.RasterMapped(img, s.Density, sheet, s.Theme.Sized(s.size(), s.Zoom))
}

// Order is what the user wants to see.
type Order struct {
	Request lesson.Request
	Screen  Screen
	// Dragging allows previews, and holds the axes still.
	Dragging bool
	// Tentative keeps the last frame up if this one fails, as a box too small to analyse does.
	Tentative bool
	// Unlearned holds a learning run at its first frame.
	Unlearned bool
	Dress     Dress
	Look      figure.Look
	// Pin, if set, is a result of the same lesson to show beside the request's.
	Pin *lesson.Pinned

	// hurried is true until a slow order's preview has been shown.
	hurried bool
}

func (o Order) previews() bool { return o.Dragging || o.hurried }

// Become takes on what another order shows, and keeps its own screen and gesture.
func (o *Order) Become(shown Order) {
	o.Request = shown.Request
	o.Pin = shown.Pin
	o.Dress = shown.Dress
	o.Unlearned = shown.Unlearned
}

// sameSubject reports whether a frame for one request may stand in for the
// other's while that is computed: only values differ.
func sameSubject(a, b lesson.Request) bool {
	if a.Lesson != b.Lesson {
		return false
	}
	samePage := a.Lesson.Page(a.Settings).ID == b.Lesson.Page(b.Settings).ID
	return samePage && slices.Equal(a.Used(), b.Used())
}

// Playback is the position in a learning run or a moving stimulus.
type Playback struct {
	// Index is the snapshot on show, of the Count made so far.
	Index int
	Count int
	// Progress is how far the model has got, from 0 to 1.
	Progress float64
	Playing  bool
}

// Frame is a finished picture.
type Frame struct {
	Request lesson.Request
	Image   *image.RGBA
	Density float64
	render.Map
	// Drawing is the page before it was dressed. It is empty if Err is set.
	Drawing lesson.Drawing
	// Pinned is the pin's version of the page, or nil.
	Pinned *figure.Pin
	// Sheet is the page as dressed, without the hints and zoom that only a screen has.
	Sheet    figure.Sheet
	Playback Playback
	// Rough is true if it stands in for a full result, which follows unless a drag goes on.
	Rough bool
	// Err is the failure that the picture explains.
	Err error

	serial uint64
	spare  chan *image.RGBA
}

// Release hands the image back for reuse. Nothing may read it afterwards.
func (f *Frame) Release() {
	select {
	case f.spare <- f.Image:
	default:
	}
}
