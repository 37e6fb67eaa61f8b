package workspace

import (
	"image"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/runner"
)

func init() { register(Resize{}) }

// Surface names a place where a shell shows figures.
type Surface string

// The surfaces.
const (
	OnStage      Surface = ""
	OnComparison Surface = "comparison"
)

// Point is a place on a picture, in fractions of its width and height from the top left.
type Point struct{ X, Y float64 }

// Box is a rectangle on a picture, from its top left corner to its bottom right.
type Box struct{ Min, Max Point }

// SurfaceView is a finished picture, and what the pointer does to it.
type SurfaceView struct {
	// Revision changes with each picture.
	Revision int
	// Image is nil before the first picture. Its memory is used again once a
	// view has another revision, so a shell must not go on reading it.
	Image   *image.RGBA
	Figures []FigureView
	Pointer PointerView
	// Closer is "" unless a figure is zoomed or enlarged. It then says so, and Escape sends StepBack.
	Closer string
}

// FigureView is where a figure is.
type FigureView struct {
	ID string
	// Data is the area inside its axes.
	Data Box
	// Description says what it shows, for those who cannot see it.
	Description string
}

// surface relates a picture on show to the figures in it.
type surface struct {
	// screen is what the next picture is drawn for.
	screen runner.Screen
	view   SurfaceView
	// size is that of the picture on show, in the units of its viewports.
	size      vg.Point
	viewports []render.Viewport
	words     *render.Words
	// look is what the next picture is drawn with.
	look figure.Look
	// hovered is true while the pointer's read-out follows the picture.
	hovered bool
	// gesture is the drag under way, or nil.
	gesture *gesture
}

// surface returns the one with a name, or nil if it is not on show.
func (w *Workspace) surface(name Surface) *surface {
	switch {
	case name == OnStage:
		return &w.stage.surface
	case name == OnComparison && w.comparison != nil:
		return &w.comparison.surface
	}
	return nil
}

// sized reports whether the shell has said what to draw for.
func (s *surface) sized() bool { return s.screen.Density > 0 }

func (s *surface) show(img *image.RGBA, density float64, drawn render.Map) {
	s.size.X = vg.Length(float64(img.Rect.Dx()) / density)
	s.size.Y = vg.Length(float64(img.Rect.Dy()) / density)
	s.viewports = drawn.Figures
	s.words = drawn.Words
	s.view.Revision++
	s.view.Image = img
	s.view.Figures = make([]FigureView, len(s.viewports))
	for i, viewport := range s.viewports {
		data := boxBetween(s.fractions(viewport.Data.Min), s.fractions(viewport.Data.Max))
		s.view.Figures[i] = FigureView{ID: viewport.Figure.ID, Data: data, Description: viewport.Figure.Describe()}
	}
	if s.hovered {
		s.hover(s.view.Pointer.At)
	}
}

// shown returns the surface's part of the view.
func (s *surface) shown() SurfaceView {
	view := s.view
	view.Closer = s.closerWords()
	return view
}

// place returns a point in the units of the viewports, whose y points up.
func (s *surface) place(p Point) vg.Point {
	return vg.Point{X: vg.Length(p.X) * s.size.X, Y: vg.Length(1-p.Y) * s.size.Y}
}

// fractions is the inverse of place.
func (s *surface) fractions(p vg.Point) Point {
	return Point{X: float64(p.X / s.size.X), Y: 1 - float64(p.Y/s.size.Y)}
}

func (s *surface) viewportAt(p Point) (render.Viewport, bool) {
	return render.ViewportAt(s.viewports, s.place(p))
}

func boxBetween(a, b Point) Box {
	return Box{
		Min: Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)},
		Max: Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)},
	}
}

// Resize says what a surface's pictures are drawn for. Send it again when any of it changes.
type Resize struct {
	On Surface
	// Width and Height are in pixels.
	Width  int
	Height int
	// Density is the pixels to one unit, and TextZoom enlarges the type.
	Density  float64
	TextZoom float64
	Dark     bool
	// Scrolls is for a narrow surface. The figures go one under another, and the picture may be higher than Height.
	Scrolls bool
}

func (i Resize) apply(w *Workspace) {
	s := w.surface(i.On)
	if s == nil {
		return
	}
	s.screen = runner.Screen{
		Pixels:  image.Pt(max(i.Width, 1), max(i.Height, 1)),
		Density: i.Density,
		Zoom:    i.TextZoom,
		Theme:   render.Light,
		Scrolls: i.Scrolls,
	}
	if i.Dark {
		s.screen.Theme = render.Dark
	}
	if i.On == OnComparison {
		w.drawComparison()
	}
}
