package workspace

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/export"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/tour"
)

func init() { register(AskForSubmissions{}, ShowSubmission{}, TurnSubmission{}, SaveAnswers{}) }

// unpackedFolder holds the photos of the archived submission on show, and no longer.
const (
	unpackedFolder = "submission"
	markExtension  = ".open"
)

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

// unpacking is one archive's photos on their way into the store.
type unpacking struct {
	// mark is an empty entry, claimed while the folder of its name is in use.
	mark string
	done bool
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
	view.Status = fmt.Sprintf("%s answered %d of %d.\n%s, file %d of %d.",
		s.Student(), answered, asked, s.Name, m.student+1, len(m.students))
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

// isClass reports whether dropped paths are work to mark. A student's own folder, with photos and
// their saved work, is not.
func isClass(ctx context.Context, course lesson.Course, class tour.Class, paths []string) bool {
	if class.Students() == 0 { // Archives and PDFs on their own can be nothing else, and get their causes.
		return class.Unread != nil && !slices.ContainsFunc(paths, func(path string) bool {
			return tour.IsFile(path) || !tour.MayBeSubmission(path)
		})
	}
	if class.Students() > 1 {
		return true
	}
	var named []string
	for _, s := range class.Submissions {
		named = append(named, s.Tour.Files(course)...)
	}
	isOther := func(photo input.Ref) bool { return !slices.Contains(named, string(photo)) }
	return !slices.ContainsFunc(paths, func(path string) bool {
		if tour.MayBeSubmission(path) {
			return false
		}
		photos, notFolder := input.List(ctx, input.Ref(path), input.Photo)
		return notFolder != nil || slices.ContainsFunc(photos, isOther)
	})
}

// readClass runs in the background.
func (w *Workspace) readClass(ctx context.Context, paths []string) (class tour.Class, meant bool) {
	paths = slices.Clone(paths)
	for i, path := range paths {
		if absolute, err := filepath.Abs(path); err == nil {
			paths[i] = absolute
		}
	}
	if len(paths) == 1 && tour.IsFile(paths[0]) { // Its student may want to go on with it.
		return class, false
	}
	class = tour.ReadClass(ctx, w.config.Course, paths)
	return class, isClass(ctx, w.config.Course, class, paths)
}

// The answers to whose work a tour is.
const (
	mineChoice   = "Mine"
	theirsChoice = "A Student's"
)

// askWhoseWork calls open for the user's own tour. Work that is new here, and that names files outside
// its folder, may be someone else's: as a submission it can read none of those.
func (w *Workspace) askWhoseWork(path string, open func()) {
	opened, _, _ := tour.Open(path, w.config.Course) // Opening it says what is wrong.
	known := slices.ContainsFunc(w.session.recent, func(recent Option) bool { return recent.ID == path })
	if known || w.onWeb() || !opened.Strays(w.config.Course, path) {
		open()
		return
	}
	question := Question{
		Kind:  Decision,
		Title: "Whose work is this?",
		Text: filepath.Base(path) + " names files outside its folder. " +
			"Your own work opens with them. A student's opens for marking, without them.",
		Choices: []string{mineChoice, theirsChoice},
	}
	w.ask(question, func(choice string) {
		if choice == mineChoice {
			open()
		} else {
			w.startMarking(tour.ReadClass(w.ctx, w.config.Course, []string{path}))
		}
	})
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

func (w *Workspace) removeUnpacked(mark string) {
	kept := w.config.Store
	folder := strings.TrimSuffix(mark, markExtension)
	for _, entry := range append(kept.List(folder), folder, mark) {
		_ = kept.Remove(entry) // Nothing is lost if a copy stays.
	}
	kept.Release(mark)
}

// clearUnpacked removes the photos that a window left when it closed.
func (w *Workspace) clearUnpacked() {
	for _, mark := range w.config.Store.List(unpackedFolder) {
		if strings.HasSuffix(mark, markExtension) && w.config.Store.Claim(mark) {
			w.removeUnpacked(mark)
		}
	}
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

func (w *Workspace) unpack(submission tour.Submission) {
	m := w.marking
	kept := w.config.Store
	folder := unpackedFolder + "/" + rand.Text()
	u := &unpacking{mark: folder + markExtension}
	m.unpacking = u
	kept.Claim(u.mark)
	w.report(kept.Write(u.mark, nil))
	var unpacked tour.Tour
	keep := func(name string, content []byte) (string, error) {
		return kept.Path(folder + "/" + name), kept.Write(folder+"/"+name, content)
	}
	do := func(ctx context.Context, _ progressFunc) (err error) {
		unpacked, err = submission.Unpack(ctx, w.config.Course, keep)
		return err
	}
	w.runTask("Unpacking", do, func(err error) {
		u.done = true
		if m.unpacking != u {
			w.removeUnpacked(u.mark)
			return
		}
		w.report(err)
		m.shown = unpacked
		w.showAnswer(m.student, m.step)
	})
}

// AskForSubmissions asks for a folder, and opens the submissions in it.
type AskForSubmissions struct{}

func (AskForSubmissions) apply(w *Workspace) {
	w.ask(Question{Kind: FolderToOpen, Title: "Open a folder of submissions"}, func(folder string) {
		var class tour.Class
		read := func(ctx context.Context, _ progressFunc) error {
			class, _ = w.readClass(ctx, []string{folder})
			return ctx.Err()
		}
		w.runTask("Reading submissions", read, func(cancelled error) {
			switch {
			case cancelled != nil:
			case class.Submissions == nil && class.Unread == nil:
				w.tell("No submissions", filepath.Base(folder)+" holds no .peel, .zip or .pdf files.")
			default:
				w.startMarking(class)
			}
		})
	})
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
