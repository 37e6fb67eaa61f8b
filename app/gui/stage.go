package gui

import (
	"fmt"
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/runner"
	"peel/widgets"
)

// patience is how long an outdated picture may stay up before the view says so.
const patience = 250 * time.Millisecond

// stage is the picture, and the buttons that play a run.
type stage struct {
	w       *Window
	content *fyne.Container
	view    *widgets.FigureView
	// frame is the one on show, or nil before the first.
	frame   *runner.Frame
	waiting *time.Timer
	pinned  map[pinKey]figure.Layout

	transport *fyne.Container
	play      *widgets.Button
	learning  *fyne.Container
	replay    *widgets.Slider
	progress  *widgets.Text
}

type pinKey struct{ lesson, page string }

func newStage(w *Window) *stage {
	s := &stage{w: w, view: widgets.NewFigureView(), pinned: map[pinKey]figure.Layout{}}
	s.view.OnResize = func() { w.order(false) }
	s.view.OnGesture, s.view.OnMenu = w.gesture, w.showFigureMenu
	s.play = widgets.NewButton(w.key, "", theme.MediaPauseIcon(), w.runner.Toggle)
	s.replay = widgets.NewSlider(w.key, func(position float64, _ bool) {
		if s.frame != nil {
			w.runner.Seek(int(position*float64(s.frame.Playback.Count-1) + 0.5))
		}
	})
	s.progress = widgets.NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignLeading, 1)
	s.learning = container.NewBorder(nil, nil, nil,
		container.NewHBox(
			container.New(emWidth(10), s.progress),
			widgets.NewButton(w.key, "New seed", theme.ViewRefreshIcon(), w.newSeed),
		), s.replay)
	s.transport = container.NewBorder(
		nil,
		nil,
		container.NewHBox(gap(), s.play, widgets.NewButton(w.key, "", theme.MediaSkipNextIcon(), w.runner.Step)),
		nil,
		s.learning,
	)
	s.content = container.NewBorder(nil, s.transport, nil, nil, s.view)
	return s
}

// emWidth is a layout of a fixed width, in text sizes.
type emWidth float32

func (e emWidth) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(float32(e)*theme.TextSize(), objects[0].MinSize().Height)
}

func (emWidth) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func setVisible(object fyne.CanvasObject, visible bool) (changed bool) {
	switch changed = object.Visible() != visible; {
	case changed && visible:
		object.Show()
	case changed:
		object.Hide()
	}
	return changed
}

func (s *stage) refresh() {
	w := s.w
	learns, plays := setVisible(s.learning, w.lesson.Learns), setVisible(s.transport, w.lesson.Learns || w.page().Animated)
	if learns || plays {
		s.content.Refresh()
	}
	text := map[bool]string{false: "Pin", true: "Unpin"}[s.pinned[s.key()] != nil]
	if text != w.pinButton.Text {
		w.pinButton.SetText(text)
	}
}

func (s *stage) key() pinKey { return pinKey{s.w.lesson.ID, s.w.page().ID} }

func (s *stage) togglePin() {
	if s.pinned[s.key()] != nil {
		delete(s.pinned, s.key())
	} else if frame := s.current(); frame != nil {
		s.pinned[s.key()] = frame.Drawing.Sheet.Figures
	}
	s.w.refresh()
}

// current returns the frame on show if it is a result of the current lesson and page.
func (s *stage) current() *runner.Frame {
	if s.frame == nil || s.frame.Err != nil {
		return nil
	}
	showable, _ := s.w.runner.Status(s.frame)
	if !showable {
		return nil
	}
	return s.frame
}

// withPin adds the pinned result, if there is one, to a sheet.
func (s *stage) withPin() func(figure.Sheet) figure.Sheet {
	pinned := s.pinned[s.key()]
	return func(sheet figure.Sheet) figure.Sheet {
		if pinned != nil {
			sheet.Figures = figure.Compare(sheet.Figures, pinned)
		}
		return sheet
	}
}

