package workspace

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/lesson"
)

func init() { register(MoveSlider{}, SetField{}, ResetField{}, AskField{}) }

// FieldKind is the sort of control that shows a field.
type FieldKind string

// The kinds, and the intents that they send.
const (
	SliderField FieldKind = "slider" // MoveSlider, or AskField for a click on its value
	ListField   FieldKind = "list"   // SetField, with an option's ID
	SwitchField FieldKind = "switch" // SetField, with the ID of its option for off or for on
	ButtonField FieldKind = "button" // AskField
)

// Field is one parameter, as a control shows it.
type Field struct {
	// ID is unique in the course. A parameter that lessons share has one ID.
	ID    string
	Kind  FieldKind
	Label string
	Help  string
	// More puts the control under "More".
	More bool
	// Text is the value in words, with its unit.
	Text      string
	IsDefault bool
	// Position is a slider's, from 0 to 1, and KeyStep how far an arrow key moves it.
	Position float64
	KeyStep  float64
	// List holds the options of a list or a switch. Chosen is −1 if the value is not among them.
	List
}

// fields is the state of the controls, apart from their values.
type fields struct {
	ids map[*lesson.Param]string
}

func newFields(course lesson.Course) fields {
	ids := map[*lesson.Param]string{}
	for _, l := range course.Lessons() {
		for _, p := range l.Params {
			ids[p] = cmp.Or(ids[p], l.ID+"/"+p.Name)
		}
	}
	return fields{ids: ids}
}

// param returns the lesson's parameter for a field, or nil: a key can change the lesson during a drag.
func (w *Workspace) param(field string) *lesson.Param {
	for _, p := range w.lesson().Params {
		if w.fields.ids[p] == field {
			return p
		}
	}
	return nil
}

func (w *Workspace) fieldViews(params []*lesson.Param) []Field {
	views := make([]Field, len(params))
	for i, p := range params {
		views[i] = w.fieldView(p)
	}
	return views
}

func (w *Workspace) fieldView(p *lesson.Param) Field {
	settings := w.settings()
	value := settings.Get(p)
	field := Field{
		ID:        w.fields.ids[p],
		Label:     p.Label,
		Help:      p.Help,
		More:      p.More,
		IsDefault: value == settings.Without(p.Name).Get(p),
	}
	switch p.Kind() {
	case lesson.NumberKind, lesson.IntKind:
		newSlider(p, settings).describe(&field, value.Numbers[0])
	case lesson.ChoiceKind:
		field.offer(ListField, choiceOptions(p), value)
	case lesson.SwitchKind:
		field.offer(SwitchField, choiceOptions(p), value)
	case lesson.PhotoKind:
		field.offer(ListField, w.photoOptions(), value)
	default:
		field.Kind = ButtonField
		field.Text = buttonText(p, value)
	}
	return field
}

func (f *Field) offer(kind FieldKind, options []Option, value lesson.Value) {
	f.Kind = kind
	f.Options = options
	f.Chosen = slices.IndexFunc(options, func(option Option) bool { return option.ID == value.Text })
	f.Text = filepath.Base(value.Text)
	if f.Chosen >= 0 {
		f.Text = options[f.Chosen].Label
	}
}

func choiceOptions(p *lesson.Param) (options []Option) {
	for _, choice := range p.Choices() {
		options = append(options, Option{ID: choice.Name, Label: choice.Text})
	}
	return options
}

// buttonText spells a value that the pointer or a file sets.
func buttonText(p *lesson.Param, value lesson.Value) string {
	switch {
	case p.Kind() == lesson.FileKind:
		return filepath.Base(cmp.Or(value.Text, "Choose a CSV file…"))
	case p.Kind() == lesson.RangeKind && value.Numbers[0] == value.Numbers[1]:
		return "none"
	}
	numbers := strings.ReplaceAll(p.Format(value), ",", ", ")
	return strings.TrimSpace(numbers + " " + p.Unit)
}

// MoveSlider puts a slider at a position from 0 to 1. A drag ends with one that is not Dragging.
type MoveSlider struct {
	Field    string
	Position float64
	Dragging bool
}

func (i MoveSlider) apply(w *Workspace) {
	p := w.param(i.Field)
	if p == nil || !p.Scalar() {
		return
	}
	value := newSlider(p, w.settings()).value(i.Position)
	w.set(p, value, i.Dragging)
}

// SetField gives a field a value, spelled as --set takes it.
type SetField struct {
	Field string
	Value string
}

func (i SetField) apply(w *Workspace) {
	if c, found := w.comparisonControl(i.Field); found {
		w.setControl(c, i.Value)
		return
	}
	p := w.param(i.Field)
	if p == nil {
		return
	}
	value, err := p.Parse(i.Value)
	if w.report(err) {
		w.set(p, value, false)
	}
}

// ResetField gives a field its default.
type ResetField struct{ Field string }

func (i ResetField) apply(w *Workspace) {
	if c, found := w.comparisonControl(i.Field); found {
		w.setControl(c, c.initial)
		return
	}
	p := w.param(i.Field)
	if p != nil {
		w.reset(p, false)
	}
}

// AskField asks the user to type a field's value, or to choose its file.
type AskField struct{ Field string }

func (i AskField) apply(w *Workspace) {
	if c, found := w.comparisonControl(i.Field); found {
		w.askControl(c)
		return
	}
	p := w.param(i.Field)
	if p == nil {
		return
	}
	if p.Kind() == lesson.FileKind {
		w.askForOverlay()
		return
	}
	question := Question{
		Kind:    TextEntry,
		Title:   p.Label,
		Text:    p.Domain(),
		Initial: p.Format(w.settings().Get(p)),
	}
	parse := p.Parse
	if p.Scalar() {
		s := newSlider(p, w.settings())
		question.Text = s.domain()
		question.Initial = s.typed(w.settings().Get(p).Numbers[0])
		parse = s.parse
	}
	check := func(text string) error {
		_, err := parse(text)
		return err
	}
	w.askChecked(question, check, func(text string) {
		value, _ := parse(text) // It has been checked.
		SetField{Field: i.Field, Value: p.Format(value)}.apply(w)
	})
}
