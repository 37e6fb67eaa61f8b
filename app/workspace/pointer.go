package workspace

import (
	"peel/app/figure"
	"peel/app/figure/render"
)

func init() { register(Hover{}, Leave{}, Drag{}) }

// PointerView is what a shell draws over a picture for the pointer.
type PointerView struct {
	// Readout describes the data under the point At, or is "".
	Readout string
	At      Point
	// Settable is true where a click or a drag sets a parameter.
	Settable bool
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
}

func (s *surface) begin(at Point) *gesture {
	g := &gesture{from: at}
	if viewport, found := s.viewportAt(at); found {
		g.viewport = viewport
		g.pointer, g.bound = viewport.Pointer(s.place(at))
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
	if s == nil || s.gesture != nil {
		return
	}
	s.view.Pointer = PointerView{At: i.At, Settable: s.begin(i.At).bound}
	if viewport, found := s.viewportAt(i.At); found {
		s.view.Pointer.Readout = viewport.Readout(s.place(i.At))
	}
}

// Leave says that the pointer has left a picture.
type Leave struct{ On Surface }

func (i Leave) apply(w *Workspace) {
	s := w.surface(i.On)
	if s != nil {
		s.view.Pointer.Readout = ""
	}
}

// Drag sets the parameter that a figure binds to the pointer. Every intent of one
// drag has the same From, and the last is Done. A click is Done where it began.
type Drag struct {
	On   Surface
	From Point
	To   Point
	Done bool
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
	pointer := &s.view.Pointer
	if i.To != i.From {
		pointer.Readout = ""
	}
	// A box is applied on release: while it is small, it is too small to analyse.
	pointer.Selecting = g.bound && g.pointer.Gesture == figure.SelectBox && !i.Done
	if pointer.Selecting {
		pointer.Selection = boxBetween(i.From, i.To)
	} else if g.bound && i.On == OnStage {
		w.applyGesture(g, i.To, !i.Done)
	}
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
	case numbers == nil:
		w.reset(p, dragging)
	default:
		w.set(p, p.Nearest(numbers...), dragging)
	}
}
