package gui

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// questions shows each of the workspace's questions in a dialog.
type questions struct {
	send        widgets.Send
	preferences fyne.Preferences
	windowOf    func(workspace.Surface) fyne.Window
	// prompts are those on show, by their questions' IDs.
	prompts map[int]*prompt
}

// prompt is one question on show. Its dialog closes itself before it replies.
type prompt struct {
	workspace.Question
	owner  *questions
	parent fyne.Window
	dialog dialog.Dialog
}

func newQuestions(
	send widgets.Send, preferences fyne.Preferences, windowOf func(workspace.Surface) fyne.Window,
) *questions {
	return &questions{
		send:        send,
		preferences: preferences,
		windowOf:    windowOf,
		prompts:     map[int]*prompt{},
	}
}

func (q *questions) display(asked []workspace.Question) {
	for id := range q.prompts {
		if !slices.ContainsFunc(asked, func(question workspace.Question) bool { return question.ID == id }) {
			q.hide(id)
		}
	}
	for _, question := range asked {
		if p, shown := q.prompts[question.ID]; shown {
			p.Question = question
			continue
		}
		p := &prompt{Question: question, owner: q, parent: q.windowOf(question.Over)}
		q.prompts[question.ID] = p
		p.dialog = p.show()
	}
}

// hide takes a dialog away without replying.
func (q *questions) hide(id int) {
	p := q.prompts[id]
	delete(q.prompts, id)
	p.dialog.Hide()
}

// hideAll takes every dialog away until the next view.
func (q *questions) hideAll() {
	for id := range q.prompts {
		q.hide(id)
	}
}

// reply sends an intent, unless the dialog has replied already or was hidden.
func (p *prompt) reply(intent workspace.Intent) {
	if p.owner.prompts[p.ID] == p {
		delete(p.owner.prompts, p.ID)
		p.owner.send(intent)
	}
}

func (p *prompt) dismiss() { p.reply(workspace.Dismiss{Question: p.ID}) }

// finish answers with a text if the user confirmed it, and otherwise dismisses the question.
func (p *prompt) finish(confirmed bool, text string) {
	if confirmed {
		p.reply(workspace.Answer{Question: p.ID, Text: text})
	} else {
		p.dismiss()
	}
}

func (p *prompt) show() dialog.Dialog {
	switch p.Kind {
	case workspace.Article:
		return showMarkdown(p.parent, p.Title, p.Text, p.dismiss)
	case workspace.Confirmation:
		d := dialog.NewConfirm(p.Title, p.Text, func(yes bool) { p.finish(yes, "") }, p.parent)
		d.Show()
		return d
	case workspace.Decision:
		return p.showDecision()
	case workspace.TextEntry:
		return p.showTextEntry()
	case workspace.FileToOpen:
		return p.showFileChooser()
	case workspace.FolderToOpen:
		return p.chooseFolder(func(path string) { p.finish(path != "", path) })
	case workspace.PathToSave:
		return p.showPathForm()
	}
	return showMessage(p.parent, p.Title, p.Text, p.dismiss)
}

func (p *prompt) showDecision() dialog.Dialog {
	d := dialog.NewCustomWithoutButtons(p.Title, widget.NewLabel(p.Text), p.parent)
	choose := func(choice string) func() {
		return func() {
			d.Hide()
			p.finish(choice != "", choice)
		}
	}
	cancel := choose("")
	keys := dialogKeys(cancel, nil)
	last := dialogButton("Cancel", cancel, keys)
	buttons := []fyne.CanvasObject{last}
	for _, choice := range p.Choices {
		last = dialogButton(choice, choose(choice), keys)
		buttons = append(buttons, last)
	}
	d.SetButtons(buttons)
	d.Show()
	p.parent.Canvas().Focus(last)
	return d
}

func (p *prompt) showTextEntry() dialog.Dialog {
	entry := widget.NewEntry()
	entry.Text = p.Initial
	checked := p.Initial
	entry.Validator = func(text string) error {
		if text != checked {
			checked = text
			p.owner.send(workspace.CheckAnswer{Question: p.ID, Text: text})
		}
		if p.Problem != "" {
			return errors.New(p.Problem)
		}
		return nil
	}
	items := []*widget.FormItem{widget.NewFormItem(p.Text, entry)}
	finish := func(confirmed bool) { p.finish(confirmed, entry.Text) }
	form := dialog.NewForm(p.Title, "OK", "Cancel", items, finish, p.parent)
	showForm(p.parent, form, 50, entry)
	return form
}
