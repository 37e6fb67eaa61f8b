package workspace

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"time"

	"peel/app/figure"
	"peel/app/figure/typeset"
	"peel/app/lesson"
	"peel/app/runner"
)

// patience is how long an outdated picture may stay up before the view says so.
const patience = 250 * time.Millisecond

// stage is the lesson's picture, which the runner makes.
type stage struct {
	surface
	// started is false until there is something to show: files named at launch load first.
	started bool
	ordered runner.Order
	// subject is what the read-out and the zoom are about.
	subject subjectOnStage
	// frame is the one on show, or nil before the first.
	frame      *runner.Frame
	question   string
	answer     string
	smallPrint []string
	// waiting runs from an order until its frame, and overdue is true once it has run out.
	waiting *time.Timer
	overdue bool
	// postponed waits for the full picture, while a rough one is on show.
	postponed Intent
	// clickSetValue is true if the last thing done was a click that changed a value.
	clickSetValue bool
}

// StageView is the lesson's picture.
type StageView struct {
	SurfaceView
	// Question and Answer are the words at the top of the picture, as plain text.
	Question string
	Answer   string
	// SmallPrint is the rest of its words: a slide's lines, the equation and the footnotes.
	SmallPrint []string
	// Latest is true if the picture shows the state as it is now.
	Latest bool
	// Badge is a short message to show over the picture, or "".
	Badge string
	// Veiled fades a picture that is of something else.
	Veiled bool
}

func (w *Workspace) stageView() StageView {
	s := &w.stage
	view := StageView{SurfaceView: s.shown(), Question: s.question, Answer: s.answer}
	if s.frame != nil {
		_, view.Latest = w.runner.Status(s.frame)
		view.SmallPrint = s.smallPrint
	}
	if s.overdue {
		view.Badge = "Computing…"
		view.Veiled = w.result() == nil
	}
	view.Badge = cmp.Or(w.jumpBadge(), view.Badge)
	if w.presentation != nil && w.presentation.spotlight {
		view.Pointer.Readout = ""
	}
	return view
}

// result returns the frame on show if it is a result of the current lesson and page, or else nil.
func (w *Workspace) result() *runner.Frame {
	frame := w.stage.frame
	if frame == nil || frame.Err != nil || frame.Request.Lesson != w.lesson() {
		return nil
	}
	showable, _ := w.runner.Status(frame)
	if !showable {
		return nil
	}
	return frame
}

// order returns all that decides the picture.
func (w *Workspace) order() runner.Order {
	order := runner.Order{
		Request:   w.shownRequest(),
		Screen:    w.stage.screen,
		Dragging:  w.values.dragging,
		Tentative: w.values.dragging && w.stage.view.Pointer.Selecting,
		Pin:       w.pin(),
	}
	w.orderHomework(&order)
	if w.presentation != nil {
		w.project(&order)
	} else if w.slideOnDesk() {
		w.orderSlide(&order)
	}
	return order
}

// orderPicture asks the runner for the picture of the state, unless it has done so already.
func (w *Workspace) orderPicture() {
	s := &w.stage
	order := w.order()
	s.follow(order)
	order.Look = s.look
	if !s.started || !s.sized() || reflect.DeepEqual(order, s.ordered) {
		return
	}
	s.ordered = order
	w.runner.Show(order)
	if !order.Dragging {
		w.prepareNextStep()
	}
	if s.waiting == nil {
		w.startWaiting()
	}
}

type subjectOnStage struct {
	lesson *lesson.Lesson
	page   string
	// slide is 0 on the desk.
	slide  int
	inputs []lesson.Input
}

// follow ends the read-out when its figure goes, and the zoom when its page does.
func (s *stage) follow(order runner.Order) {
	r := order.Request
	before := s.subject
	s.subject = subjectOnStage{lesson: r.Lesson, page: r.Lesson.Page(r.Settings).ID, inputs: r.Inputs}
	if order.Dress.Slide != nil {
		s.subject.slide = order.Dress.Slide.Number
	}
	samePage := r.Lesson == before.lesson && s.subject.page == before.page && s.subject.slide == before.slide
	if !samePage {
		s.look = figure.Look{}
	}
	if !samePage || !slices.Equal(r.Inputs, before.inputs) {
		s.unhover()
		s.postponed = nil
		s.viewports = nil
		s.words = nil
	}
}

// redraw orders the picture again, for a change that the order does not show.
func (s *stage) redraw() { s.ordered = runner.Order{} }

func (w *Workspace) startWaiting() {
	s := &w.stage
	var timer *time.Timer
	timer = time.AfterFunc(patience, func() {
		w.later(func() {
			if s.waiting == timer {
				s.overdue = true
			}
		})
	})
	s.waiting = timer
}

// receive puts a frame on show, unless the user has moved on to something else.
func (w *Workspace) receive(frame *runner.Frame) {
	s := &w.stage
	showable, latest := w.runner.Status(frame)
	if !showable {
		frame.Release()
		return
	}
	if s.frame != nil {
		s.frame.Release()
	}
	s.frame = frame
	s.question = typeset.Plain(frame.Sheet.Heading)
	s.answer = typeset.Plain(strings.TrimSpace(frame.Sheet.Lead + "\n" + frame.Sheet.Pinned))
	s.smallPrint = frame.Sheet.SmallPrint()
	if w.presentation != nil {
		frame.Words = nil // A resting pointer must not project the glossary.
	}
	s.show(frame.Image, frame.Density, frame.Map)
	if s.waiting != nil && (latest || w.values.dragging) {
		s.waiting.Stop()
		s.waiting = nil
		s.overdue = false
	}
	w.loadBuiltinThumbnails()
	postponed := s.postponed
	s.postponed = nil
	if postponed != nil {
		postponed.apply(w)
	}
}

// postpones keeps an intent that would take from a rough picture until the full one is on show.
func (w *Workspace) postpones(intent Intent) bool {
	result := w.result()
	if result == nil || !result.Rough {
		return false
	}
	w.stage.postponed = intent
	return true
}
