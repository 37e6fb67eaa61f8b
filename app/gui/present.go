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

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/app/runner"
	"peel/app/tour"
	"peel/widgets"
)

const (
	presentingControlZoom = 1.4
	// presentingFigureZoom is relative to the controls'.
	presentingFigureZoom = 0.95
	mostLiveControls     = 2
)

// presentation is a tour shown full screen. It borrows the window's picture.
type presentation struct {
	w     *Window
	steps []tour.Step
	index int
	// asking is true while the class predicts, before the step is revealed.
	asking bool
	// failure is why the step cannot be shown, or nil.
	failure error

	// deskSize is the window's size to return to.
	deskSize fyne.Size

	content  *fyne.Container
	row      *fyne.Container
	controls []*widgets.Control
	counter  *widgets.Text
	blank    *canvas.Rectangle
}

// present shows the user's tour, or else the lecture from the current lesson.
func (w *Window) present() {
	steps := w.editor.Tour.Steps
	if len(steps) > 0 {
		w.startPresentation(steps, 0)
	} else {
		w.presentLecture(true)
	}
}

func (w *Window) presentLecture(fromHere bool) {
	lecture, err := tour.Builtin()
	if w.report(err) {
		w.startPresentation(lecture.Steps, max(slices.IndexFunc(lecture.Steps, func(s tour.Step) bool {
			return fromHere && s.Lesson() == w.lesson.ID
		}), 0))
	}
}

func (w *Window) startPresentation(steps []tour.Step, first int) {
	p := &presentation{
		w:       w,
		steps:   steps,
		row:     container.NewGridWithColumns(mostLiveControls),
		blank:   canvas.NewRectangle(color.Black),
		counter: widgets.NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignCenter, 0.85),
	}
	p.blank.Hide()
	footer := container.NewPadded(container.NewBorder(nil, nil, nil, container.New(emWidth(4.5), p.counter), p.row))
	p.content = container.NewStack(container.NewBorder(nil, footer, nil, nil, w.stage.view), p.blank)
	w.show, p.deskSize = p, w.window.Canvas().Size()
	w.window.Canvas().Unfocus()
	w.window.SetMainMenu(nil)
	w.window.SetContent(p.content)
	w.window.SetFullScreen(true)
	w.applyLook()
	p.goTo(first, true)
}

func (w *Window) leavePresentation() {
	if w.show == nil {
		return
	}
	size := w.show.deskSize
	w.show = nil
	w.window.Canvas().Unfocus()
	w.window.SetFullScreen(false)
	w.window.SetMainMenu(w.menu)
	w.window.SetContent(w.content)
	w.applyLook()
	w.window.Resize(size)
	w.stage.content.Refresh()
	w.refresh()
}

func (p *presentation) goTo(index int, ask bool) {
	w, step := p.w, p.steps[index]
	p.index, p.asking, p.controls, p.row.Objects = index, ask && step.Predict() != "", nil, nil
	w.window.Canvas().Unfocus()
	p.failure = w.showStep(step)
	if p.failure == nil && !p.asking {
		for _, param := range p.liveParams(step) {
			control := widgets.NewControl(w.key, param, w)
			p.controls, p.row.Objects = append(p.controls, control), append(
				p.row.Objects, container.New(layout.NewCustomPaddedLayout(0, 0, 0, 2*theme.TextSize()), control),
			)
		}
	}
	p.counter.SetText(fmt.Sprintf("%d / %d", index+1, len(p.steps)))
	p.displayValues()
	p.content.Refresh()
	w.order(false)
}

// liveParams returns the step's controls, or else the first of its page's.
func (p *presentation) liveParams(step tour.Step) (params []*lesson.Param) {
	l := p.w.lesson
	for _, name := range step.Controls() {
		param, _ := l.Param(name) // Request has checked the names.
		params = append(params, param)
	}
	if params == nil {
		params = slices.DeleteFunc(l.PageParams(p.w.page()), func(param *lesson.Param) bool { return param.More })
	}
	return params[:min(len(params), mostLiveControls)]
}

