package workspace

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"

	"peel/app/figure"
	"peel/app/figure/typeset"
	"peel/app/lesson"
	"peel/app/tour"
)

func init() { register(TickStep{}) }

// StepChoice is a key of a step that is chosen, not typed.
type StepChoice struct {
	Key   StepChoiceKey
	Label string
	// One is true for a list of which one is chosen. Otherwise each option has a tick box.
	One     bool
	Options []Option
	// Ticked has the IDs of those that are on.
	Ticked []string
}

// StepChoiceKey names a StepChoice.
type StepChoiceKey string

// The choices of a step or a build.
const (
	FiguresChoice  StepChoiceKey = "figures"
	ControlsChoice StepChoiceKey = "controls"
	StimulusChoice StepChoiceKey = "stimulus"
	PictureChoice  StepChoiceKey = "picture"
	SecondsChoice  StepChoiceKey = "seconds"
	SwitchesChoice StepChoiceKey = "switches"
)

// The options that are not names.
const (
	keepPhotos      = "photos"
	hideAnswer      = "hide_answer"
	revealData      = "reveal"
	startLearning   = "learn"
	noPicture       = "none"
	selectedPicture = "selected"
	filePicture     = "file"
	ownPicture      = "own"
)

// stepChoice is a choice, and what ticking one of its options does to the draft.
type stepChoice struct {
	StepChoice
	tick func(option string, on bool)
}

func (w *Workspace) choices(d *stepDraft) []stepChoice {
	if d.IsSlide() {
		return []stepChoice{w.pictureChoice(d, "Picture")}
	}
	r, _ := d.RequestAt(w.config.Course, d.build) // The editor shows the problem.
	if r.Lesson == nil {
		return nil
	}
	figures := w.tour.previews.made[d.ID].figures[pageOf(r).page]
	if d.build > 0 {
		return buildChoices(d.editedBuild(), r.Lesson, figures)
	}
	var controls []Option
	for _, p := range r.Lesson.PageParams(r.Lesson.Page(r.Settings)) {
		if !p.More || p.Scalar() && p != lesson.Size.Param || slices.Contains(d.Controls, p.Name) {
			controls = append(controls, Option{ID: p.Name, Label: p.Label})
		}
	}
	choices := []stepChoice{
		namesChoice(FiguresChoice, "Show only these figures", figures, &d.Figures, len(figures)),
		namesChoice(ControlsChoice, "Offer these controls (two at most)", controls, &d.Controls, MostLiveFields),
		w.stepSwitches(d, r),
	}
	if d.Predict != "" || d.Picture != "" || d.Stimulus != nil {
		stimulus := namesChoice(StimulusChoice, "Beside the prediction", figures, &d.Stimulus, len(figures))
		choices = append(choices, stimulus, w.pictureChoice(d, "Or this picture"))
	}
	return choices
}

// namesChoice edits a list in the order of ticking. Past the most, the oldest goes. A name that
// is not among the options is offered too, so that it can be taken out.
func namesChoice(key StepChoiceKey, label string, options []Option, names *[]string, most int) stepChoice {
	for _, name := range *names {
		if !slices.ContainsFunc(options, func(option Option) bool { return option.ID == name }) {
			options = append(slices.Clip(options), Option{ID: name, Label: name})
		}
	}
	tick := func(option string, on bool) {
		list := slices.DeleteFunc(slices.Clone(*names), func(name string) bool { return name == option })
		if on {
			list = append(list[max(len(list)+1-max(most, 1), 0):], option)
		}
		*names = append([]string(nil), list...) // None is nil.
	}
	return stepChoice{StepChoice{Key: key, Label: label, Options: options, Ticked: *names}, tick}
}

func figureOptions(page figure.Layout) (options []Option) {
	if page == nil {
		return nil
	}
	for _, f := range page.Figures() {
		label := typeset.Plain(f.Title)
		if label == "" {
			label = f.Name()
		}
		options = append(options, Option{ID: f.Name(), Label: label})
	}
	return options
}

// switches is a choice whose options each set one thing.
type switches struct {
	StepChoice
	set map[string]func(on bool)
}

