package workspace

import (
	"cmp"

	"peel/app/tour"
)

func init() {
	register(WriteName{}, WriteAnswer{}, RevealAnswer{}, ResetQuestion{}, ClearAnswers{}, ToggleHideAnswer{})
}

// WriteName sets the student's name.
type WriteName struct{ Text string }

func (i WriteName) apply(w *Workspace) {
	changed := w.tour.Tour()
	if w.working() && changed.Student != i.Text {
		w.typeOn(typing{key: nameText})
		changed.Student = i.Text
		w.tour.Change(changed)
	}
}

// WriteAnswer sets the student's answer to a question.
type WriteAnswer struct {
	Step tour.StepID
	Text string
}

func (i WriteAnswer) apply(w *Workspace) {
	at := w.tour.index(i.Step)
	if at < 0 {
		return
	}
	step := w.tour.steps()[at]
	work := step.Done()
	if step.Ask == "" || work.Answer == i.Text {
		return
	}
	w.typeOn(typing{step: i.Step, key: answerText})
	work.Answer = i.Text
	onShow := at == w.tour.chosen && step.Lesson == w.lesson().ID && w.worksheet.problem == ""
	if work.Lesson == "" && w.working() && onShow { // The words are about the photo on show.
		work = work.WithView(w.request(), w.pin())
	}
	w.setWork(at, work)
}

// RevealAnswer shows Peel's answer once the student has written one, and keeps what they wrote.
type RevealAnswer struct{ Step tour.StepID }

func (i RevealAnswer) apply(w *Workspace) {
	at := w.tour.index(i.Step)
	if at < 0 {
		return
	}
	work := w.tour.steps()[at].Done()
	if work.Answered() {
		work.FirstAnswer = cmp.Or(work.FirstAnswer, work.Answer)
		w.setWork(at, work)
	}
}

// ResetQuestion goes back to the view that the question was set with. The words stay.
type ResetQuestion struct{ Step tour.StepID }

func (i ResetQuestion) apply(w *Workspace) {
	if w.working() && w.question().ID == i.Step {
		w.setWork(w.tour.chosen, w.question().Done().WithoutView())
		w.showQuestion(w.tour.chosen)
	}
}

// ClearAnswers asks, and then forgets the student's name, answers and views: before an instructor
// hands out a worksheet that they have tried, or a student leaves a shared computer.
type ClearAnswers struct{}

func (ClearAnswers) apply(w *Workspace) {
	if !w.tour.Tour().HasWork() {
		w.tell("Nothing to clear", "The open tour has no answers.")
		return
	}
	question := Question{
		Kind:      Confirmation,
		Title:     "Clear your answers?",
		Text:      "Your name, answers and views will be taken out of this worksheet. Undo brings them back.",
		AboutTour: true,
	}
	if w.onWeb() {
		question.Text = "Your name, answers and views in this worksheet will be erased from this device."
	}
	w.ask(question, func(string) {
		blank := w.tour.Tour().WithoutWork()
		if w.onWeb() {
			w.tour.Replace(blank, w.tour.File())
		} else {
			w.tour.Change(blank)
		}
		if w.working() {
			w.showQuestion(0)
		}
	})
}

// ToggleHideAnswer chooses whether a step keeps Peel's answer back until the student has written theirs.
type ToggleHideAnswer struct{ Step tour.StepID }

func (i ToggleHideAnswer) apply(w *Workspace) {
	at := w.tour.index(i.Step)
	if at < 0 {
		return
	}
	w.changeTour(func(steps []tour.Step) []tour.Step {
		steps[at].HideAnswer = !steps[at].HideAnswer
		return steps
	})
}

func hideAnswerItem(step tour.Step) MenuItem {
	item := menuItem("Hide Peel's Answer from Students", ToggleHideAnswer{Step: step.ID})
	if step.HideAnswer {
		item.Label = "Show Peel's Answer to Students"
	}
	item.Disabled = step.Ask == ""
	return item
}
