package gui

import (
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// worksheet is the panel in which a student answers, and an instructor reads the answers.
type worksheet struct {
	wires
	canvas   fyne.Canvas
	content  *fyne.Container
	name     *widgets.TextBox
	students *pager
	steps    *pager
	ask      *widget.Label
	// scroll holds the question, and the answer of a submission.
	scroll    *container.Scroll
	submitted *widget.Label
	answer    *widgets.TextBox
	body      *fyne.Container
	status    *widget.Label
	back      *widgets.Button
	reveal    *widgets.Button
	reset     *widgets.Button
	handIn    *widgets.Button
	save      *widgets.Button
	view      workspace.WorksheetView
}

// pager is a list between buttons for its neighbours.
type pager struct {
	content  *fyne.Container
	list     *widgets.Select
	previous *widgets.Button
	next     *widgets.Button
}

func newPager(w wires, show, turn func(int) workspace.Intent) *pager {
	p := &pager{
		list:     widgets.NewSelect(w.keys, nil, func(index int) { w.send(show(index)) }),
		previous: w.button("", theme.NavigateBackIcon(), turn(-1)),
		next:     w.button("", theme.NavigateNextIcon(), turn(1)),
	}
	p.content = flanked(p.previous, p.list, p.next)
	return p
}

func (p *pager) display(list workspace.List) {
	p.list.Options = list.Labels()
	p.list.Display(p.list.Options[list.Chosen])
	p.previous.SetEnabled(list.Chosen > 0)
	p.next.SetEnabled(list.Chosen < len(list.Options)-1)
}

func newWorksheet(w wires, on fyne.Canvas) *worksheet {
	s := &worksheet{
		wires:     w,
		canvas:    on,
		ask:       wrapped(""),
		submitted: wrapped(""),
		status:    wrapped(""),
		back:      w.button("Back to the Question", theme.NavigateBackIcon(), workspace.TurnQuestion{}),
		handIn:    w.button("Hand In…", theme.UploadIcon(), workspace.HandIn{}),
		save:      w.button("Save All Answers…", theme.DocumentSaveIcon(), workspace.SaveAnswers{}),
	}
	s.students = newPager(w,
		func(index int) workspace.Intent { return workspace.ShowSubmission{Index: index} },
		func(by int) workspace.Intent { return workspace.TurnSubmission{By: by} })
	s.steps = newPager(w,
		func(index int) workspace.Intent { return workspace.ShowQuestion{Index: index} },
		func(by int) workspace.Intent { return workspace.TurnQuestion{By: by} })
	s.name = s.newBox("Your name", func(text string) { w.send(workspace.WriteName{Text: text}) })
	s.answer = s.newBox("Your answer", func(text string) {
		w.send(workspace.WriteAnswer{Step: s.view.Step, Text: text})
	})
	s.answer.MultiLine = true
	s.answer.Wrapping = fyne.TextWrapWord
	s.reveal = widgets.NewButton(w.keys, "Show Peel's Answer", theme.VisibilityIcon(), func() {
		w.send(workspace.RevealAnswer{Step: s.view.Step})
	})
	s.reset = widgets.NewButton(w.keys, "Reset View", theme.ViewRefreshIcon(), func() {
		w.send(workspace.ResetQuestion{Step: s.view.Step})
	})
	s.status.SizeName = theme.SizeNameCaptionText
	s.handIn.Importance = widget.HighImportance
	s.save.Importance = widget.HighImportance
	s.submitted.Selectable = true
	s.scroll = container.NewVScroll(container.NewVBox(s.ask, s.submitted))
	s.body = container.New(questionOverAnswer{}, s.scroll, s.answer)

	closing := w.button("", theme.CancelIcon(), workspace.CloseWorksheet{})
	top := container.NewVBox(flanked(nil, container.NewStack(s.name, s.students.content), closing), s.steps.content)
	bottom := container.NewVBox(s.reveal, s.status, s.back, flanked(nil, s.reset, s.handIn), s.save)
	panel := container.NewBorder(top, bottom, nil, nil, s.body)
	s.content = flanked(nil, container.New(windowShare{on}, container.NewPadded(panel)), widget.NewSeparator())
	s.content.Hide()
	return s
}

func (s *worksheet) newBox(placeholder string, typed func(string)) *widgets.TextBox {
	box := widgets.NewTextBox(func(event *fyne.KeyEvent) bool {
		return (event.Name == fyne.KeyEscape || event.Name == fyne.KeyF1) && s.keys(event)
	}, "")
	box.PlaceHolder = placeholder
	box.OnChanged = typed
	return box
}

// windowShare leaves more room to write in a wide window.
type windowShare struct{ canvas fyne.Canvas }

func (w windowShare) MinSize(objects []fyne.CanvasObject) fyne.Size {
	const leastEms, share = 18, 0.21
	return emWidth(leastEms).MinSize(objects).Max(fyne.NewSize(share*w.canvas.Size().Width, 0))
}

func (windowShare) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// questionOverAnswer gives a scrolling question the height that it needs, while the answer keeps a third.
type questionOverAnswer struct{}

func (questionOverAnswer) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, objects[0].MinSize().Height+objects[1].MinSize().Height)
}

func (questionOverAnswer) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	question, answer := objects[0].(*container.Scroll), objects[1]
	question.Resize(size) // Its words wrap to this width.
	if answer.Visible() {
		height := min(question.Content.MinSize().Height, size.Height*2/3)
		question.Resize(fyne.NewSize(size.Width, height))
		answer.Move(fyne.NewPos(0, height))
		answer.Resize(fyne.NewSize(size.Width, size.Height-height))
	}
}

// display reports whether the panel came or went.
func (s *worksheet) display(view *workspace.WorksheetView) (reshaped bool) {
	reshaped = setVisible(s.content, view != nil)
	if reshaped && view == nil {
		s.canvas.Unfocus()
	}
	if view == nil || !reshaped && reflect.DeepEqual(*view, s.view) {
		return reshaped
	}
	turned := view.Step != s.view.Step
	s.view = *view
	marking := view.Marking != nil
	submitted := ""
	s.ask.Importance = widget.MediumImportance
	if marking {
		s.students.display(view.Marking.Students)
		submitted = view.Marking.Words
		s.ask.Importance = widget.HighImportance
	}
	s.steps.display(view.Steps)
	if s.name.Text != view.Student {
		s.name.Display(view.Student)
	}
	if turned || s.answer.Text != view.Answer {
		s.answer.Display(view.Answer)
	}
	s.reveal.SetEnabled(view.CanReveal)
	s.reset.SetEnabled(view.CanReset)
	changed := reshaped || turned
	for label, text := range map[*widget.Label]string{s.ask: view.Ask, s.submitted: submitted, s.status: view.Status} {
		changed = changed || label.Text != text
		label.Text = text
	}
	for object, visible := range map[fyne.CanvasObject]bool{
		s.name:             !marking,
		s.students.content: marking,
		s.submitted:        marking,
		s.answer:           !marking && view.Ask != "",
		s.reveal:           view.Hidden,
		s.status:           view.Status != "",
		s.back:             view.Away,
		s.reset:            !marking,
		s.handIn:           !marking,
		s.save:             marking,
	} {
		changed = setVisible(object, visible) || changed
	}
	if turned {
		s.scroll.ScrollToTop()
	}
	if changed {
		s.content.Refresh()
		s.content.Refresh() // Wrapped words know their height only once they have a width.
	}
	return reshaped
}