func (s *switches) add(id, label string, on bool, set func(on bool)) {
	s.Options = append(s.Options, Option{ID: id, Label: label})
	if on {
		s.Ticked = append(s.Ticked, id)
	}
	if s.set == nil {
		s.set = map[string]func(bool){}
	}
	s.set[id] = set
}

func (s *switches) addFlag(id, label string, flag *bool) {
	s.add(id, label, *flag, func(on bool) { *flag = on })
}

func (s *switches) choice() stepChoice {
	return stepChoice{s.StepChoice, func(option string, on bool) { s.set[option](on) }}
}

func (w *Workspace) stepSwitches(d *stepDraft, r lesson.Request) stepChoice {
	s := switches{StepChoice: StepChoice{Key: SwitchesChoice, Label: "Options"}}
	if len(r.Lesson.Used(nil)) > 0 {
		s.add(keepPhotos, "Always use the same input", len(d.Photos) > 0, func(on bool) {
			d.Photos = nil
			if on {
				d.Photos = lesson.Words(r.Lesson.Used(w.selection.inputs(r.Lesson)))
			}
		})
	}
	if d.Ask != "" || d.HideAnswer {
		s.addFlag(hideAnswer, "Students answer before Peel", &d.HideAnswer)
	}
	return s.choice()
}

func buildChoices(b *tour.Build, l *lesson.Lesson, figures []Option) []stepChoice {
	s := switches{StepChoice: StepChoice{Key: SwitchesChoice, Label: "This click also"}}
	s.addFlag(revealData, "Reveals the recorded data", &b.Reveal)
	if l.Learns || b.Learn {
		s.addFlag(startLearning, "Starts the learning", &b.Learn)
	}
	lengths := switches{StepChoice: StepChoice{Key: SecondsChoice, Label: "Numbers glide for", One: true}}
	now := b.Duration().Seconds()
	offered := map[float64]bool{0.5: true, 1: true, 2: true, 3: true, 5: true, 10: true, 20: true, now: true}
	for _, seconds := range slices.Sorted(maps.Keys(offered)) {
		id := strconv.FormatFloat(seconds, 'f', -1, 64)
		lengths.add(id, fmt.Sprintf("%s s", id), seconds == now, func(bool) { b.Seconds = seconds })
	}
	shown := namesChoice(FiguresChoice, "From here on, show only", figures, &b.Figures, len(figures))
	return []stepChoice{s.choice(), lengths.choice(), shown}
}

func (w *Workspace) pictureChoice(d *stepDraft, label string) stepChoice {
	s := switches{StepChoice: StepChoice{Key: PictureChoice, Label: label, One: true}}
	if d.Picture != "" {
		s.add(ownPicture, filepath.Base(d.Picture), true, func(bool) {})
	}
	s.add(noPicture, "None", d.Picture == "", func(bool) { d.Picture = "" })
	s.add(selectedPicture, "The selected photo", false, func(bool) {
		d.Picture = lesson.Words([]lesson.Input{w.selection.photos[0].Original()})[0]
	})
	s.add(filePicture, "A file…", false, func(bool) { w.askForPicture(d.ID) })
	return s.choice()
}

func (w *Workspace) askForPicture(id tour.StepID) {
	w.ask(Question{Kind: FileToOpen, Title: "Choose a picture", AboutTour: true}, func(path string) {
		d := w.tour.draft(id, 0)
		if d != nil && w.report(tour.CheckFile(path)) {
			d.Picture = path
			w.keepDraft(d)
		}
	})
}

// TickStep switches an option of a step's choice, or of a build's, counted from 1. A list's option is chosen with On.
type TickStep struct {
	Step   tour.StepID
	Build  tour.Click
	Key    StepChoiceKey
	Option string
	On     bool
}

func (i TickStep) apply(w *Workspace) {
	d := w.tour.draft(i.Step, i.Build)
	if d == nil {
		return
	}
	for _, choice := range w.choices(d) {
		offered := slices.ContainsFunc(choice.Options, func(option Option) bool { return option.ID == i.Option })
		if choice.Key != i.Key || !offered || slices.Contains(choice.Ticked, i.Option) == i.On {
			continue
		}
		choice.tick(i.Option, i.On)
		if i.Key != PictureChoice || i.Option != filePicture {
			w.keepDraft(d)
		}
	}
}
