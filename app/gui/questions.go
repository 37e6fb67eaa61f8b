package gui

import (
	"errors"
	"maps"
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
	// choose is nil if only Peel's own file dialog is to be used.
	choose chooseFunc
	// do runs a function on the UI thread.
	do func(func())
	// prompts are those on show, by their questions' IDs.
	prompts map[int]*prompt
}

// prompt is one question on show. Its dialog closes itself before it replies.
type prompt struct {
	workspace.Question
	owner  *questions
	parent fyne.Window
	dialog hider
}

func (q *questions) display(asked []workspace.Question) {
	for id := range q.prompts {
		if !slices.ContainsFunc(asked, func(question workspace.Question) bool { return question.ID == id }) {
			q.hideFrom(id)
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

// hideFrom takes away a question's dialog and all newer ones, which Fyne would take with it.
// Those that are still asked come back.
func (q *questions) hideFrom(oldest int) {
	for _, id := range slices.Backward(slices.Sorted(maps.Keys(q.prompts))) {
		if id >= oldest {
			q.hide(id)
		}
	}
}

// escape cancels the newest question, if there is one.
func (q *questions) escape() {
	if len(q.prompts) > 0 {
		newest := slices.Max(slices.Collect(maps.Keys(q.prompts)))
		q.send(workspace.Dismiss{Question: newest})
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

func (p *prompt) show() hider {
	switch p.Kind {
	case workspace.Confirmation:
		return p.showDecision([]string{"Yes"})
	case workspace.Decision:
		return p.showDecision(p.Choices)
	case workspace.Checklist:
		return p.showChecklist()
	case workspace.TextEntry:
		return p.showTextEntry()
	case workspace.FileToOpen, workspace.FilesToOpen, workspace.FolderToOpen, workspace.PathToSave:
		return p.showFileDialog()
	}
	return showMessage(p.parent, p.Title, p.Text, p.dismiss)
}

func (p *prompt) showDecision(choices []string) dialog.Dialog {
	d := dialog.NewCustomWithoutButtons(p.Title, wrapped(p.Text), p.parent)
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
	for _, choice := range choices {
		last = dialogButton(choice, choose(choice), keys)
		buttons = append(buttons, last)
	}
	last.Importance = widget.HighImportance
	d.SetButtons(buttons)
	d.Resize(dialogSize(p.parent, 38, 10+float32(len(p.Text))/50))
	d.Show()
	p.parent.Canvas().Focus(last)
	return d
}

func (p *prompt) showTextEntry() dialog.Dialog {
	var form *dialog.FormDialog
	entry := widgets.NewTextBox(dialogKeys(func() { form.Hide() }, nil), p.Initial)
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
	form = dialog.NewForm(p.Title, "OK", "Cancel", items, finish, p.parent)
	entry.OnSubmitted = func(string) { form.Submit() }
	form.Resize(dialogSize(p.parent, 50, 0))
	form.Show()
	entry.Offer(p.parent.Canvas())
	return form
}
