package workspace

import (
	"maps"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/glossary"
)

func init() { register(Hover{}, Leave{}, Drag{}) }

// PointerView is what a shell draws over a picture for the pointer.
type PointerView struct {
	// Readout describes the data or explains the term under the point At, or is "".
	Readout string
	At      Point
	// Settable is true where a click or a drag sets a parameter.
	Settable bool
	// Pannable is true where a drag moves a zoomed figure.
	Pannable bool
	// Selecting is true while Selection is being dragged out.
	Selecting bool
	Selection Box
}

// gesture is a click or a drag. It keeps the figure as it was when it began.
type gesture struct {
	from     Point
	viewport render.Viewport
	pointer  figure.Pointer
	// bound is false if it began on nothing. It then stays idle wherever it goes.
	bound bool
	// zoom is the figure's, if it began inside the axes.
	zoom figure.Zoom
}

func (s *surface) begin(at Point) *gesture {
	g := &gesture{from: at}
	if viewport, found := s.viewportAt(at); found {
		g.viewport = viewport
		g.pointer, g.bound = viewport.Pointer(s.place(at))
		if viewport.Holds(s.place(at)) {
			g.zoom = s.zoomOf(viewport)
		}
	}
	return g
}

// Hover says that the pointer is over a picture.
type Hover struct {
	On Surface
	At Point
}

func (i Hover) apply(w *Workspace) {
	s := w.surface(i.On)
	if s != nil && s.gesture == nil {
		s.hover(i.At)
		w.pointAtComparison()
	}
}

func (s *surface) hover(at Point) {
	g := s.begin(at)
	s.hovered = true
	s.view.Pointer = PointerView{
		Readout:  s.readout(at),
		At:       at,
		Settable: g.bound,
		Pannable: g.zoom != figure.Zoom{},
	}
}

func (s *surface) readout(at Point) string {
	if text, offset, onText := s.words.At(s.place(at)); onText {
		if term, known := glossary.At(text, offset); known {
			return term.Name + ". " + term.Meaning
		}
	}
	if viewport, found := s.viewportAt(at); found {
		return viewport.Readout(s.place(at))
	}
	return ""
}

// unhover takes the read-out away until the pointer moves again.
func (s *surface) unhover() {
	s.hovered = false
	s.view.Pointer.Readout = ""
}

// Leave says that the pointer has left a picture.
type Leave struct{ On Surface }

func (i Leave) apply(w *Workspace) {
	s := w.surface(i.On)
	if s != nil {
		s.unhover()
		w.pointAtComparison()
	}
}

// Drag pans a zoomed figure, or else sets the parameter that the figure binds to the
// pointer. Every intent of one drag has the same From, and the last is Done. A click is Done where it began.
type Drag struct {
	On   Surface
	From Point
	To   Point
	Done bool
	// Select sets the parameter even on a zoomed figure.
	Select bool
}

func (i Drag) apply(w *Workspace) {
	s := w.surface(i.On)
	if s == nil {
		return
	}
	if s.gesture == nil || s.gesture.from != i.From {
		s.gesture = s.begin(i.From)
	}
	g := s.gesture
	if i.Done {
		s.gesture = nil
	}
	isClick := i.Done && i.To == i.From
	if !isClick {
		s.unhover()
	}
	pans := g.zoom != figure.Zoom{} && !i.Select && !isClick
	pointer := &s.view.Pointer
	pointer.Selecting = !pans && g.bound && g.pointer.Gesture == figure.SelectBox && !i.Done
	if pointer.Selecting {
		pointer.Selection = boxBetween(i.From, s.fractions(g.viewport.Inside(s.place(i.To))))
	}
	before := w.settings()
	switch {
	case pans:
		moved := s.place(i.To).Sub(s.place(i.From))
		size := g.viewport.Data.Size()
		w.setZoom(i.On, g.viewport, g.zoom.Panned(float64(-moved.X/size.X), float64(moved.Y/size.Y)))
	case isClick && w.inOverview(i.On):
		w.clickCard(i.To)
		before = w.settings() // Another step's values are not the click's to take back.
	case isClick && i.On == OnComparison:
		w.clickComparison(i.To)
	case g.bound && i.On == OnStage:
		w.applyGesture(g, i.To, !i.Done)
	}
	w.stage.clickSetValue = isClick && !maps.Equal(before, w.settings())
}

func (w *Workspace) applyGesture(g *gesture, to Point, dragging bool) {
	s := &w.stage
	p, err := w.lesson().Param(g.pointer.Param)
	if err != nil || s.frame.Request.Lesson != w.lesson() { // The picture is still the last lesson's.
		return
	}
	start := s.place(g.from)
	numbers, ok := g.viewport.Gesture(g.pointer.Gesture, start, s.place(to))
	if !ok && !dragging { // The drag left the tiles, but it still has to end.
		numbers, ok = g.viewport.Gesture(g.pointer.Gesture, start, start)
	}
	switch {
	case !ok:
	case numbers == nil && dragging && g.pointer.Gesture == figure.SelectBox: // It has no area yet.
	case numbers == nil:
		w.reset(p, dragging)
	default:
		w.set(p, p.Nearest(numbers...), dragging)
	}
}
