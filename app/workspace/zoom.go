package workspace

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/app/figure/render"
)

func init() { register(Zoom{}, Pan{}, DoubleClick{}, EnlargeNext{}, StepBack{}) }

// aimedAt returns the figure that a key acts on: the one under the pointer, or else the first.
func (s *surface) aimedAt() (v render.Viewport, across, down float64, found bool) {
	if under, found := s.viewportAt(s.view.Pointer.At); found && s.hovered {
		across, down = under.Fractions(s.place(s.view.Pointer.At))
		return under, across, down, true
	}
	if len(s.viewports) == 0 {
		return v, 0, 0, false
	}
	return s.viewports[0], 0.5, 0.5, true
}

func (s *surface) zoomOf(v render.Viewport) figure.Zoom { return s.look.Zooms[v.Figure.ZoomGroup()] }

// setZoom zooms a figure, and those that show the same pixels.
func (w *Workspace) setZoom(on Surface, v render.Viewport, zoom figure.Zoom) {
	look := w.surface(on).look
	group := v.Figure.ZoomGroup()
	if group == "" || zoom == look.Zooms[group] {
		return
	}
	zooms := map[string]figure.Zoom{}
	maps.Copy(zooms, look.Zooms)
	zooms[group] = zoom
	look.Zooms = zooms
	w.setLook(on, look)
}

func (w *Workspace) setLook(on Surface, look figure.Look) {
	w.surface(on).look = look
	if on == OnComparison {
		w.drawComparison()
	}
}

// magnification is the greatest of any figure on show.
func (s *surface) magnification() float64 {
	most := 1.0
	for _, v := range s.viewports {
		most = max(most, 1/s.zoomOf(v).Shown())
	}
	return most
}

// closerWords says how to get back from a closer look, or is "" if there is none.
func (s *surface) closerWords() string {
	switch {
	case s.magnification() > 1:
		return fmt.Sprintf("%.3g×, Esc goes back", s.magnification())
	case s.look.Enlarged != "":
		return "Esc goes back"
	}
	return ""
}

// Zoom magnifies by a factor, for a wheel, a pinch or a key. It keeps still the
// point At, or else that of the last Hover, or else the middle of the first figure.
type Zoom struct {
	On Surface
	By float64
	At *Point
}

func (i Zoom) apply(w *Workspace) {
	s := w.surface(i.On)
	if s == nil || s.gesture != nil || i.By <= 0 {
		return
	}
	if i.At != nil {
		s.hover(*i.At)
		if _, found := s.viewportAt(*i.At); !found {
			return
		}
	}
	if v, across, down, found := s.aimedAt(); found {
		w.setZoom(i.On, v, s.zoomOf(v).Magnified(i.By, across, down))
	}
}

// Pan moves the view of a zoomed figure, for a key, by fractions of what is on show.
type Pan struct {
	On Surface
	By Point
}

func (i Pan) apply(w *Workspace) {
	s := w.surface(i.On)
	if s == nil {
		return
	}
	if v, _, _, found := s.aimedAt(); found {
		w.setZoom(i.On, v, s.zoomOf(v).Panned(i.By.X, i.By.Y))
	}
}

// DoubleClick makes the figure at a point of the stage fill the view, or goes back
// to the page. It is sent in place of the second click, and takes back the first.
type DoubleClick struct{ At Point }

func (i DoubleClick) apply(w *Workspace) {
	s := &w.stage
	if s.clickSetValue {
		s.clickSetValue = false
		Undo{}.apply(w)
		w.history.undone = nil
	}
	v, found := s.viewportAt(i.At)
	switch {
	case s.look.Enlarged != "":
		s.look.Enlarged = ""
	case found:
		s.look.Enlarged = strings.TrimSuffix(v.Figure.ID, figure.PinnedSuffix)
	}
	s.unhover()
}

// EnlargeNext makes each figure fill the view in turn, and then shows the page again.
type EnlargeNext struct{}

func (EnlargeNext) apply(w *Workspace) {
	result := w.result()
	if result == nil || result.Sheet.Figures == nil {
		return
	}
	ids := []string{""}
	for _, f := range result.Sheet.Figures.Figures() {
		if !f.IsTwin() {
			ids = append(ids, f.ID)
		}
	}
	look := &w.stage.look
	look.Enlarged = ids[(slices.Index(ids, look.Enlarged)+1)%len(ids)]
	w.stage.unhover()
}

// StepBack ends the zoom, or else the enlargement.
type StepBack struct{ On Surface }

func (i StepBack) apply(w *Workspace) {
	s := w.surface(i.On)
	if s == nil {
		return
	}
	var look figure.Look
	if s.magnification() > 1 {
		look.Enlarged = s.look.Enlarged
	}
	w.setLook(i.On, look)
}
