package gui

import (
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"peel/app/tour"
	"peel/app/workspace"
	"peel/widgets"
)

// stepForm is every key of the chosen step, or of one of its builds.
type stepForm struct {
	wires
	canvas fyne.Canvas
	// main holds the text that names the step, builds its clicks, and rest all else.
	main   *fyne.Container
	builds *fyne.Container
	rest   *fyne.Container

	buildBox *widgets.Select
	earlier  *widgets.Button
	remove   *widgets.Button
	texts    *fyne.Container
	choices  *fyne.Container
	// boxes holds every box made so far, so that one keeps the focus while the form changes.
	boxes map[workspace.StepTextKey]*widgets.TextBox

	at           workspace.ChooseBuild
	shownTexts   []workspace.StepText
	shownChoices []workspace.StepChoice
}

func newStepForm(w wires, on fyne.Canvas) *stepForm {
	f := &stepForm{
		wires:   w,
		canvas:  on,
		main:    container.NewVBox(),
		texts:   container.NewVBox(),
		choices: container.NewVBox(),
		boxes:   map[workspace.StepTextKey]*widgets.TextBox{},
	}
	f.buildBox = widgets.NewSelect(w.keys, nil, func(i int) {
		f.send(workspace.ChooseBuild{Step: f.at.Step, Build: tour.Click(i)})
	})
	add := widgets.NewButton(w.keys, "Add Build", theme.ContentAddIcon(), func() { f.send(workspace.AddBuild(f.at)) })
	f.earlier = widgets.NewButton(w.keys, "", theme.MoveUpIcon(), func() { f.send(workspace.MoveBuild(f.at)) })
	f.remove = widgets.NewButton(w.keys, "", theme.DeleteIcon(), func() { f.send(workspace.DeleteBuild(f.at)) })
	tools := container.NewBorder(nil, nil, add, container.NewHBox(f.earlier, f.remove))
	f.builds = container.NewVBox(f.buildBox, tools)
	f.rest = container.NewVBox(f.texts, f.choices)
	return f
}

func formLabel(text string) fyne.CanvasObject {
	return widgets.NewText(text, theme.ColorNamePlaceHolder, fyne.TextAlignLeading, 0.85)
}

// display reports whether the form must be laid out again.
func (f *stepForm) display(step tour.StepID, view workspace.TourEditorView) (reshaped bool) {
	at := workspace.ChooseBuild{Step: step, Build: tour.Click(view.Builds.Chosen)}
	moved := at != f.at
	f.at = at
	f.buildBox.Options = view.Builds.Labels()
	if len(view.Builds.Options) > 0 {
		f.buildBox.Display(f.buildBox.Options[at.Build])
	}
	return slices.Contains([]bool{
		setVisible(f.builds, len(view.Builds.Options) > 0),
		setVisible(f.buildBox, len(view.Builds.Options) > 1),
		setVisible(f.earlier, at.Build > 1),
		setVisible(f.remove, at.Build > 0),
		f.displayTexts(view.Texts),
		f.displayChoices(view.Choices, moved),
	}, true)
}

func (f *stepForm) displayTexts(texts []workspace.StepText) (reshaped bool) {
	reshaped = !slices.EqualFunc(texts, f.shownTexts, func(a, b workspace.StepText) bool {
		return a.Label == b.Label && rowsFor(a) == rowsFor(b)
	})
	f.shownTexts = texts
	if reshaped {
		f.main.Objects = nil
		f.texts.Objects = nil
	}
	for _, text := range texts {
		box := f.box(text)
		if box.Text != text.Text {
			box.Display(text.Text)
		}
		group := f.texts
		if text.Main {
			group = f.main
		}
		if reshaped {
			box.SetMinRowsVisible(rowsFor(text))
			group.Objects = append(group.Objects, formLabel(text.Label), box)
		}
	}
	return reshaped
}

// rowsFor is about as many rows as a text fills.
func rowsFor(text workspace.StepText) (rows int) {
	const lettersInARow = 26
	for line := range strings.SplitSeq(text.Text, "\n") {
		rows += 1 + len([]rune(line))/lettersInARow
	}
	switch {
	case text.Main: // It lies outside the part that scrolls.
		return min(max(rows, 2), 3)
	case text.Long:
		return max(rows, 2)
	}
	return rows
}

func (f *stepForm) box(text workspace.StepText) *widgets.TextBox {
	if box, made := f.boxes[text.Key]; made {
		return box
	}
	box := widgets.NewTextBox(func(event *fyne.KeyEvent) bool {
		isEnter := event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
		if event.Name == fyne.KeyEscape || isEnter && !text.Long {
			f.canvas.Unfocus()
			return true
		}
		return (event.Name == fyne.KeyF1 || event.Name == fyne.KeyF5) && f.keys(event)
	}, "")
	box.Undoes = true
	box.MultiLine = true
	box.Wrapping = fyne.TextWrapWord
	box.OnChanged = func(typed string) {
		f.send(workspace.WriteStep{Step: f.at.Step, Build: f.at.Build, Key: text.Key, Text: typed})
	}
	f.boxes[text.Key] = box
	return box
}

func (f *stepForm) displayChoices(choices []workspace.StepChoice, moved bool) (reshaped bool) {
	if !moved && reflect.DeepEqual(choices, f.shownChoices) {
		return false
	}
	f.shownChoices = choices
	focused := slices.IndexFunc(f.choices.Objects, func(object fyne.CanvasObject) bool {
		control, ok := object.(fyne.Focusable)
		return ok && control == f.canvas.Focused()
	})
	f.choices.Objects = nil
	for _, choice := range choices {
		if len(choice.Options) > 0 {
			f.choices.Objects = slices.Concat(f.choices.Objects, f.controls(choice))
		}
	}
	if focused >= 0 {
		f.canvas.Unfocus()
	}
	if focused >= 0 && focused < len(f.choices.Objects) && !moved {
		if control, ok := f.choices.Objects[focused].(fyne.Focusable); ok {
			f.canvas.Focus(control)
		}
	}
	return true
}

// controls returns a choice's label, and its list or its tick boxes.
func (f *stepForm) controls(choice workspace.StepChoice) []fyne.CanvasObject {
	const mostLetters = 28
	tick := func(option workspace.Option, on bool) {
		f.send(workspace.TickStep{Step: f.at.Step, Build: f.at.Build, Key: choice.Key, Option: option.ID, On: on})
	}
	objects := []fyne.CanvasObject{formLabel(choice.Label)}
	if choice.One {
		var list *widgets.Select
		at := slices.IndexFunc(choice.Options, func(o workspace.Option) bool { return o.ID == choice.Ticked[0] })
		list = widgets.NewSelect(f.keys, workspace.List{Options: choice.Options}.Labels(), func(i int) {
			list.Display(choice.Options[at].Label) // Until the view says otherwise: a dialog may be cancelled.
			tick(choice.Options[i], true)
		})
		list.Display(choice.Options[at].Label)
		return append(objects, list)
	}
	for _, option := range choice.Options {
		label := []rune(option.Label)
		if len(label) > mostLetters {
			label = append(label[:mostLetters-1], '…')
		}
		ticked := slices.Contains(choice.Ticked, option.ID)
		objects = append(objects, widgets.NewCheck(f.keys, string(label), ticked, func(on bool) { tick(option, on) }))
	}
	return objects
}
