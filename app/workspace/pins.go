package workspace

import (
	"peel/app/figure"
	"peel/app/runner"
)

func init() { register(TogglePin{}) }

// pins holds the results that later ones are shown beside, one for each page.
type pins map[pinKey]figure.Layout

type pinKey struct {
	lesson string
	page   string
}

func (w *Workspace) pinKey() pinKey { return pinKey{lesson: w.lesson().ID, page: w.page().ID} }

// PinView says whether the page has a pin.
type PinView struct{ Pinned bool }

func (w *Workspace) pinView() PinView { return PinView{Pinned: w.pins[w.pinKey()] != nil} }

// deskDress is how the page is shown and exported, unless it is being presented.
func (w *Workspace) deskDress() runner.Dress { return runner.Dress{Pinned: w.pins[w.pinKey()]} }

// TogglePin pins the result on show, or takes the page's pin away.
type TogglePin struct{}

func (TogglePin) apply(w *Workspace) {
	key := w.pinKey()
	result := w.result()
	switch {
	case w.pins[key] != nil:
		delete(w.pins, key)
	case result != nil:
		w.pins[key] = result.Drawing.Sheet.Figures
	}
}
