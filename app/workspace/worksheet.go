package workspace

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"peel/app/lesson"
	"peel/app/runner"
	"peel/app/tour"
)

func init() {
	register(OpenExercises{}, ShowWorksheet{}, CloseWorksheet{}, ShowQuestion{}, TurnQuestion{})
}

// The texts of homework.
const (
	AskText    StepTextKey = "ask"
	answerText StepTextKey = "answer"
	nameText   StepTextKey = "student"
)

// worksheet is the open tour as a student sees it: one step at a time, beside the live view.
// Its place is the tour's chosen step, and what the student does is kept in the tour.
type worksheet struct {
	open bool
	// covered is true while the editor, a presentation or the submissions have the stage.
	covered bool
	// seen is the view when it was last looked at. A change from it is the student's.
	seen    lesson.Request
	seenPin *lesson.Pinned
	// arrivedIn is the lesson that was on show when the step was. A slide gives way to any other.
	arrivedIn *lesson.Lesson
	// problem is why the step's view could not be shown.
	problem string
}

// WorksheetView is one step of a worksheet, beside the live view. All of its words are plain text.
type WorksheetView struct {
	// Student is the name that goes on the work.
	Student string
	// Steps has a label for each step, and marks those with an answer.
	Steps List
	// Step names the one on show, for intents. It does not change while the student works.
	Step tour.StepID
	// Ask is "" for a step that is only to be looked at, which takes no answer.
	Ask    string
	Answer string
	// Hidden is true while Peel's answer is kept back, and CanReveal once RevealAnswer would show it.
	Hidden    bool
	CanReveal bool
	// Status says what will be handed in, or what is wrong.
	Status string
	// Away is true if another lesson is on show. TurnQuestion by 0 goes back.
	Away bool
	// CanReset is true if the student has a view of their own, which ResetQuestion gives up.
	CanReset bool
	// Marking is nil unless this is a submission. Then nothing can be typed, revealed or handed in.
	Marking *MarkingView
}

// working reports whether the student's panel is on show.
func (w *Workspace) working() bool {
	covered := w.tour.editing || w.presentation != nil || w.marking != nil
	return w.worksheet.open && !covered && inRange(w.tour.chosen, w.tour.steps())
}

func (w *Workspace) question() tour.Step { return w.tour.steps()[w.tour.chosen] }

func (w *Workspace) worksheetView() *WorksheetView {
	if w.marks() {
		return w.markingView()
	}
	if !w.working() {
		return nil
	}
	step := w.question()
	view := w.questionView(w.tour.Tour(), w.tour.chosen)
	view.Hidden = step.Withholds()
	view.CanReveal = view.Hidden && step.Done().Answered()
	view.CanReset = step.Done().Lesson != ""
	view.Away = step.Lesson != w.lesson().ID
	if step.IsSlide() {
		view.Away = w.worksheet.arrivedIn != w.lesson()
	}
	switch {
	case w.worksheet.problem != "":
		view.Status = w.worksheet.problem
	case step.Ask == "" || step.Lesson == "":
	case view.Away:
		view.Status = "This question is about another lesson. Its figure stays as you left it."
	default:
		view.Status = "This view goes in with your answer."
	}
	if step.Done().Revised() != "" {
		view.Status = strings.TrimSpace(view.Status + " What you wrote before seeing Peel's answer is handed in too.")
	}
	return view
}

func (w *Workspace) questionView(t tour.Tour, at int) *WorksheetView {
	step := t.Steps[at]
	view := &WorksheetView{
		Student: t.Student,
		Step:    step.ID,
		Ask:     step.Ask,
		Answer:  step.Done().Answer,
	}
	for i, other := range t.Steps {
		label := fmt.Sprintf("%d. %s", i+1, w.stepView(other).Title)
		if other.Done().Answered() {
			label = "✓ " + label
		}
		view.Steps.add(fmt.Sprint(i), label, i == at)
	}
	return view
}

// withholds reports whether Peel's answer to the page on show is kept back.
func (w *Workspace) withholds() bool {
	return w.working() && w.question().Withholds() && w.question().Lesson == w.lesson().ID
}

// orderHomework hides what a student must not see yet. A slide, or why there is no figure, takes the view's place.
func (w *Workspace) orderHomework(order *runner.Order) {
	var step tour.Step
	switch {
	case w.marks() && w.marking.instead != "":
		step = tour.NewSlide("")
		step.Lines = []string{w.marking.instead}
	case w.marks():
		step = w.marking.shown.Steps[w.marking.step]
	case w.working() && w.worksheet.arrivedIn == w.lesson():
		step = w.question()
	default:
		step.Lesson = w.lesson().ID
	}
	order.Dress.Withheld = w.withholds()
	if !step.IsSlide() {
		return
	}
	slide, _ := step.Order(0, lesson.Request{}, nil) // It is shown without a missing picture.
	order.Become(slide)
}

// startWorksheet shows the open tour to a student, from a step.
func (w *Workspace) startWorksheet(at int) {
	w.stopMarking()
	w.worksheet.open = true
	w.tour.editing = false
	w.showQuestion(at)
}

