package gui

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"peel/app/workspace"
	"peel/widgets"
)

// presentingZoom enlarges the controls for the back row.
const presentingZoom = 1.4

// presentation is the whole window while a tour is shown. It borrows the stage's picture.
type presentation struct {
	wires
	canvas  fyne.Canvas
	content *fyne.Container
	grid    *fyne.Container
	rows    []*widgets.FieldRow
	counter *widgets.Text
	blank   *canvas.Rectangle
	view    workspace.PresentationView
}

func newPresentation(w wires, on fyne.Canvas, figures fyne.CanvasObject) *presentation {
	p := &presentation{
		wires:   w,
		canvas:  on,
		grid:    container.NewGridWithColumns(workspace.MostLiveFields),
		blank:   canvas.NewRectangle(color.Black),
		counter: widgets.NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignCenter, 0.85),
	}
	p.blank.Hide()
	footer := container.NewPadded(flanked(nil, p.grid, emWide(4.5, p.counter)))
	slide := container.NewBorder(nil, footer, nil, nil, figures)
	p.content = container.NewStack(slide, p.blank)
	return p
}

func (p *presentation) display(view workspace.PresentationView) {
	moved := view.Step != p.view.Step || !sameFields(view.Fields, p.view.Fields)
	p.view = view
	if moved {
		p.makeRows()
	}
	for i, field := range view.Fields {
		p.rows[i].Display(field)
	}
	p.counter.SetText(fmt.Sprintf("%d / %d", view.Step+1, view.Steps))
	blanked := setVisible(p.blank, view.Blank)
	if moved || blanked {
		p.content.Refresh()
	}
}

func (p *presentation) makeRows() {
	p.canvas.Unfocus()
	p.rows = nil
	p.grid.Objects = nil
	spaced := layout.NewCustomPaddedLayout(0, 0, 0, 2*theme.TextSize())
	for _, field := range p.view.Fields {
		row := widgets.NewFieldRow(p.keys, p.send, field)
		p.rows = append(p.rows, row)
		p.grid.Objects = append(p.grid.Objects, container.New(spaced, row))
	}
}

// nudge moves the focused slider, or else the first.
func (p *presentation) nudge(steps float64) {
	if slider, ok := p.canvas.Focused().(*widgets.Slider); ok {
		slider.Nudge(steps)
		return
	}
	for _, row := range p.rows {
		if row.Slider != nil {
			row.Slider.Nudge(steps)
			return
		}
	}
}

func (p *presentation) key(key *fyne.KeyEvent) (taken bool) {
	switch latinName(key) {
	case fyne.KeyPageDown, fyne.KeyRight, fyne.KeyDown, fyne.KeySpace:
		p.send(workspace.Advance{By: 1})
	case fyne.KeyPageUp, fyne.KeyLeft, fyne.KeyUp, fyne.KeyBackspace:
		p.send(workspace.Advance{By: -1})
	case fyne.KeyHome:
		p.send(workspace.JumpTo{Step: 0})
	case fyne.KeyEnd:
		p.send(workspace.JumpTo{Step: p.view.Steps - 1})
	case fyne.KeyB, fyne.KeyPeriod: // Clickers send either.
		p.send(workspace.ToggleBlank{})
	case widgets.Typed('+'), widgets.Typed('='):
		p.nudge(1)
	case widgets.Typed('-'):
		p.nudge(-1)
	case widgets.Typed('0'):
		p.send(workspace.SelectDefault{})
	case fyne.KeyR:
		p.send(workspace.PlayOrPause{})
	case fyne.KeyEscape:
		p.send(workspace.StopPresenting{})
	default:
		return false
	}
	return true
}
