package gui

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// speaker is the presenter's own window: the notes, the next click and a clock. It takes the same keys.
type speaker struct {
	window  fyne.Window
	place   *widgets.Text
	title   *widget.Label
	notes   *widget.Label
	scroll  *container.Scroll
	next    *widget.Label
	picture *canvas.Image
	elapsed *widgets.Text
	time    *widgets.Text
	shown   workspace.SpeakerView
}

func newSpeaker(w wires, app fyne.App) *speaker {
	s := &speaker{
		window:  app.NewWindow("Speaker – Peel"),
		place:   widgets.NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignLeading, 0.85),
		title:   wrapped(""),
		notes:   wrapped(""),
		next:    wrapped(""),
		picture: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest},
		elapsed: widgets.NewText("", theme.ColorNameForeground, fyne.TextAlignTrailing, 1.6),
		time:    widgets.NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignTrailing, 1.6),
	}
	s.title.TextStyle.Bold = true
	s.notes.SizeName = theme.SizeNameSubHeadingText
	s.next.SizeName = theme.SizeNameCaptionText
	s.scroll = container.NewVScroll(container.NewVBox(s.title, s.notes))
	buttons := container.NewHBox(
		w.button("", theme.NavigateBackIcon(), workspace.Advance{By: -1}),
		w.button("", theme.NavigateNextIcon(), workspace.Advance{By: 1}),
	)
	reset := w.button("", theme.HistoryIcon(), workspace.ResetClock{})
	top := flanked(buttons, s.place, container.NewHBox(emWide(5.5, s.elapsed), reset, emWide(5, s.time), gap()))
	coming := container.NewBorder(s.next, nil, nil, nil, s.picture)
	body := container.NewGridWithColumns(2, s.scroll, coming)
	s.window.SetContent(container.NewBorder(container.NewVBox(top, widget.NewSeparator()), nil, nil, nil, body))
	s.window.Resize(fyne.NewSize(960, 520))
	s.window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { w.keys(key) })
	s.window.Canvas().SetOnTypedRune(w.keys.Rune)
	s.window.SetCloseIntercept(w.sends(workspace.ShowSpeaker{}))
	return s
}

func (s *speaker) display(view workspace.SpeakerView) {
	s.place.SetText(view.Place)
	s.elapsed.SetText(view.Elapsed)
	s.time.SetText(view.Time)
	if view.Notes != s.shown.Notes {
		s.scroll.ScrollToTop()
	}
	if view.Title != s.shown.Title || view.Notes != s.shown.Notes || view.Next != s.shown.Next {
		s.title.SetText(view.Title)
		s.notes.SetText(view.Notes)
		s.next.SetText(view.Next)
		s.window.Content().Refresh()
	}
	if view.NextImage != s.shown.NextImage {
		s.picture.Image = image.NewRGBA(image.Rect(0, 0, 1, 1))
		if view.NextImage != nil {
			s.picture.Image = view.NextImage
		}
		s.picture.Refresh()
	}
	s.shown = view
}

func (w *mainWindow) displaySpeaker(view *workspace.SpeakerView) {
	switch {
	case view != nil && w.speaker == nil:
		w.speaker = newSpeaker(w.wires, w.app)
		showAsPeel(w.speaker.window)
	case view == nil && w.speaker != nil:
		w.speaker.window.Close()
		w.speaker = nil
	}
	if view != nil {
		w.speaker.display(*view)
	}
}
