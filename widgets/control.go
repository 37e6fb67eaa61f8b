package widgets

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/lesson"
)

// Editor is what a Control changes.
type Editor interface {
	Set(p *lesson.Param, v lesson.Value, dragging bool)
	Reset(p *lesson.Param)
	// Ask opens a dialog for a value that has no control of its own.
	Ask(p *lesson.Param)
	// Photos lists what a photo parameter can name.
	Photos() []lesson.Input
	// Explain shows a parameter's help.
	Explain(p *lesson.Param)
}

// Control shows one parameter: its label, value and unit, a way to change it,
// and a button that resets it.
type Control struct {
	widget.BaseWidget
	Param *lesson.Param
	// Slider is nil unless the parameter is a number.
	Slider *Slider

	editor  Editor
	content fyne.CanvasObject
	label   *Text
	value   *Text
	reset   *Button
	display func(lesson.Value)
	// top is the slider's upper end: the parameter's maximum, or its cap.
	top float64
}

// NewControl returns the control for a parameter. Call Display before showing it.
func NewControl(keys Keys, p *lesson.Param, editor Editor) *Control {
	c := &Control{
		Param:  p,
		editor: editor,
		top:    p.Max,
		label:  NewText(p.Label, theme.ColorNameForeground, fyne.TextAlignLeading, 1),
		value:  NewText("", theme.ColorNamePrimary, fyne.TextAlignTrailing, 1),
		reset:  NewButton(keys, "", theme.ContentUndoIcon(), func() { editor.Reset(p) }),
	}
	var body fyne.CanvasObject
	switch p.Kind() {
	case lesson.NumberKind, lesson.IntKind:
		body = c.slider(keys)
	case lesson.ChoiceKind:
		body = c.list(keys, p.Choices())
	case lesson.PhotoKind:
		var photos []lesson.Label
		for _, in := range editor.Photos() {
			photos = append(photos, lesson.Label{Name: lesson.Words([]lesson.Input{in})[0], Text: in.Name()})
		}
		body = c.list(keys, photos)
	case lesson.SwitchKind:
		body = c.tickBox(keys)
	default:
		body = c.button(keys)
	}
	c.content = container.NewBorder(nil, nil, nil, c.reset, body)
	if p.Kind() != lesson.SwitchKind {
		c.content = container.NewBorder(
			container.New(headerLayout{c.value}, c.label, c.value), nil, nil, nil, c.content,
		)
	}
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *Control) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

// Display shows the parameter's value in the settings.
func (c *Control) Display(settings lesson.Settings) {
	p, v := c.Param, settings.Get(c.Param)
	if p.Cap != nil {
		c.top = min(p.Max, p.Cap(settings))
	}
	c.display(v)
	isDefault := v == settings.Without(p.Name).Get(p)
	if isDefault && !c.reset.Disabled() {
		c.reset.Disable()
	} else if !isDefault && c.reset.Disabled() {
		c.reset.Enable()
	}
}

// MouseIn implements desktop.Hoverable.
func (c *Control) MouseIn(*desktop.MouseEvent) { c.editor.Explain(c.Param) }

// MouseMoved implements desktop.Hoverable.
func (*Control) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (*Control) MouseOut() {}

func (c *Control) slider(keys Keys) fyne.CanvasObject {
	p := c.Param
	warp, unwarp := func(v float64) float64 { return v }, func(v float64) float64 { return v }
	if p.Log {
		warp, unwarp = math.Log, math.Exp
	}
	span := func() float64 { return max(warp(c.top)-warp(p.Min), 1e-12) }
	c.Slider = NewSlider(keys, func(position float64, dragging bool) {
		v := p.Nearest(unwarp(warp(p.Min) + position*span()))
		if dragging && p.OnRelease {
			c.display(v)
		} else {
			c.editor.Set(p, v, dragging)
		}
	})
	c.display = func(v lesson.Value) {
		n := v.Numbers[0]
		if p.Kind() == lesson.IntKind {
			// A key moves a whole number by at least one.
			c.Slider.KeyStep = (warp(n+1) - warp(n)) / span()
			if p.Max-p.Min > 600 || p.Log {
				c.Slider.KeyStep = max(c.Slider.KeyStep, 0.02)
			}
		}
		c.Slider.Display((warp(n) - warp(p.Min)) / span())
		if n == p.Min && p.MinLabel != "" {
			c.value.SetText(p.MinLabel)
		} else {
			c.value.SetText(withUnit(n, p.Unit))
		}
		header := headerLayout{c.value}
		header.Layout([]fyne.CanvasObject{c.label, c.value}, fyne.NewSize(c.Size().Width, c.label.Size().Height))
	}
	return c.Slider
}

var pluralUnit = regexp.MustCompile(`([a-z]{3})s($|/)`)

func withUnit(n float64, unit string) string {
	switch {
	case strings.HasPrefix(unit, "of "):
		n, unit = 100*n, "% "+unit
	case unit == "degrees":
		unit = "°"
	case n == 1:
		unit = pluralUnit.ReplaceAllString(" "+unit, "$1$2")
	default:
		unit = " " + unit
	}
	text := strconv.FormatFloat(n, 'g', 4, 64)
	if math.Abs(n) >= 1000 {
		text = fmt.Sprintf("%.0f", n)
	}
	return strings.TrimSpace(strings.Replace(text, "-", "−", 1) + unit)
}

func (c *Control) list(keys Keys, options []lesson.Label) fyne.CanvasObject {
	texts := make([]string, len(options))
	for i, option := range options {
		// Two photos may share a name, and the list tells options apart by their text.
		for texts[i] = option.Text; slices.Contains(texts[:i], texts[i]); {
			texts[i] += " "
		}
	}
	list := NewSelect(keys, texts, func(i int) { c.editor.Set(c.Param, lesson.Value{Text: options[i].Name}, false) })
	c.display = func(v lesson.Value) {
		if i := slices.IndexFunc(options, func(option lesson.Label) bool { return option.Name == v.Text }); i >= 0 {
			list.Display(texts[i])
		} else {
			list.Display(filepath.Base(v.Text))
		}
	}
	return list
}

func (c *Control) tickBox(keys Keys) fyne.CanvasObject {
	off, on := lesson.Value{Text: c.Param.Choices()[0].Name}, lesson.Value{Text: c.Param.Choices()[1].Name}
	box := &check{keys: keys}
	box.ExtendBaseWidget(box)
	box.Text = c.Param.Label
	box.OnChanged = func(ticked bool) {
		c.editor.Set(c.Param, map[bool]lesson.Value{false: off, true: on}[ticked], false)
	}
	c.display = func(v lesson.Value) {
		if box.Checked != (v == on) {
			box.Checked = v == on
			box.Refresh()
		}
	}
	return box
}

// button serves values that the pointer or a file sets, and lets them be typed.
func (c *Control) button(keys Keys) fyne.CanvasObject {
	p := c.Param
	text := NewText("", theme.ColorNameForeground, fyne.TextAlignCenter, 0.92)
	button := NewButton(keys, "", nil, func() { c.editor.Ask(p) })
	button.Importance, button.Text = widget.MediumImportance, " "
	c.display = func(v lesson.Value) {
		switch {
		case p.Kind() == lesson.FileKind:
			text.SetText(filepath.Base(cmp.Or(v.Text, "Choose a CSV file…")))
		case p.Kind() == lesson.RangeKind && v.Numbers[0] == v.Numbers[1]:
			text.SetText("none")
		default:
			text.SetText(strings.TrimSpace(strings.ReplaceAll(p.Format(v), ",", ", ") + " " + p.Unit))
		}
	}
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
