package tour

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"peel/app/lesson"
)

// table is a TOML table, as the library reads it.
type table = map[string]any

// field joins a key of the format to the variable that holds its value.
type field struct {
	key   string
	value binding
}

// binding converts between one kind of TOML value and a variable.
type binding interface {
	// read fails with the end of a sentence that starts with the key.
	read(raw any, at *place) error
	// write writes nothing for a value that means the same as none.
	write(to *page, key string)
}

// text is a string.
type text struct{ into *string }

func (t text) read(raw any, _ *place) error {
	value, ok := raw.(string)
	if !ok {
		return errors.New(`must be text, in "quotes"`)
	}
	*t.into = value
	return nil
}

func (t text) write(to *page, key string) {
	if *t.into != "" {
		to.line(key, *t.into)
	}
}

// texts is a list of strings, or one string.
type texts struct{ into *[]string }

func (t texts) read(raw any, _ *place) error {
	items, isList := raw.([]any)
	if !isList {
		items = []any{raw}
	}
	var list []string
	for _, item := range items {
		value, ok := item.(string)
		if !ok {
			return errors.New(`must be a list of texts, each in "quotes"`)
		}
		list = append(list, value)
	}
	*t.into = list
	return nil
}

func (t texts) write(to *page, key string) {
	if len(*t.into) > 0 {
		to.line(key, *t.into)
	}
}

// whole is a number from 0 up.
type whole[T int | uint64] struct{ into *T }

func (w whole[T]) read(raw any, _ *place) error {
	spelled, _ := spell(raw)
	value, err := strconv.ParseUint(spelled, 10, 64)
	if err != nil || T(value) < 0 {
		return errors.New("must be a whole number from 0 up")
	}
	*w.into = T(value)
	return nil
}

func (w whole[T]) write(to *page, key string) {
	if *w.into != 0 {
		to.line(key, natural(fmt.Sprint(*w.into)))
	}
}

// flag is true or false.
type flag struct{ into *bool }

func (f flag) read(raw any, _ *place) error {
	value, ok := raw.(bool)
	if !ok {
		return errors.New("must be true or false")
	}
	*f.into = value
	return nil
}

func (f flag) write(to *page, key string) {
	if *f.into {
		to.line(key, true)
	}
}

// amount is a number above 0.
type amount struct {
	into *float64
	most float64
}

func (a amount) read(raw any, _ *place) error {
	spelled, _ := spell(raw)
	value, err := strconv.ParseFloat(spelled, 64)
	inRange := value > 0 && value <= a.most
	if err != nil || !inRange {
		return fmt.Errorf("must be a number above 0, up to %g", a.most)
	}
	*a.into = value
	return nil
}

func (a amount) write(to *page, key string) {
	if *a.into != 0 {
		to.line(key, *a.into)
	}
}

// seed is a whole number that is written for every view, since none does not mean 0.
type seed struct{ into *uint64 }

func (s seed) read(raw any, at *place) error { return whole[uint64](s).read(raw, at) }

func (s seed) write(to *page, key string) {
	isSlide := to.path == keyStep+"." && !to.keys[keyLesson]
	if !isSlide || *s.into != lesson.DefaultSeed {
		to.line(key, natural(strconv.FormatUint(*s.into, 10)))
	}
}

// values is a table of parameters, spelled as --set takes them.
type values struct{ into *map[string]string }

func (v values) read(raw any, _ *place) error {
	given, ok := raw.(table)
	if !ok {
		return errors.New("must be a table of names and values")
	}
	read := map[string]string{}
	for name, value := range given {
		if read[name], ok = spell(value); !ok {
			return fmt.Errorf("must give %s a number, a text or a list of numbers", name)
		}
	}
	*v.into = read
	return nil
}

func (v values) write(to *page, key string) {
	if len(*v.into) == 0 {
		return
	}
	section := to.section("[%s]", key, nil)
	for _, name := range slices.Sorted(maps.Keys(*v.into)) {
		section.line(name, natural((*v.into)[name]))
	}
}

// spell writes a TOML value as --set takes it, if it can be.
func spell(raw any) (spelled string, ok bool) {
	switch value := raw.(type) {
	case string, int64, bool:
		return fmt.Sprint(value), true
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64), true
	case []any:
		parts := make([]string, len(value))
		for i, part := range value {
			if parts[i], ok = spell(part); !ok {
				return "", false
			}
		}
		return strings.Join(parts, ","), true
	}
	return "", false
}

// natural is the inverse of spell: a number, if that is spelled the same, or else the text.
func natural(spelled string) any {
	integer, err := strconv.ParseInt(spelled, 10, 64)
	if err == nil && strconv.FormatInt(integer, 10) == spelled {
		return integer
	}
	number, err := strconv.ParseFloat(spelled, 64)
	if err == nil && math.Abs(number) < 1e15 && strconv.FormatFloat(number, 'f', -1, 64) == spelled {
		return number
	}
	return spelled
}

// subtable is a table that may be left out, such as [step.pin].
type subtable[T any] struct {
	into    **T
	blank   func() T
	fields  func(*T) []field
	written func(*T) *written
}

func (s subtable[T]) read(raw any, at *place) error {
	given, ok := raw.(table)
	if !ok {
		return errors.New("must be a table")
	}
	item := s.blank()
	s.written(&item).read(given, at, s.fields(&item))
	*s.into = &item
	return nil
}

func (s subtable[T]) write(to *page, key string) {
	item := *s.into
	if item != nil {
		s.written(item).write(to.section("[%s]", key, nil), s.fields(item))
	}
}

// tables is a list of tables, such as [[step]].
type tables[T any] struct {
	into    *[]T
	blank   func() T
	fields  func(*T) []field
	written func(*T) *written
}

func (t tables[T]) read(raw any, at *place) error {
	given, ok := raw.([]any)
	notTable := func(item any) bool { _, isTable := item.(table); return !isTable }
	if !ok || slices.ContainsFunc(given, notTable) {
		return errors.New("must be a list of tables, each under a heading in [[double brackets]]")
	}
	items := make([]T, len(given))
	for i := range items {
		items[i] = t.blank()
		t.written(&items[i]).read(given[i].(table), at.item(i), t.fields(&items[i]))
	}
	*t.into = items
	return nil
}

func (t tables[T]) write(to *page, key string) {
	for _, item := range *t.into {
		source := t.written(&item)
		source.write(to.section("[[%s]]", key, source.comments), t.fields(&item))
	}
}
