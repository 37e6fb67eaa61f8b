package tour

import (
	"slices"
	"strings"

	"peel/app/lesson"
	"peel/assets"
)

// Homework is a step's question, and what a student has made of it.
type Homework struct {
	// Ask is a question to answer in writing.
	Ask string
	// HideAnswer keeps Peel's own answer back until the student has written theirs.
	HideAnswer bool
	// Work is nil until the student has typed something or changed the view.
	Work *Work
}

func (h *Homework) fields() []field {
	return []field{
		{"ask", text{&h.Ask}},
		{"hide_answer", flag{&h.HideAnswer}},
		{"work", subtable[Work]{&h.Work, blankWork, (*Work).fields, (*Work).asWritten}},
	}
}

// Work is a student's words and view. The step's own view stays as it was set.
type Work struct {
	// View has no lesson if the student has none of their own.
	View
	Pin    *Pin
	Answer string
	// FirstAnswer is what Answer was when Peel's was revealed, and "" before that.
	FirstAnswer string
}

func (w *Work) fields() []field {
	own := []field{
		{"answer", text{&w.Answer}},
		{"first_answer", text{&w.FirstAnswer}},
		{keyLesson, text{&w.Lesson}},
		{keyPin, subtable[Pin]{&w.Pin, blankPin, (*Pin).fields, (*Pin).asWritten}},
	}
	return append(own, w.View.fields()...)
}

func blankWork() Work { return Work{View: View{Seed: lesson.DefaultSeed}} }

// WithView returns the work with another view and pin, and the same words.
func (w Work) WithView(r lesson.Request, pinned *lesson.Pinned) Work {
	shown := Step{View: w.View}.WithView(r, pinned)
	w.View = shown.View
	w.Pin = shown.Pin
	return w
}

// WithoutView returns the words alone.
func (w Work) WithoutView() Work {
	words := blankWork()
	words.Answer = w.Answer
	words.FirstAnswer = w.FirstAnswer
	return words
}

// Answered reports whether anything is written.
func (w Work) Answered() bool { return strings.TrimSpace(w.Answer) != "" }

// Revised returns the answer that was written before Peel's was seen, if it has changed since.
func (w Work) Revised() string {
	if strings.TrimSpace(w.FirstAnswer) == strings.TrimSpace(w.Answer) {
		return ""
	}
	return w.FirstAnswer
}

func (w *Work) withFiles(course lesson.Course, convert func(string) string) *Work {
	if w == nil {
		return nil
	}
	converted := Step{View: w.View, Pin: w.Pin}.withFiles(course, convert)
	work := *w
	work.View = converted.View
	work.Pin = converted.Pin
	return &work
}

// Done returns the student's work, which may be blank.
func (h Homework) Done() Work {
	if h.Work == nil {
		return blankWork()
	}
	return *h.Work
}

// Withholds reports whether Peel's own answer is still hidden.
func (h Homework) Withholds() bool { return h.Ask != "" && h.HideAnswer && h.Done().FirstAnswer == "" }

// Worked returns the step with the student's view in place of its own, if there is one.
func (s Step) Worked() Step {
	if s.Ask != "" {
		s.Builds = nil // A student has no clicks to make.
	}
	work := s.Done()
	if work.Lesson != "" {
		s.View = work.View
		s.Pin = work.Pin
		s.Figures = nil // The student saw them all, perhaps on another page.
	}
	return s
}

// Exercises returns the built-in worksheet.
func Exercises() (t Tour, err error) {
	err = t.parse(assets.Exercises)
	return t, err
}

// IsWorksheet reports whether any step asks a question.
func (t Tour) IsWorksheet() bool {
	return slices.ContainsFunc(t.Steps, func(step Step) bool { return step.Ask != "" })
}

// Answered counts the questions that have an answer, and all of them.
func (t Tour) Answered() (answered, asked int) {
	for _, step := range t.Steps {
		if step.Ask == "" {
			continue
		}
		asked++
		if step.Done().Answered() {
			answered++
		}
	}
	return answered, asked
}

// HasWork reports whether a student has begun on the tour.
func (t Tour) HasWork() bool {
	return t.Student != "" || slices.ContainsFunc(t.Steps, func(step Step) bool { return step.Work != nil })
}

// WithoutWork returns the worksheet as it was set.
func (t Tour) WithoutWork() Tour {
	t.Student = ""
	t.Steps = slices.Clone(t.Steps)
	for i := range t.Steps {
		t.Steps[i].Work = nil
	}
	return t
}