// showQuestion takes on a step's view, as the student left it.
func (w *Workspace) showQuestion(at int) {
	if !inRange(at, w.tour.steps()) {
		return
	}
	w.tour.chosen = at
	step := w.question().Worked()
	w.worksheet.problem = ""
	if len(step.Photos) == 0 {
		w.leaveExperiment()
	}
	err := w.showWork(step)
	if err != nil {
		w.worksheet.problem = tour.Cause(err).Error() + "."
		step.Photos = nil
		_ = w.showWork(step) // With another photo the student can go on. If not, the problem says why.
	}
	w.worksheet.arrivedIn = w.lesson()
	w.noteView()
}

// leaveExperiment keeps the student's photo for the next question, but not the last one's control or pool.
func (w *Workspace) leaveExperiment() {
	w.selection.pooled = false
	first := w.selection.photos[0]
	switch {
	case first.Control == "":
	case first.Ref == "":
		w.selectPhotos(defaultPhotos())
	default:
		w.selectPhotos([]lesson.Input{first.Original()})
	}
}

// showWork is showStep that leaves no pin but the step's.
func (w *Workspace) showWork(step tour.Step) error {
	w.tour.stepPins[step.Lesson] = w.pins[step.Lesson]
	err := w.showStep(step)
	w.selection.loan = nil // The photos of a student's work are their own.
	return err
}

// noteView reports whether the view has changed since it was last noted.
func (w *Workspace) noteView() (changed bool) {
	s := &w.worksheet
	now := w.request()
	sameValues := now.Seed == s.seen.Seed && maps.Equal(now.Settings, s.seen.Settings)
	sameInputs := slices.Equal(now.Inputs, s.seen.Inputs)
	same := now.Lesson == s.seen.Lesson && sameValues && sameInputs && w.pin() == s.seenPin
	s.seen = now
	s.seenPin = w.pin()
	return !same
}

// followStudent makes whatever the student does in a question's lesson its figure.
func (w *Workspace) followStudent() {
	if !w.worksheet.open || w.values.dragging {
		return
	}
	uncovered := w.worksheet.covered
	w.worksheet.covered = !w.working()
	if uncovered && w.working() {
		w.showQuestion(w.tour.chosen)
	}
	arrived := w.worksheet.seen.Lesson != w.lesson()
	if !w.noteView() || !w.working() || w.history.travelled {
		return
	}
	step := w.question()
	if step.Ask == "" || step.Lesson != w.lesson().ID {
		return
	}
	if arrived { // Photos that were picked in another lesson must not replace this figure's.
		w.showQuestion(w.tour.chosen)
		return
	}
	w.worksheet.problem = ""
	w.setWork(w.tour.chosen, step.Done().WithView(w.request(), w.pin()))
}

// setWork keeps the step's ID, so that keys typed meanwhile still reach it. The draft follows in the background.
func (w *Workspace) setWork(at int, work tour.Work) {
	changed := w.tour.Tour()
	changed.Steps = slices.Clone(changed.Steps)
	changed.Steps[at].Work = &work
	w.tour.Change(changed)
}

// OpenExercises starts on the built-in worksheet, or goes on with it if it is open.
type OpenExercises struct{}

func (OpenExercises) apply(w *Workspace) {
	exercises, err := tour.Exercises()
	if !w.report(err) {
		return
	}
	if slices.Equal(exercises.QuestionKeys(), w.tour.Tour().QuestionKeys()) {
		ShowWorksheet{}.apply(w)
		return
	}
	w.afterSaving(func() {
		w.replaceTour(exercises, tour.File{})
		w.startWorksheet(0)
	})
}

// ShowWorksheet shows the open tour as a student sees it.
type ShowWorksheet struct{}

func (ShowWorksheet) apply(w *Workspace) {
	if !w.tour.Tour().IsWorksheet() {
		const advice = "Give a step a homework question in the editor, open a worksheet, or start the Exercises."
		w.tell("The tour asks no questions", advice)
		return
	}
	w.startWorksheet(min(w.tour.chosen, len(w.tour.steps())-1))
}

// CloseWorksheet closes the submissions, or else the student's panel. Answers stay in the open tour.
type CloseWorksheet struct{}

func (CloseWorksheet) apply(w *Workspace) {
	if w.marking == nil {
		w.worksheet.open = false
	}
	w.stopMarking()
}

// ShowQuestion goes to a step of the worksheet or the submission, counted from 0.
type ShowQuestion struct{ Index int }

func (i ShowQuestion) apply(w *Workspace) {
	switch {
	case w.marks():
		w.showAnswer(w.marking.student, i.Index)
	case w.working():
		w.showQuestion(i.Index)
	}
}

// TurnQuestion goes one step on for 1, or back for −1, and stops at either end.
type TurnQuestion struct{ By int }

func (i TurnQuestion) apply(w *Workspace) {
	at := w.tour.chosen
	if w.marking != nil {
		at = w.marking.step
	}
	ShowQuestion{Index: at + i.By}.apply(w)
}

// restoreWorksheet reports whether the student's panel is back.
func (w *Workspace) restoreWorksheet(saved *savedSession, recovered bool) bool {
	t := w.tour.Tour()
	wanted := recovered && t.HasWork()
	if saved != nil {
		wanted = (wanted || saved.Tour.Worksheet) && !saved.Tour.Editing
	}
	if !wanted || !t.IsWorksheet() {
		return false
	}
	w.startWorksheet(w.tour.chosen)
	return true
}
