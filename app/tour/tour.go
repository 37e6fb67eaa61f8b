// Package tour reads, edits and writes .peel files: lists of saved views, in TOML.
//
// Each table of the format is a struct with a fields method, which lists its keys.
// Reading, writing and the errors with their lines all follow from that list.
package tour

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/lesson"
	"peel/assets"
)

// Version is the format that this Peel writes.
const Version = 2

// Extension ends the name of a tour's file.
const Extension = ".peel"

// The limits of a tour, far above real use.
const (
	MostBytes = 64 << 20
	MostSteps = 5000
	mostKeys  = 250_000
	mostDepth = 16
	// The TOML library takes time with the square of a table's keys, and memory for every mark of punctuation.
	mostKeysInTable = 1000
	mostMarks       = 2_000_000
)

// ErrTooManySteps refuses a tour that has more than MostSteps.
var ErrTooManySteps = fmt.Errorf("a tour can have at most %d steps", MostSteps)

// Tour is a list of steps. The zero Tour is empty and ready to use. Tours share
// their steps' lists, tables and pins, so those are replaced, never written to.
type Tour struct {
	Steps []Step
	// Student is the name of whoever answers the steps' questions.
	Student string

	version uint64
	written
}

const (
	keyVersion = "version"
	keyStep    = "step"
)

func (t *Tour) fields() []field {
	return []field{
		{keyVersion, whole[uint64]{&t.version}},
		{"student", text{&t.Student}},
		{keyStep, tables[Step]{&t.Steps, blankStep, (*Step).fields, (*Step).asWritten}},
	}
}

// IsFile reports whether a path names a tour.
func IsFile(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// Builtin returns the tour of the whole lecture.
func Builtin() (t Tour, err error) {
	err = t.parse(assets.Tour)
	return t, err
}

// Problems says what cannot be used as it is written, and why. CheckFigures finds the rest.
func (t Tour) Problems(course lesson.Course) (problems []error) {
	if t.version > Version {
		const newer = "the tour has format version %d, and this Peel knows version %d: its steps may need a newer Peel"
		problems = append(problems, fmt.Errorf(newer, t.version, Version))
	}
	problems = append(problems, t.mistakes...)
	for i, step := range t.Steps {
		for _, problem := range step.Problems(course) {
			problems = append(problems, InStep(i, problem))
		}
	}
	return problems
}

// InStep puts a step's number, and any line, before its problem. The index counts from 0.
func InStep(index int, problem error) error {
	if located, ok := errors.AsType[lineError](problem); ok {
		return fmt.Errorf("line %d, step %d: %w", located.line, index+1, located.cause)
	}
	return fmt.Errorf("step %d: %w", index+1, problem)
}

// Files lists the files that the tour names, each once.
func (t Tour) Files(course lesson.Course) (files []string) {
	seen := map[string]bool{}
	t.withFiles(course, func(file string) string {
		if !seen[file] {
			seen[file] = true
			files = append(files, file)
		}
		return file
	})
	return files
}

// withFiles returns the tour with every file that it names converted.
func (t Tour) withFiles(course lesson.Course, convert func(string) string) Tour {
	t.Steps = slices.Clone(t.Steps)
	for i, step := range t.Steps {
		t.Steps[i] = step.withFiles(course, convert)
	}
	return t
}
