package workspace

import (
	"slices"
	"strconv"
)

// control is one of the comparison's fields, with what it does.
type control struct {
	Field
	// initial is the text that resets it.
	initial string
	// set takes the ID of one of its options, or a text that check has passed.
	set func(text string)
	// check is nil unless it is typed.
	check func(text string) error
}

const controlPrefix = "comparison/"

// listControl offers some labels, and tells choose the place of the one that is chosen.
func listControl(id, label, help string, labels []string, chosen, initial int, choose func(int)) control {
	c := control{initial: strconv.Itoa(initial)}
	c.Field = Field{
		ID:        controlPrefix + id,
		Kind:      ListField,
		Label:     label,
		Help:      help,
		Text:      labels[chosen],
		IsDefault: chosen == initial,
	}
	for i, option := range labels {
		c.add(strconv.Itoa(i), option, i == chosen)
	}
	c.set = func(text string) {
		at := slices.IndexFunc(c.Options, func(option Option) bool { return option.ID == text })
		if at >= 0 && at != chosen {
			choose(at)
		}
	}
	return c
}

// place is that of yes or no, in a list that has no first.
func place(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func switchControl(id, label, help string, on, initial bool, set func(on bool)) control {
	c := listControl(id, label, help, []string{"Off", "On"}, place(on), place(initial), func(i int) { set(i == 1) })
	c.Kind = SwitchField
	return c
}

// comparisonControl returns the control for a field, if it is the comparison's.
func (w *Workspace) comparisonControl(field string) (control, bool) {
	if w.comparison != nil {
		for _, c := range w.comparison.controls {
			if c.ID == field {
				return c, true
			}
		}
	}
	return control{}, false
}

func (w *Workspace) setControl(c control, text string) {
	if c.check == nil || w.report(c.check(text)) {
		c.set(text)
	}
}

func (w *Workspace) askControl(c control) {
	if c.check == nil {
		return
	}
	question := Question{Kind: TextEntry, Over: OnComparison, Title: c.Label, Text: c.Help, Initial: c.Text}
	w.askChecked(question, c.check, func(text string) { SetField{Field: c.ID, Value: text}.apply(w) })
}
