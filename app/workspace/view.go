package workspace

import "peel/app/lesson"

// View is all that a shell shows. Views share what has not changed, so a shell
// must not write to one. A part that is a nil pointer is not on show.
type View struct {
	Title        string
	Navigation   NavigationView
	Source       *SourceView
	Fields       []Field
	Extras       ExtrasView
	Stage        StageView
	Playback     PlaybackView
	Pin          PinView
	Explanation  *ExplanationView
	Search       *SearchView
	Library      LibraryView
	Tasks        TasksView
	TourEditor   *TourEditorView
	Worksheet    *WorksheetView
	Presentation *PresentationView
	Speaker      *SpeakerView
	Comparison   *ComparisonView
	// Address holds the view, for the end of a link, after its #.
	Address string
	// Recent has the paths of what was opened lately, for Drop.
	Recent []Option
	// Questions wait for the user, the newest last.
	Questions []Question
	Effects   Effects
}

// view is built after every intent and frame, so a part that grows with the
// number of photos is kept until it changes, and has a Revision.
func (w *Workspace) view() View {
	return View{
		Title:        lesson.AnyPhotos.InputsName(w.selection.photos) + " – Peel",
		Navigation:   w.navigationView(),
		Source:       w.sourceView(),
		Fields:       w.fieldViews(w.lesson().PageParams(w.page())),
		Extras:       w.extrasView(),
		Stage:        w.stageView(),
		Playback:     w.playbackView(),
		Pin:          w.pinView(),
		Explanation:  w.explanationView(),
		Search:       w.search.view,
		Library:      w.libraryView(),
		Tasks:        w.tasksView(),
		TourEditor:   w.tourEditorView(),
		Worksheet:    w.worksheetView(),
		Presentation: w.presentationView(),
		Speaker:      w.speakerView(),
		Comparison:   w.comparisonView(),
		Address:      w.address(),
		Recent:       w.session.recent,
		Questions:    w.questionViews(),
		Effects:      w.effects,
	}
}

// Effects are what a shell must do once. Each appears in one view only.
type Effects struct {
	// Menu pops up where the user asked for it.
	Menu []MenuItem
	// Reveal is the ID of a thumbnail to scroll into view.
	Reveal string
	// RaiseComparison brings the comparison to the front.
	RaiseComparison bool
	// RaiseStage brings the lessons to the front.
	RaiseStage bool
	// TypeInto is the text of the chosen step that should take the keys.
	TypeInto StepTextKey
	// Window, unless it is zero, is the size that the window had last time.
	Window   SizeWindow
	CopyText string
	CopyPNG  []byte
	Play     *Sound
	Quit     bool
}

// MenuItem sends an intent or opens more items. Without a label it is a dividing line.
type MenuItem struct {
	Label    string
	Sends    Envelope
	Items    []MenuItem
	Disabled bool
}

func menuItem(label string, intent Intent) MenuItem {
	return MenuItem{Label: label, Sends: Envelope{intent}}
}

// Option is one entry of a list. Intents name it by its ID.
type Option struct {
	ID    string
	Label string
}

// List is some options, one of them chosen.
type List struct {
	Options []Option
	Chosen  int
}

// Labels returns the words of each option.
func (l List) Labels() []string {
	labels := make([]string, len(l.Options))
	for i, option := range l.Options {
		labels[i] = option.Label
	}
	return labels
}

func (l *List) add(id, label string, chosen bool) {
	if chosen {
		l.Chosen = len(l.Options)
	}
	l.Options = append(l.Options, Option{ID: id, Label: label})
}
