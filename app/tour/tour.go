// Package tour reads and writes .peel files: lists of saved views, in TOML.
package tour

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"peel/app/export"
	"peel/app/lesson"
	"peel/assets"
)

// Version is the format that this Peel writes.
const Version = 1

// Extension ends the name of a tour's file.
const Extension = ".peel"

const (
	keyVersion = "version"
	keyStep    = "step"
)

// Tour is a list of steps. The zero Tour is empty and ready to use.
type Tour struct {
	Steps []Step
	// head holds the keys outside the steps, and comments those above the first key.
	head     table
	comments []string
}

// IsFile reports whether a path names a tour.
func IsFile(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// Builtin returns the tour of the whole lecture.
func Builtin() (Tour, error) { return parse(assets.Tour) }

// Open reads a tour. It fails only if the file cannot be read as a list of
// steps; Problems reports the steps that cannot be shown.
func Open(path string, course lesson.Course) (Tour, error) {
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return Tour{}, err
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return Tour{}, err
	}
	t, err := parse(content)
	if err != nil {
		return Tour{}, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	for i, step := range t.Steps {
		t.Steps[i] = step.withPaths(course, func(name string) string { return resolve(dir, name) })
	}
	return t, nil
}

func parse(content []byte) (t Tour, err error) {
	if content, _, err = transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), content); err != nil {
		return t, err
	}
	if err := toml.Unmarshal(content, &t.head); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := syntax.Position()
			return t, fmt.Errorf(
				"line %d: %w (a tour is UTF-8 TOML; put paths with backslashes in 'single quotes')", line, err,
			)
		}
		return t, err
	}
	if version, ok := t.head[keyVersion].(int64); !ok || version < 1 {
		return t, fmt.Errorf("it is not a tour: it must begin with %s = %d", keyVersion, Version)
	}
	steps, isList := t.head[keyStep].([]any)
	for _, step := range steps {
		fields, isTable := step.(table)
		isList = isList && isTable
		t.Steps = append(t.Steps, Step{table: fields})
	}
	if !isList && t.head[keyStep] != nil {
		return t, fmt.Errorf("each step must begin with [[%s]]", keyStep)
	}
	delete(t.head, keyStep)
	t.keepComments(content)
	return t, nil
}

// keepComments gives each comment to the step that holds the line after it.
func (t *Tour) keepComments(content []byte) {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(content)
	owner, next := &t.comments, 0
	var waiting []string
	var collect func(*unstable.Node)
	collect = func(node *unstable.Node) {
		for ; node.Valid(); node = node.Next() {
			if node.Kind == unstable.Comment {
				waiting = append(waiting, strings.TrimSpace(string(node.Data)))
			}
			child := node.Child()
			if child != nil {
				collect(child)
			}
		}
	}
	for parser.NextExpression() {
		node := parser.Expression()
		collect(node)
		if node.Kind == unstable.ArrayTable && next < len(t.Steps) {
			key := node.Key()
			if key.Next() && string(key.Node().Data) == keyStep && key.IsLast() {
				owner, next = &t.Steps[next].comments, next+1
			}
		}
		if node.Kind != unstable.Comment {
			*owner, waiting = append(*owner, waiting...), nil
		}
	}
	*owner = append(*owner, waiting...)
}

// Problems says which steps cannot be shown as written, and why.
func (t Tour) Problems(course lesson.Course) (problems []error) {
	version, _ := t.head[keyVersion].(int64)
	if version > Version {
		problems = append(
			problems,
			fmt.Errorf(
				"the tour has format version %d, and this Peel knows version %d: its steps may need a newer Peel",
				version,
				Version,
			),
		)
	}
	for i, step := range t.Steps {
		if _, err := step.Request(course); err != nil {
			problems = append(problems, fmt.Errorf("step %d: %w", i+1, err))
		}
		keys := step.unknownKeys()
		if len(keys) > 0 {
			problems = append(
				problems,
				fmt.Errorf("step %d: %s is not a key of a step, and has no effect", i+1, strings.Join(keys, ", ")),
			)
		}
	}
	return problems
}

// Save writes the tour whole or not at all, naming its photos relative to path.
func (t Tour) Save(path string, course lesson.Course, guard export.Guard) error {
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	for _, step := range t.Steps {
		step.withPaths(course, func(file string) string {
			guard = append(slices.Clip(guard), file)
			return file
		})
	}
	return guard.Save(path, func(w io.Writer) error {
		var text bytes.Buffer
		write := func(comments []string, fields table) error {
			for _, comment := range comments {
				text.WriteString(comment + "\n")
			}
			return toml.NewEncoder(&text).Encode(fields)
		}
		head := table{keyVersion: Version}
		maps.Copy(head, t.head)
		err := write(t.comments, head)
		for _, step := range t.Steps {
			text.WriteString("\n")
			step = step.withPaths(course, func(file string) string { return relative(dir, file) })
			err = errors.Join(err, write(step.comments, table{keyStep: []table{step.table}}))
		}
		if err == nil {
			_, err = text.WriteTo(w)
		}
		return err
	})
}