// refresh follows a change of step or photo, and computes the next step ahead.
func (p *presentation) refresh() {
	p.displayValues()
	if p.index+1 == len(p.steps) {
		return
	}
	if next, err := p.steps[p.index+1].Request(p.w.Course); err == nil {
		if len(next.Inputs) == 0 {
			next.Inputs = p.w.inputs(next.Lesson)
		}
		p.w.runner.Prepare(next)
	}
}

func (p *presentation) displayValues() {
	for _, control := range p.controls {
		control.Display(p.w.request().Settings)
	}
}

// dress turns an order for the desk into one for the back row.
func (p *presentation) dress(order *runner.Order) {
	order.Screen.Theme, order.Screen.Zoom = render.Projector, order.Screen.Zoom*presentingFigureZoom
	step, asking, failure, number, withPin := p.steps[p.index], p.asking, p.failure, p.index+1, order.Dress
	order.Dress = func(sheet figure.Sheet) figure.Sheet {
		switch {
		case failure != nil:
			return figure.Sheet{
				Heading: fmt.Sprintf("Step %d cannot be shown", number),
				Lead:    figure.Literal(failure.Error()) + ".",
			}
		case asking:
			return figure.Sheet{Heading: "*{Predict}\n" + figure.Literal(step.Predict())}
		}
		sheet.Figures = figure.Only(sheet.Figures, step.Figures())
		sheet = withPin(sheet)
		sheet.Equation, sheet.Physiology = "", ""
		caption := step.Caption()
		if caption != "" && caption != sheet.Heading {
			// The answer only makes sense after its question, so both move to the small print.
			sheet.Footnotes = append([]string{sheet.Heading + " " + sheet.Lead}, sheet.Footnotes...)
			sheet.Heading, sheet.Lead = figure.Literal(caption), ""
		}
		return sheet
	}
}

// move goes one step on or back. A question is a step of its own.
func (p *presentation) move(direction int) {
	switch next := p.index + direction; {
	case p.blank.Visible():
		p.blank.Hide()
	case p.asking && direction > 0:
		p.goTo(p.index, false)
		p.w.runner.Replay()
	case next >= 0 && next < len(p.steps):
		p.goTo(next, direction > 0)
	}
}

// nudge moves the focused slider, or else the first.
func (p *presentation) nudge(steps float64) {
	if slider, ok := p.w.window.Canvas().Focused().(*widgets.Slider); ok {
		slider.Nudge(steps)
	} else if i := slices.IndexFunc(p.controls, func(c *widgets.Control) bool { return c.Slider != nil }); i >= 0 {
		p.controls[i].Slider.Nudge(steps)
	}
}

func (p *presentation) key(key *fyne.KeyEvent) (taken bool) {
	switch key.Name {
	case fyne.KeyPageDown, fyne.KeyRight, fyne.KeyDown, fyne.KeySpace:
		p.move(1)
	case fyne.KeyPageUp, fyne.KeyLeft, fyne.KeyUp, fyne.KeyBackspace:
		p.move(-1)
	case fyne.KeyHome:
		p.goTo(0, true)
	case fyne.KeyEnd:
		p.goTo(len(p.steps)-1, true)
	case fyne.KeyB, fyne.KeyPeriod: // Clickers send either.
		setVisible(p.blank, !p.blank.Visible())
		p.content.Refresh()
	case fyne.KeyPlus, fyne.KeyEqual:
		p.nudge(1)
	case fyne.KeyMinus:
		p.nudge(-1)
	case fyne.Key0:
		p.w.then(p.w.chooseDefault)()
	case fyne.KeyR:
		p.w.runner.Toggle()
	case fyne.KeyEscape:
		p.w.leavePresentation()
	default:
		return false
	}
	return true
}
