package workspace

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"peel/app/export"
	"peel/app/lesson"
	"peel/app/tour"
)

func init() { register(ShowSubmission{}, TurnSubmission{}, SaveAnswers{}) }

// marking is a class's submissions, which the instructor pages through. It changes none of
// them, and leaves the open tour alone.
type marking struct {
	class    tour.Class
	students []Option
	student  int
	step     int
	// shown is the student's tour. While unpacking, its photos are not there yet.
	shown     tour.Tour
	unpacking *unpacking
	// instead takes the figure's place if that cannot be made.
	instead string
	// before, history and own are the instructor's view, changes and photos.
	before  moment
	history history
	own     []lesson.Input
}

// MarkingView is the submissions that are open.
type MarkingView struct {
	Students List
	// Words are the student's answer, and what they wrote before they saw Peel's.
	Words string
}

// marks reports whether the submissions are on show.
func (w *Workspace) marks() bool { return w.marking != nil && w.presentation == nil && !w.tour.editing }

func (w *Workspace) markingView() *WorksheetView {
	m := w.marking
	view := w.questionView(m.shown, m.step)
	answered, asked := m.shown.Answered()
	s := m.class.Submissions[m.student]
	view.Status = fmt.Sprintf("%d of %d answered in %s, file %d of %d.",
		answered, asked, s.Name, m.student+1, len(m.students))
	work := m.shown.Steps[m.step].Done()
	words := work.Answer
	if view.Ask != "" && !work.Answered() {
		words = "(Not answered)"
	}
	if work.Revised() != "" {
		words += "\n\nBefore seeing Peel's answer:\n" + work.Revised()
	}
	view.Marking = &MarkingView{Students: List{Options: m.students, Chosen: m.student}, Words: words}
	return view
}

func (w *Workspace) startMarking(class tour.Class) {
	if len(class.Unread) > 0 {
		w.tellProblems("Not every file is a submission", errors.Join(class.Unread...))
	}
	if len(class.Submissions) == 0 {
		return
	}
	w.stopMarking()
	m := &marking{class: class, student: -1, before: w.moment(), own: slices.Clone(w.library.own)}
	for i, s := range class.Submissions {
		label := fmt.Sprintf("%d. %s", i+1, s.Student())
		m.students = append(m.students, Option{ID: fmt.Sprint(i), Label: label})
	}
	m.history = w.history
	w.marking = m
	StopPresenting{}.apply(w)
	w.tour.editing = false
	first := slices.IndexFunc(class.Submissions[0].Tour.Steps, func(step tour.Step) bool { return step.Ask != "" })
	w.showAnswer(0, max(first, 0))
}

// stopMarking gives the instructor their own view back.
func (w *Workspace) stopMarking() {
	if w.marking != nil {
		w.leaveSubmission()
		w.history = w.marking.history
		w.history.travelled = true
		w.marking = nil
	}
}

// leaveSubmission takes a student's photos and values off the desk.
func (w *Workspace) leaveSubmission() {
	m := w.marking
	before := m.before
	before.settings = maps.Clone(before.settings)
	before.tour = w.tour.moment()
	w.goBackTo(before)
	theirs := m.shown.Files(w.config.Course)
	for _, in := range slices.Clone(w.library.own) {
		if slices.Contains(theirs, string(in.Ref)) && !slices.Contains(m.own, in) {
			w.library.remove(in)
		}
	}
	if m.unpacking != nil && m.unpacking.done {
		w.removeUnpacked(m.unpacking.mark)
	}
	m.unpacking = nil
}

// showAnswer shows one step of one submission.
func (w *Workspace) showAnswer(student, step int) {
	m := w.marking
	if !inRange(student, m.class.Submissions) || !inRange(step, m.class.Submissions[student].Tour.Steps) {
		return
	}
	submission := m.class.Submissions[student]
	if student != m.student {
		w.leaveSubmission()
		m.student = student
		m.shown = submission.Tour
		if submission.Archived() {
			w.unpack(submission)
		}
	}
	m.step = step
	w.history = history{travelled: true} // Undo must not bring another answer's figure to these words.
	m.instead = ""
	if m.unpacking != nil && !m.unpacking.done {
		m.instead = "Unpacking the photos…"
		return
	}
	worked := m.shown.Steps[step].Worked()
	if worked.IsSlide() {
		return
	}
	if len(worked.Photos) == 0 {
		SelectDefault{}.apply(w)
	}
	err := w.showWork(worked)
	if err == nil {
		_, err = worked.Pinned(w.config.Course)
	}
	l, unknown := w.config.Course.Find(worked.Lesson)
	if err != nil && unknown == nil { // Or another lesson's controls would stand beside the question.
		w.visit(l)
	}
	lacking, missing := errors.AsType[tour.MissingError](err)
	switch {
	case missing && submission.Printed():
		m.instead = fmt.Sprintf("A PDF holds no photos to compute from. See this figure in %s.", submission.Name)
	case missing:
		m.instead = filepath.Base(lacking.File) + " was not handed in, so the figure cannot be shown."
	case err != nil:
		m.instead = fmt.Sprintf("The figure cannot be shown: %v.", tour.Cause(err))
	}
}

// ShowSubmission goes to a student, counted from 0, and stays on the same question.
type ShowSubmission struct{ Index int }

func (i ShowSubmission) apply(w *Workspace) {
	m := w.marking
	if !w.marks() || !inRange(i.Index, m.class.Submissions) {
		return
	}
	same := slices.Index(m.class.Submissions[i.Index].Tour.QuestionKeys(), m.shown.QuestionKeys()[m.step])
	w.showAnswer(i.Index, max(same, 0))
}

// TurnSubmission goes to the next student for 1, or the one before for −1.
type TurnSubmission struct{ By int }

func (i TurnSubmission) apply(w *Workspace) {
	if w.marks() {
		ShowSubmission{Index: w.marking.student + i.By}.apply(w)
	}
}

// SaveAnswers saves every student's answers as one CSV file.
type SaveAnswers struct{}

func (SaveAnswers) apply(w *Workspace) {
	if w.marking == nil {
		return
	}
	table := export.Table(w.marking.class.Rows())
	w.saveAs(OnStage, "answers.csv", func(file io.Writer) error {
		_, err := io.WriteString(file, "\ufeff") // Without this mark, Excel garbles names that are not ASCII.
		return errors.Join(err, table(file))
	})
}
