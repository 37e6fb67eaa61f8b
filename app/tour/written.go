package tour

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// lineError is a problem with a line of a tour's file.
type lineError struct {
	line  int
	cause error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.cause) }

func (e lineError) Unwrap() error { return e.cause }

// Cause returns a problem without its line.
func Cause(problem error) error {
	if located, ok := errors.AsType[lineError](problem); ok {
		return located.cause
	}
	return problem
}

// written is what a table's file said beyond its fields. Saving keeps it, so
// nothing is dropped, not even what this version cannot use.
type written struct {
	comments []string
	// unused holds the keys that are unknown or of the wrong kind, and unread why.
	unused table
	unread map[string]error
	// mistakes lists those causes in the order of the keys.
	mistakes []error
	place    *place
}

func (w *written) asWritten() *written { return w }

// read fills the fields from a table.
func (w *written) read(given table, at *place, fields []field) {
	*w = written{comments: at.comments, unused: table{}, unread: map[string]error{}, place: at}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		known := slices.IndexFunc(fields, func(f field) bool { return f.key == key })
		var err error
		if known < 0 {
			err = unknownKey(fields)
		} else {
			err = fields[known].value.read(given[key], at.key(key))
		}
		if err != nil {
			w.unused[key] = given[key]
			w.unread[key] = w.at(fmt.Errorf("%s %w", key, err), key)
		}
	}
	w.listMistakes()
}

func (w *written) listMistakes() {
	w.mistakes = nil
	for _, key := range slices.Sorted(maps.Keys(w.unread)) {
		w.mistakes = append(w.mistakes, w.unread[key])
	}
}

func unknownKey(fields []field) error {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	return fmt.Errorf("is not a key here, and has no effect; the keys are %s", strings.Join(keys, ", "))
}

// without forgets some keys, which have been given new values.
func (w written) without(keys ...string) written {
	w.unused = maps.Clone(w.unused)
	w.unread = maps.Clone(w.unread)
	for _, key := range keys {
		delete(w.unused, key)
		delete(w.unread, key)
	}
	w.listMistakes()
	return w
}

// misread returns why one of some keys could not be read, or nil.
func (w written) misread(keys ...string) error {
	for _, key := range keys {
		if err := w.unread[key]; err != nil {
			return err
		}
	}
	return nil
}

// at gives an error the line of a key, if the table came from a file.
func (w written) at(err error, path ...string) error {
	at := w.place
	if at == nil {
		return err
	}
	for _, key := range path {
		at = at.key(key)
	}
	return lineError{line: at.line, cause: err}
}

// write writes the fields. A key that could not be read stays as it was given, until it is set.
func (w written) write(to *page, fields []field) {
	for _, f := range fields {
		_, kept := w.unused[f.key]
		if !kept || f.key != keySeed {
			f.value.write(to, f.key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(w.unused)) {
		if !to.keys[key] {
			to.line(key, w.unused[key])
		}
	}
}

// page is a table being written. TOML wants its own lines before those of its sections.
type page struct {
	// path is the table's name and a dot, or "" at the top.
	path     string
	text     bytes.Buffer
	keys     map[string]bool
	sections []*page
	err      error
}

func newPage(path string, comments []string) *page {
	p := &page{path: path, keys: map[string]bool{}}
	for _, comment := range comments {
		p.text.WriteString(comment + "\n")
	}
	return p
}

// line writes a key. Tables in its value stay inline, where headings would repeat every name above them.
func (p *page) line(key string, value any) {
	p.keys[key] = true
	err := toml.NewEncoder(&p.text).SetTablesInline(true).Encode(table{key: value})
	p.err = errors.Join(p.err, err)
}

// section starts a table below this one. heading is a format for its full name.
func (p *page) section(heading, key string, comments []string) *page {
	p.keys[key] = true
	section := newPage(p.path+key+".", comments)
	fmt.Fprintf(&section.text, heading+"\n", p.path+key)
	p.sections = append(p.sections, section)
	return section
}

func (p *page) appendTo(file []byte) ([]byte, error) {
	file = append(file, p.text.Bytes()...)
	err := p.err
	for _, section := range p.sections {
		if err == nil {
			file, err = section.appendTo(append(file, '\n'))
		}
	}
	return file, err
}
