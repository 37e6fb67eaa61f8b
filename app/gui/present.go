package gui

import (
	"fmt"
	"image/color"
	"slices"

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
	figures fyne.CanvasObject
	grid    *fyne.Container
	rows    []*widgets.FieldRow
	sounds  *fyne.Container
	section *widgets.Text
	counter *widgets.Text
	// shade is a ring so wide that only its hole is seen.
	shade *canvas.Circle
	blank *canvas.Rectangle
	view  workspace.PresentationView
}

func newPresentation(w wires, on fyne.Canvas, figures fyne.CanvasObject) *presentation {
	p := &presentation{
		wires:   w,
		canvas:  on,
		figures: figures,
		grid:    container.NewGridWithColumns(workspace.MostLiveFields),
		sounds:  container.NewHBox(),
		shade:   &canvas.Circle{StrokeColor: color.NRGBA{A: 0xa0}, Hidden: true},
		blank:   canvas.NewRectangle(color.Black),
		section: widgets.NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignTrailing, 0.8),
		counter: widgets.NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignTrailing, 0.8),
	}
	p.blank.Hide()
	controls := container.NewVBox(p.sounds, p.grid)
	place := container.New(layout.NewCustomPaddedVBoxLayout(0), layout.NewSpacer(), p.section, p.counter)
	footer := container.NewPadded(flanked(nil, controls, emWide(11, place)))
	slide := container.NewBorder(nil, footer, nil, nil, figures)
	p.content = container.NewStack(slide, container.NewWithoutLayout(p.shade), p.blank)
	return p
}

func (p *presentation) display(view workspace.PresentationView) {
	sameControls := sameFields(view.Fields, p.view.Fields) && slices.Equal(view.Sounds, p.view.Sounds)
	moved := view.Step != p.view.Step || !sameControls
	p.view = view
	if moved {
		p.makeControls()
	}
	for i, field := range view.Fields {
		p.rows[i].Display(field)
	}
	p.section.SetText(view.Section)
	p.counter.SetText(fmt.Sprintf("%d / %d", view.Step+1, view.Steps))
	blanked := setVisible(p.blank, view.Blank)
	lit := p.displaySpotlight(view.Spotlight)
	if moved || blanked || lit {
		p.content.Refresh()
	}
}

// displaySpotlight reports whether it came or went.
func (p *presentation) displaySpotlight(light *workspace.Spotlight) (changed bool) {
	if light != nil {
		stage := p.figures.Size()
		p.shade.StrokeWidth = stage.Width + stage.Height
		outer := float32(light.Radius)*stage.Height + p.shade.StrokeWidth
		p.shade.Resize(fyne.NewSquareSize(2 * outer))
		p.shade.Move(fyne.NewPos(float32(light.At.X)*stage.Width-outer, float32(light.At.Y)*stage.Height-outer))
	}
	return setVisible(p.shade, light != nil)
}

func (p *presentation) makeControls() {
	p.canvas.Unfocus()
	p.rows = nil
	p.grid.Objects = nil
	spaced := layout.NewCustomPaddedLayout(0, 0, 0, 2*theme.TextSize())
	for _, field := range p.view.Fields {
		row := widgets.NewFieldRow(p.keys, p.send, field)
		p.rows = append(p.rows, row)
		p.grid.Objects = append(p.grid.Objects, container.New(spaced, row))
	}
	p.sounds.Objects = nil
	for _, name := range p.view.Sounds {
		p.sounds.Add(p.button(name, theme.VolumeUpIcon(), workspace.PlaySound{Name: name}))
	}
	setVisible(p.sounds, len(p.view.Sounds) > 0)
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

var presenterKeys = func() map[fyne.KeyName]workspace.Intent {
	keys := map[fyne.KeyName]workspace.Intent{
		fyne.KeyPageDown:  workspace.Advance{By: 1},
		fyne.KeyRight:     workspace.Advance{By: 1},
		fyne.KeySpace:     workspace.Advance{By: 1},
		fyne.KeyDown:      workspace.Advance{By: 1, Rows: true},
		fyne.KeyPageUp:    workspace.Advance{By: -1},
		fyne.KeyLeft:      workspace.Advance{By: -1},
		fyne.KeyUp:        workspace.Advance{By: -1, Rows: true},
		fyne.KeyBackspace: workspace.EraseDigit{},
		fyne.KeyReturn:    workspace.Confirm{},
		fyne.KeyEnter:     workspace.Confirm{},
		fyne.KeyHome:      workspace.JumpTo{Step: 0},
		fyne.KeyB:         workspace.ToggleBlank{},
		fyne.KeyPeriod:    workspace.ToggleBlank{}, // Clickers send either.
		fyne.KeyO:         workspace.ToggleOverview{},
		fyne.KeyL:         workspace.ToggleSpotlight{},
		fyne.KeyS:         workspace.ShowSpeaker{Open: true},
		fyne.KeyA:         workspace.PlayNextSound{},
		fyne.KeyR:         workspace.PlayOrPause{},
		fyne.KeyEscape:    workspace.BackOut{},
	}
	for digit := range 10 {
		keys[widgets.Typed('0'+rune(digit))] = workspace.TypeDigit{Digit: digit}
	}
	return keys
}()

func (p *presentation) key(key *fyne.KeyEvent) (taken bool) {
	switch name := latinName(key); {
	case presenterKeys[name] != nil:
		p.send(presenterKeys[name])
	case name == fyne.KeyEnd:
		p.send(workspace.JumpTo{Step: p.view.Steps - 1})
	case name == widgets.Typed('+'), name == widgets.Typed('='):
		p.nudge(1)
	case name == widgets.Typed('-'):
		p.nudge(-1)
	default:
		return false
	}
	return true
}
