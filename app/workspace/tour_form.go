package workspace

import (
	"cmp"
	"slices"
	"strings"

	"peel/app/tour"
)

func init() { register(WriteStep{}) }

// StepText is some of a step's words, for the user to type.
type StepText struct {
	Key   StepTextKey
	Label string
	Text  string
	// Main is true for the one that names the step. Long is true if Enter starts a new line in it.
	Main bool
	Long bool
}

// StepTextKey names some of a step's words.
type StepTextKey string

// The words of a step. A build has only a caption.
const (
	CaptionText  StepTextKey = "caption"
	TitleText    StepTextKey = "title"
	LinesText    StepTextKey = "lines"
	EquationText StepTextKey = "equation"
	PredictText  StepTextKey = "predict"
	NotesText    StepTextKey = "notes"
	CiteText     StepTextKey = "cite"
	SectionText  StepTextKey = "section"
)

// stepDraft is a step being edited, with its lines as one text.
type stepDraft struct {
	tour.Step
	lines string
	// build counts from 1, and is 0 while the step itself is edited.
	build tour.Click
}

func draftOf(step tour.Step, build tour.Click) *stepDraft {
	step.Builds = slices.Clone(step.Builds)
	return &stepDraft{Step: step, lines: strings.Join(step.Lines, "\n"), build: build}
}

func (d *stepDraft) finished() tour.Step {
	d.Lines = nil
	if d.lines != "" {
		d.Lines = strings.Split(d.lines, "\n")
	}
	return d.Step
}

func (d *stepDraft) editedBuild() *tour.Build { return &d.Builds[d.build-1] }

type stepText struct {
	key   StepTextKey
	label string
	of    *string
}

// texts lists the words that the editor offers, the main one first.
func (d *stepDraft) texts() []stepText {
	if d.build > 0 {
		return []stepText{{CaptionText, "Caption from this build on", &d.editedBuild().Caption}}
	}
	own := []stepText{{CaptionText, "Caption", &d.Caption}}
	other := []stepText{{TitleText, "Title", &d.Title}, {LinesText, "Lines", &d.lines}}
	if d.IsSlide() {
		own, other = other, own
	}
	misplaced := slices.DeleteFunc(other, func(text stepText) bool { return *text.of == "" }) // To be cleared.
	return slices.Concat(own, misplaced, []stepText{
		{NotesText, "Speaker's notes", &d.Notes},
		{PredictText, "Ask the class first", &d.Predict},
		{EquationText, "Equation, as in x^{2} + y_{i}", &d.Equation},
		{CiteText, "Source", &d.Cite},
		{SectionText, "Start a section called", &d.Section},
		{AskText, "Homework question", &d.Ask},
	})
}

func (d *stepDraft) textViews() (views []StepText) {
	for i, text := range d.texts() {
		views = append(views, StepText{
			Key:   text.key,
			Label: text.label,
			Text:  *text.of,
			Main:  i == 0,
			Long:  text.key == LinesText || text.key == NotesText,
		})
	}
	return views
}

// draft returns a step, or one of its builds, to edit. It is nil if the tour does not have that.
func (t *openTour) draft(id tour.StepID, build tour.Click) *stepDraft {
	at := t.index(id)
	if at < 0 || build < 0 || build > t.steps()[at].Last() {
		return nil
	}
	return draftOf(t.steps()[at], build)
}

// keepDraft makes an edited step a change to undo.
func (w *Workspace) keepDraft(d *stepDraft) {
	w.changeTour(func(steps []tour.Step) []tour.Step {
		steps[w.tour.index(d.ID)] = d.finished()
		return steps
	})
}

// typing is a run of keys in one text, which is one change to undo.
type typing struct {
	step  tour.StepID
	build tour.Click
	key   StepTextKey
	// from is the tour before the run.
	from tour.Revision
}

// WriteStep gives some of a step's words a new text, or those of a build, counted from 1.
type WriteStep struct {
	Step  tour.StepID
	Build tour.Click
	Key   StepTextKey
	Text  string
}

func (i WriteStep) apply(w *Workspace) {
	t := &w.tour
	d := t.draft(i.Step, i.Build)
	if d == nil {
		return
	}
	texts := d.texts()
	at := slices.IndexFunc(texts, func(text stepText) bool { return text.key == i.Key })
	if at < 0 || *texts[at].of == i.Text {
		return
	}
	w.typeOn(typing{step: i.Step, build: i.Build, key: i.Key})
	*texts[at].of = i.Text
	changed := t.Tour()
	changed.Steps = slices.Clone(changed.Steps)
	changed.Steps[t.index(i.Step)] = d.finished()
	t.Change(changed)
}

// typeOn makes a run of keys in one text one change to undo.
func (w *Workspace) typeOn(text typing) {
	if w.continuesTyping(text) {
		w.history.travelled = true // The run's first key has made the change to undo.
		return
	}
	text.from = w.tour.Revision()
	w.tour.typing = text
}

func (w *Workspace) continuesTyping(text typing) bool {
	h := &w.history
	if len(h.done) == 0 || len(h.undone) > 0 || !w.tour.Unsaved() {
		return false
	}
	text.from = h.done[len(h.done)-1].before.tour.revision
	return w.tour.typing == text
}

// stepTitle is a step's title or caption, or else what it shows.
func (w *Workspace) stepTitle(step tour.Step) string {
	if step.IsSlide() {
		return cmp.Or(step.Title, strings.TrimSpace(strings.Join(step.Lines, " ")), "Slide")
	}
	l, err := w.config.Course.Find(step.Lesson)
	if err != nil {
		return cmp.Or(step.Caption, step.Lesson)
	}
	return cmp.Or(step.Caption, l.Title)
}

// titleAt is what heads a step at a click.
func (w *Workspace) titleAt(step tour.Step, at tour.Click) string {
	if at == tour.Asking {
		return "Predict: " + step.Predict
	}
	step.Caption = step.CaptionAt(at)
	return w.stepTitle(step)
}
