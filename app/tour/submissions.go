package tour

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"peel/app/export"
	"peel/app/input"
	"peel/app/lesson"
)

// PDFExtension ends the name of a printed tour.
const PDFExtension = ".pdf"

// The limits of a submission's tour. They are lower than any tour's, since a class is read at once.
const (
	mostSubmissionBytes = 8 << 20
	mostLetters         = 100_000
)

// Submission is a worksheet that a student has handed in: a tour, an archive of one, or its PDF.
type Submission struct {
	File string
	// Name is the file's path below the folder that was opened.
	Name string
	Tour Tour
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// MayBeSubmission reports whether a file has the name of a kind that can be handed in.
func MayBeSubmission(path string) bool {
	return slices.Contains([]string{Extension, ArchiveExtension, PDFExtension}, extensionOf(path))
}

// Archived reports whether the photos must be unpacked before they can be shown.
func (s Submission) Archived() bool { return extensionOf(s.File) == ArchiveExtension }

// Printed reports whether the submission is a PDF, which has figures and no photos.
func (s Submission) Printed() bool { return extensionOf(s.File) == PDFExtension }

// Student returns the student's name, or else the file's.
func (s Submission) Student() string { return cmp.Or(strings.TrimSpace(s.Tour.Student), s.Name) }

// Class is what some files and folders hold of students' work.
type Class struct {
	// Submissions are in the order of their students' names.
	Submissions []Submission
	// Unread says why each other tour, archive and PDF is no submission.
	Unread []error
}

// ReadClass looks for submissions in files, folders and their subfolders.
func ReadClass(ctx context.Context, course lesson.Course, paths []string) (class Class) {
	visited := map[string]bool{}
	var visit func(path, name string)
	visit = func(path, name string) {
		resolved, _ := input.Files.Resolve(path) // Reading it says what is wrong.
		if ctx.Err() != nil || resolved != "" && visited[resolved] {
			return
		}
		visited[resolved] = true
		entries, notFolder := input.Files.ReadDir(path)
		if (notFolder != nil || len(entries) == 0) && MayBeSubmission(path) {
			class.read(ctx, course, Submission{File: path, Name: cmp.Or(name, filepath.Base(path))})
		}
		for _, entry := range entries {
			worthALook := !entry.Type().IsRegular() || MayBeSubmission(entry.Name())
			if worthALook && !strings.HasPrefix(entry.Name(), ".") {
				visit(filepath.Join(path, entry.Name()), filepath.Join(name, entry.Name()))
			}
		}
	}
	for _, path := range paths {
		visit(path, "")
	}
	slices.SortStableFunc(class.Submissions, func(a, b Submission) int {
		return cmp.Compare(strings.ToLower(a.Student()), strings.ToLower(b.Student()))
	})
	return class
}

func (c *Class) read(ctx context.Context, course lesson.Course, s Submission) {
	var err error
	switch {
	case s.Archived():
		s.Tour, err = openArchive(ctx, s.File, course)
	case s.Printed():
		s.Tour, err = s.openPrinted(course)
	default:
		s.Tour, err = s.open(course)
	}
	if err == nil {
		err = s.Tour.checkWork()
	}
	if err != nil {
		c.Unread = append(c.Unread, fmt.Errorf("%s: %w", s.Name, err))
		return
	}
	c.Submissions = append(c.Submissions, s)
}

func (s Submission) open(course lesson.Course) (t Tour, err error) {
	content, err := read(s.File, mostSubmissionBytes)
	if err == nil {
		err = t.parse(content)
	}
	return t.resolved(course, folderOf(s.File)).Confined(course, s.File), err
}

// openPrinted reads the tour that a PDF carries, which has none of its files.
func (s Submission) openPrinted(course lesson.Course) (t Tour, err error) {
	content, err := export.Attached(s.File, mostSubmissionBytes)
	if err == nil {
		err = t.parse(content)
	}
	return t.withFiles(course, func(name string) string { return beneath(s.File, name) }), err
}

// checkWork fails for a tour that has no answers, or more words than a window can show.
func (t Tour) checkWork() error {
	if !t.HasWork() || !t.IsWorksheet() {
		return errors.New("it has no answers")
	}
	texts := []string{t.Student}
	for _, s := range t.Steps {
		slide := strings.Join(s.Lines, "\n") + s.Title + s.Caption + s.Equation + s.Cite
		texts = append(texts, slide, s.Ask, s.Done().Answer, s.Done().FirstAnswer)
	}
	if slices.ContainsFunc(texts, func(text string) bool { return utf8.RuneCountInString(text) > mostLetters }) {
		return fmt.Errorf("it has a text of more than %d letters", mostLetters)
	}
	return nil
}

// Students counts the different students.
func (c Class) Students() int {
	names := map[string]bool{}
	for _, s := range c.Submissions {
		names[s.Student()] = true
	}
	return len(names)
}

// QuestionKey finds a question in every copy of a worksheet, whatever steps were added or moved.
type QuestionKey struct {
	Ask string
	// Repeat counts the earlier questions with the same words.
	Repeat int
}

// QuestionKeys returns the key of each step. Those that ask nothing have the empty Ask.
func (t Tour) QuestionKeys() []QuestionKey {
	keys := make([]QuestionKey, len(t.Steps))
	seen := map[string]int{}
	for i, step := range t.Steps {
		keys[i] = QuestionKey{Ask: step.Ask, Repeat: seen[step.Ask]}
		seen[step.Ask]++
	}
	return keys
}

// Rows returns every answer: a row for each submission, and a column for each question. One that hides
// Peel's answer has a second column, with what was written before that was seen.
func (c Class) Rows() [][]string {
	type column struct {
		QuestionKey
		first bool
	}
	header := []string{"student", "file"}
	columns := map[column]int{}
	numbers := map[QuestionKey]int{}
	answers := make([]map[int]string, len(c.Submissions))
	for row, s := range c.Submissions {
		answers[row] = map[int]string{0: s.Tour.Student, 1: filepath.ToSlash(s.Name)}
		put := func(where column, title, words string) {
			if columns[where] == 0 {
				columns[where] = len(header)
				header = append(header, fmt.Sprintf("%d. %s", numbers[where.QuestionKey], title))
			}
			answers[row][columns[where]] = words
		}
		for i, key := range s.Tour.QuestionKeys() {
			step := s.Tour.Steps[i]
			if step.Ask == "" {
				continue
			}
			numbers[key] = cmp.Or(numbers[key], i+1)
			put(column{key, false}, step.Ask, step.Done().Answer)
			if step.HideAnswer {
				put(column{key, true}, "Before seeing Peel's answer", step.Done().FirstAnswer)
			}
		}
	}
	rows := [][]string{header}
	for _, cells := range answers {
		row := make([]string, len(header))
		for at, words := range cells {
			row[at] = words
		}
		rows = append(rows, row)
	}
	return rows
}
