package tour

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"peel/app/input"
	"peel/app/lesson"
)

// table is a TOML table as it was read. Steps keep theirs, so that saving drops
// nothing, not even what this version cannot use.
type table = map[string]any

// The keys of a step.
const (
	keyLesson   = "lesson"
	keyCaption  = "caption"
	keyPredict  = "predict"
	keyPhotos   = "photos"
	keySeed     = "seed"
	keyValues   = "values"
	keyControls = "controls"
	keyFigures  = "figures"
)

var stepKeys = []string{keyLesson, keyCaption, keyPredict, keyPhotos, keySeed, keyValues, keyControls, keyFigures}

// Step is one saved view. Its files are named by absolute paths until it is saved.
type Step struct {
	table    table
	comments []string
}

// NewStep records a view. It stores every value that the page uses, so that the
// step does not depend on defaults.
func NewStep(r lesson.Request, caption string) Step {
	page, values := r.Lesson.Page(r.Settings), table{}
	for _, p := range r.Lesson.Params {
		_, set := r.Settings[p.Name]
		switch v := r.Settings.Get(p); {
		case !set && p.Name != lesson.PageParam && !slices.Contains(r.Lesson.PageParams(page), p), p.Format(v) == "":
		case p.Kind() == lesson.IntKind:
			values[p.Name] = int64(v.Numbers[0])
		case p.Scalar():
			values[p.Name] = v.Numbers[0]
		default:
			values[p.Name] = p.Format(v)
		}
	}
	s := Step{table: table{keyLesson: r.Lesson.ID, keyCaption: caption, keySeed: int64(r.Seed), keyValues: values}}
	words := lesson.Words(r.Used())
	if len(words) > 0 {
		s.table[keyPhotos] = words
	}
	return s
}

func (s Step) text(key string) string {
	text, _ := s.table[key].(string)
	return text
}

// list reads a list of texts, or one text.
func (s Step) list(key string) (texts []string) {
	switch list := s.table[key].(type) {
	case nil:
	case []string:
		return list
	case []any:
		for _, item := range list {
			texts = append(texts, fmt.Sprint(item))
		}
	default:
		return []string{fmt.Sprint(list)}
	}
	return texts
}

// Lesson returns the ID of the step's lesson.
func (s Step) Lesson() string { return s.text(keyLesson) }

// Caption returns the words shown with the step.
func (s Step) Caption() string { return s.text(keyCaption) }

// Predict returns the question to put to the class before the step is shown, or "".
func (s Step) Predict() string { return s.text(keyPredict) }

// Controls names the parameters to offer while presenting.
func (s Step) Controls() []string { return s.list(keyControls) }

// Figures names the figures to present. None means all.
func (s Step) Figures() []string { return s.list(keyFigures) }

// WithCaption returns the step with another caption.
func (s Step) WithCaption(caption string) Step {
	s.table = maps.Clone(s.table)
	s.table[keyCaption] = caption
	return s
}

// spell writes a TOML value as --set takes it.
func spell(value any) string {
	switch v := value.(type) {
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case []any:
		parts := make([]string, len(v))
		for i, part := range v {
			parts[i] = spell(part)
		}
		return strings.Join(parts, ",")
	}
	return fmt.Sprint(value)
}

// Request returns the step's view. A step without photos has no inputs, and is
// shown on whatever is selected.
func (s Step) Request(course lesson.Course) (r lesson.Request, err error) {
	if r.Lesson, err = course.Find(s.Lesson()); err != nil {
		return r, fmt.Errorf("there is no lesson %q", s.Lesson())
	}
	r.Seed = lesson.DefaultSeed
	if seed, given := s.table[keySeed]; given {
		if r.Seed, err = strconv.ParseUint(spell(seed), 10, 64); err != nil {
			return r, fmt.Errorf("seed must be a whole number from 0 up, not %v", seed)
		}
	}
	values, isTable := s.table[keyValues].(table)
	if !isTable && s.table[keyValues] != nil {
		return r, errors.New("values must be a table of names and values")
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if r.Settings, err = r.Lesson.Set(r.Settings, name, spell(values[name])); err != nil {
			return r, err
		}
	}
	for _, name := range s.Controls() {
		if _, err := r.Lesson.Param(name); err != nil {
			return r, err
		}
	}
	if r.Inputs, err = lesson.ParseInputs(s.list(keyPhotos)); err != nil {
		return r, err
	}
	for _, file := range r.Files() {
		if !isPath(file) {
			continue
		}
		if info, err := os.Stat(file); err != nil {
			return r, fmt.Errorf("%s is missing", file)
		} else if info.IsDir() {
			return r, fmt.Errorf("%s is a folder; name its photos one by one", file)
		}
	}
	return r, nil
}

func (s Step) unknownKeys() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.table)), func(key string) bool {
		return slices.Contains(stepKeys, key)
	})
}

func isPath(word string) bool {
	return word != "" && !input.Ref(word).Builtin() && !lesson.IsControl(word)
}

// withPaths returns the step with every file that it names converted.
func (s Step) withPaths(course lesson.Course, convert func(string) string) Step {
	converted := func(word string) string {
		if isPath(word) {
			return convert(word)
		}
		return word
	}
	s.table = maps.Clone(s.table)
	words := slices.Clone(s.list(keyPhotos))
	if words != nil {
		for i, word := range words {
			words[i] = converted(word)
		}
		s.table[keyPhotos] = words
	}
	values, isTable := s.table[keyValues].(table)
	l, err := course.Find(s.Lesson())
	if err == nil && isTable {
		values = maps.Clone(values)
		for _, p := range l.Params {
			if word, isText := values[p.Name].(string); isText && p.NamesFile() {
				values[p.Name] = converted(word)
			}
		}
		s.table[keyValues] = values
	}
	return s
}

// resolve finds a file named in a tour that lies in dir. Windows users type backslashes.
func resolve(dir, name string) string {
	join := func(name string) string {
		onDrive := len(name) > 2 && name[1] == ':' && (name[2] == '/' || name[2] == '\\')
		if onDrive || filepath.IsAbs(name) {
			return name
		}
		return filepath.Join(dir, name)
	}
	if _, err := os.Stat(join(name)); err == nil {
		return join(name)
	}
	return join(strings.ReplaceAll(name, `\`, "/"))
}

// relative names a file from a tour in dir. One on another drive keeps its full path.
func relative(dir, path string) string {
	if name, err := filepath.Rel(dir, path); err == nil {
		path = name
		if !isPath(path) {
			path = "./" + path
		}
	}
	return filepath.ToSlash(path)
}
