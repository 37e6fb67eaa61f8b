package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
)

// FieldRow shows one parameter: its label, value and unit, a way to change it,
// and a button that resets it.
type FieldRow struct {
	widget.BaseWidget
	// Slider is nil unless the parameter is a number.
	Slider *Slider
	// OnHover, if set, is called when the pointer comes over the row.
	OnHover func()

	id      string
	keys    Keys
	send    Send
	content fyne.CanvasObject
	label   *Text
	value   *Text
	reset   *Button
	// displayBody updates the part that depends on the field's kind.
	displayBody func(workspace.Field)
}

// NewFieldRow returns the row for a field.
func NewFieldRow(keys Keys, send Send, field workspace.Field) *FieldRow {
	r := &FieldRow{
		id:    field.ID,
		keys:  keys,
		send:  send,
		label: NewText(field.Label, theme.ColorNameForeground, fyne.TextAlignLeading, 1),
		value: NewText("", theme.ColorNamePrimary, fyne.TextAlignTrailing, 1),
	}
	r.reset = NewButton(keys, "", theme.ContentUndoIcon(), func() { send(workspace.ResetField{Field: r.id}) })
	var body fyne.CanvasObject
	switch field.Kind {
	case workspace.SliderField:
		body = r.slider()
	case workspace.ListField:
		body = r.list()
	case workspace.SwitchField:
		body = r.tickBox(field)
	default:
		body = r.button()
	}
	r.content = container.NewBorder(nil, nil, nil, r.reset, body)
	if field.Kind != workspace.SwitchField {
		header := container.New(headerLayout{r.value}, r.label, r.value)
		r.content = container.NewBorder(header, nil, nil, nil, r.content)
	}
	r.ExtendBaseWidget(r)
	r.Display(field)
	return r
}

// CreateRenderer implements fyne.Widget.
func (r *FieldRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

// Display shows the field as it is now. It redraws only what has changed.
func (r *FieldRow) Display(field workspace.Field) {
	r.displayBody(field)
	r.reset.SetEnabled(!field.IsDefault)
}

// Tapped implements fyne.Tappable. A click on a number's label or value lets it be typed.
func (r *FieldRow) Tapped(*fyne.PointEvent) {
	if r.Slider != nil {
		r.ask()
	}
}

// Cursor implements desktop.Cursorable.
func (r *FieldRow) Cursor() desktop.Cursor {
	if r.Slider != nil {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (r *FieldRow) ask() { r.send(workspace.AskField{Field: r.id}) }

// MouseIn implements desktop.Hoverable.
func (r *FieldRow) MouseIn(*desktop.MouseEvent) {
	if r.OnHover != nil {
		r.OnHover()
	}
}

// MouseMoved implements desktop.Hoverable.
func (*FieldRow) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (*FieldRow) MouseOut() {}

func (r *FieldRow) set(option workspace.Option) {
	r.send(workspace.SetField{Field: r.id, Value: option.ID})
}

func (r *FieldRow) slider() fyne.CanvasObject {
	r.Slider = NewSlider(r.keys, func(position float64, dragging bool) {
		r.send(workspace.MoveSlider{Field: r.id, Position: position, Dragging: dragging})
	})
	r.Slider.OnEnter = r.ask
	r.displayBody = func(field workspace.Field) {
		r.Slider.KeyStep = field.KeyStep
		r.Slider.Display(field.Position)
		if field.Text != r.value.text {
			r.value.SetText(field.Text)
			size := fyne.NewSize(r.Size().Width, r.label.Size().Height)
			headerLayout{r.value}.Layout([]fyne.CanvasObject{r.label, r.value}, size)
		}
	}
	return r.Slider
}

func (r *FieldRow) list() fyne.CanvasObject {
	var options []workspace.Option
	list := NewSelect(r.keys, nil, func(i int) { r.set(options[i]) })
	r.displayBody = func(field workspace.Field) {
		if !slices.Equal(field.Options, options) {
			options = field.Options
			list.Options = distinct(field.Labels())
		}
		if field.Chosen >= 0 {
			list.Display(list.Options[field.Chosen])
		} else {
			list.Display(field.Text)
		}
	}
	return list
}

// distinct pads repeated labels: two photos may share a name, and a list tells options apart by their text.
func distinct(labels []string) []string {
	taken := map[string]bool{}
	for i := range labels {
		for taken[labels[i]] {
			labels[i] += " "
		}
		taken[labels[i]] = true
	}
	return labels
}

func (r *FieldRow) tickBox(field workspace.Field) fyne.CanvasObject {
	const off, on = 0, 1
	box := &check{keys: r.keys}
	box.ExtendBaseWidget(box)
	box.Text = field.Label
	box.OnChanged = func(ticked bool) {
		if ticked {
			r.set(field.Options[on])
		} else {
			r.set(field.Options[off])
		}
	}
	r.displayBody = func(field workspace.Field) {
		ticked := field.Chosen == on
		if box.Checked != ticked {
			box.Checked = ticked
			box.Refresh()
		}
	}
	return box
}

// button serves values that the pointer or a file sets, and lets them be typed.
func (r *FieldRow) button() fyne.CanvasObject {
	text := NewText("", theme.ColorNameForeground, fyne.TextAlignCenter, 0.92)
	button := NewButton(r.keys, " ", nil, r.ask)
	button.Importance = widget.MediumImportance
	r.displayBody = func(field workspace.Field) { text.SetText(field.Text) }
	return container.NewStack(button, text)
}

// headerLayout gives a value the width it needs, and its label the rest.
type headerLayout struct{ value *Text }

func (h headerLayout) MinSize([]fyne.CanvasObject) fyne.Size { return h.value.MinSize() }

func (h headerLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	pad := theme.InnerPadding()
	width := h.value.Width() + 1
	objects[0].Move(fyne.NewPos(pad, 0))
	objects[0].Resize(fyne.NewSize(size.Width-width-2*pad, size.Height))
	objects[1].Move(fyne.NewPos(size.Width-width-pad/2, 0))
	objects[1].Resize(fyne.NewSize(width, size.Height))
}