// screenOf describes a view as a surface to draw for.
func (w *Window) screenOf(view fyne.CanvasObject, canvas fyne.Canvas) runner.Screen {
	const probe = 1000
	perProbe, _ := canvas.PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	x, y := canvas.PixelCoordinateForPosition(fyne.NewPos(view.Size().Width, view.Size().Height))
	return runner.Screen{
		Pixels:  image.Pt(max(x, 1), max(y, 1)),
		Density: float64(perProbe) / probe,
		Zoom:    w.look.zoom,
		Theme:   w.look.figures(),
	}
}

// order asks the runner for the picture of the current state.
func (w *Window) order(dragging bool) {
	if !w.started {
		return
	}
	s := w.stage
	order := runner.Order{
		Request:  w.request(),
		Dragging: dragging,
		Screen:   w.screenOf(s.view, w.window.Canvas()),
		Dress:    s.withPin(),
	}
	if w.show != nil {
		w.show.dress(&order)
	}
	w.runner.Show(order)
	if s.waiting == nil {
		var timer *time.Timer
		timer = time.AfterFunc(patience, func() {
			w.do(func() {
				if s.waiting == timer {
					s.view.SetBadge("Computing…", s.current() == nil)
				}
			})
		})
		s.waiting = timer
	}
}

func (s *stage) display(frame *runner.Frame) {
	showable, latest := s.w.runner.Status(frame)
	if !showable {
		frame.Release()
		return
	}
	s.view.Display(frame.Image, frame.Density, frame.Figures)
	if s.frame != nil {
		s.frame.Release()
	}
	s.frame = frame
	if s.waiting != nil && (latest || s.w.dragging) {
		s.waiting.Stop()
		s.waiting = nil
		s.view.SetBadge("", false)
	}
	s.displayPlayback(frame.Playback)
	s.w.sidebar.displayExtras(frame.Drawing)
	s.w.library.loadBuiltins()
}

func (s *stage) displayPlayback(p runner.Playback) {
	if icon := map[bool]fyne.Resource{
		false: theme.MediaPlayIcon(),
		true:  theme.MediaPauseIcon(),
	}[p.Playing]; s.play.Icon.Name() != icon.Name() {
		s.play.SetIcon(icon)
	}
	if !s.w.lesson.Learns {
		return
	}
	position, text := float64(p.Index)/float64(max(p.Count-1, 1)), fmt.Sprintf("Frame %d of %d", p.Index+1, p.Count)
	if p.Progress < 1 {
		position, text = position*p.Progress, fmt.Sprintf("Learning… %.0f%%", 100*p.Progress)
	}
	if p.Count == 0 {
		text = ""
	}
	s.replay.KeyStep = 1 / float64(max(p.Count-1, 1))
	s.replay.Display(position)
	s.progress.SetText(text)
}

// gesture sets the parameter that a figure binds to the pointer.
func (w *Window) gesture(name string, numbers []float64, dragging bool) {
	p, err := w.lesson.Param(name)
	switch {
	case err != nil || w.stage.frame.Request.Lesson != w.lesson: // The picture is still the last lesson's.
	case numbers == nil:
		w.edit(w.request().Settings.Without(name), w.seed, dragging)
		w.changed(dragging)
	default:
		w.Set(p, p.Nearest(numbers...), dragging)
	}
}

// Set implements widgets.Editor.
func (w *Window) Set(p *lesson.Param, v lesson.Value, dragging bool) {
	settings := w.request().Settings
	if !slices.Contains(w.lesson.Params, p) { // A key changed the lesson in the middle of a drag.
		w.dragging = false
		return
	}
	if v != settings.Get(p) {
		settings = w.lesson.Change(settings, p, v)
	} else if dragging || !w.dragging {
		w.sidebar.displayValues()
		return
	}
	w.edit(settings, w.seed, dragging)
	w.changed(dragging)
}

// Reset implements widgets.Editor.
func (w *Window) Reset(p *lesson.Param) {
	w.edit(w.request().Settings.Without(p.Name), w.seed, false)
	w.changed(false)
}
