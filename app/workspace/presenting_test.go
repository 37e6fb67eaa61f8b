package workspace

import (
	"slices"
	"strings"
	"testing"

	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
	"peel/app/lessons"
	"peel/app/tour"
)

const talk = `version = 2
[[step]]
section = "Opening"
title = "A talk"
lines = ["one", "two"]
notes = "Smile."
[[step]]
lesson = "mean"
predict = "How bright?"
values.gain = 1
[[step.build]]
values.gain = 4
seconds = 0.2
caption = "Brighter"
[[step]]
lesson = "count"
[[step.build]]
learn = true
[[step]]
title = "The end"
`

func startTalk(t *testing.T) *shell {
	s := newShell(t)
	s.drop(s.file("talk.peel", talk))
	s.send(CloseTourEditor{}, Present{})
	return s
}

func (s *shell) expectHeading(step int, heading string) {
	s.t.Helper()
	s.settle()
	if s.view.Presentation.Step != step || s.view.Stage.Question != heading {
		s.t.Fatalf("step %d says %q, want %q at %d", s.view.Presentation.Step, s.view.Stage.Question, heading, step)
	}
}

func (s *shell) gain() float64 {
	gain, _ := lessontest.Mean.Param("gain")
	return s.w.values.byLesson["mean"].Get(gain).Numbers[0]
}

func TestClicksGoThroughASlideAQuestionAndItsBuilds(t *testing.T) {
	s := startTalk(t)
	s.expectHeading(0, "A talk")
	s.send(TogglePin{}, Advance{By: 1})
	s.expectHeading(1, "Predict")
	if len(s.view.Stage.Figures) != 1 || s.view.Stage.Figures[0].ID != "picture_1" || s.view.Pin.Pinned {
		t.Errorf("the question stands beside %+v, with pin %+v", s.view.Stage.Figures, s.view.Pin)
	}
	s.send(Advance{By: 1})
	s.expect("gain 1,")
	s.send(Advance{By: 1})
	s.until("the glide's end", func() bool { return s.w.presentation.glide == nil })
	s.expect("gain 4,")
	s.expectHeading(1, "Brighter")
	s.send(Advance{By: -1}, Advance{By: 1}) // A click ends a glide, and goes no further.
	if s.gain() != 1 || s.w.presentation.click != 0 || s.w.values.dragging {
		t.Errorf("going back left gain %g at click %d", s.gain(), s.w.presentation.click)
	}

	s.send(JumpTo{Step: 2})
	s.until("the run's end", func() bool { return s.view.Stage.Latest && s.view.Playback.KeyStep < 1 })
	if s.view.Playback.Position != 0 || s.view.Playback.Playing || s.view.Stage.Answer != "" {
		t.Errorf("the learning did not wait: %+v, %q", s.view.Playback, s.view.Stage.Answer)
	}
	s.send(Advance{By: 1})
	s.expect("count 5")
}

func TestAGlideRisesThroughValidValues(t *testing.T) {
	l := lessontest.Mean
	to, _ := l.Set(nil, "size", "4096")
	g := glide{lesson: l, to: to}
	var sizes []int
	for i := range 21 {
		sizes = append(sizes, lesson.Size.Of(g.at(float64(i)/20)))
	}
	if !slices.IsSorted(sizes) || sizes[0] != 1024 || sizes[10] != 2048 || sizes[20] != 4096 {
		t.Errorf("the sizes are %v, which is not even on a logarithmic slider", sizes)
	}
}

func TestThePresenterCanTakeOverFromAGlide(t *testing.T) {
	s := startTalk(t)
	s.send(JumpTo{Step: 1}, Advance{By: 1}, Advance{By: 1}, SetField{Field: gainField, Value: "0.5"})
	s.until("the glide's end", func() bool { return s.w.presentation.glide == nil })
	s.expect("gain 0.5,")
}

func TestPresentingResumesOrStartsFromThePage(t *testing.T) {
	s := startTalk(t)
	s.send(JumpTo{Step: 1}, Advance{By: 1}, Advance{By: 1}, StopPresenting{}, Present{})
	s.expectHeading(1, "Brighter")
	s.expect("gain 4,")
	s.send(JumpTo{Step: 3}, StopPresenting{}, Present{})
	s.expectHeading(3, "The end")
	s.send(StopPresenting{}, Visit{Lesson: "count"}, Present{})
	if s.view.Presentation.Step != 2 {
		t.Errorf("the page led to step %d", s.view.Presentation.Step)
	}

	s.drop(s.file("other.peel", "version = 2\n[[step]]\nlesson = 'count'\n"))
	s.send(Visit{Lesson: "mean"}, SetField{Field: gainField, Value: "2"}, Present{})
	s.expect("gain 2,")
	s.send(Advance{By: 1})
	s.expect("count 5")
}

func TestANumberOrAThumbnailLeadsToAStep(t *testing.T) {
	s := startTalk(t)
	s.send(TypeDigit{Digit: 4}, TypeDigit{Digit: 0})
	if s.view.Stage.Badge != "There is no step 40" {
		t.Errorf("the badge says %q", s.view.Stage.Badge)
	}
	s.send(EraseDigit{}, Confirm{})
	s.expectHeading(3, "The end")

	s.send(ToggleOverview{})
	s.until("the thumbnails", func() bool {
		return s.view.Stage.Latest && s.w.stage.frame.Sheet.Cards[3].Image != nil
	})
	second := Point{X: 0.3, Y: 0.1}
	s.send(Drag{From: second, To: second, Done: true})
	s.expectHeading(1, "Predict")
	s.send(ToggleOverview{}, Advance{By: -1}, Confirm{})
	s.expectHeading(0, "A talk")

	s.send(ToggleSpotlight{}, Hover{At: second})
	if s.view.Presentation.Spotlight.At != second {
		t.Errorf("the spotlight is %+v", s.view.Presentation.Spotlight)
	}
	s.send(BackOut{})
	if s.view.Presentation.Spotlight != nil {
		t.Error("the spotlight stayed on")
	}
}

func TestTheSpeakerSeesTheNotesAndTheNextClick(t *testing.T) {
	s := startTalk(t)
	s.send(ShowSpeaker{Open: true})
	s.until("the next picture", func() bool { return s.view.Speaker.NextImage != nil })
	got := s.view.Speaker
	if got.Notes != "Smile." || got.Next != "Next: Predict: How bright?" || got.Place != "Step 1 of 4 · Opening" {
		t.Errorf("the speaker sees %q, %q and %q", got.Notes, got.Next, got.Place)
	}
	s.send(Advance{By: 1}, Advance{By: 1})
	if !strings.HasSuffix(s.view.Speaker.Next, "goes to 4") || s.view.Speaker.NextImage != nil {
		t.Errorf("next is %q", s.view.Speaker.Next)
	}
}

func TestATalkIsMadeWithoutTOMLAndEveryEditUndone(t *testing.T) {
	s := newShell(t)
	write := func(index int, build tour.Click, key StepTextKey, text string) {
		s.send(WriteStep{Step: s.step(index), Build: build, Key: key, Text: text})
	}
	tick := func(index int, build tour.Click, key StepChoiceKey, option string, on bool) {
		s.send(TickStep{Step: s.step(index), Build: build, Key: key, Option: option, On: on})
	}
	s.send(AddSlide{})
	write(0, 0, LinesText, "one\ntwo")
	write(0, 0, SectionText, "Opening")
	tick(0, 0, PictureChoice, selectedPicture, true)
	s.settle()
	if s.view.Stage.Question != "Title" || len(s.view.Stage.Figures) != 1 {
		t.Errorf("the stage shows %q", s.view.Stage.Question)
	}
	s.send(SetField{Field: gainField, Value: "2"})
	s.expect("gain 2,")
	s.send(AddStep{})
	s.until("the figures", func() bool { return s.view.TourEditor.Steps[1].Image != nil })
	write(1, 0, PredictText, "What?")
	tick(1, 0, FiguresChoice, "line", true)
	tick(1, 0, StimulusChoice, "line", true)
	tick(1, 0, ControlsChoice, "gain", true)
	tick(1, 0, SwitchesChoice, keepPhotos, false)
	s.send(SetField{Field: gainField, Value: "3"}, AddBuild{Step: s.step(1)}, AddBuild{Step: s.step(1), Build: 1})
	s.send(SetField{Field: gainField, Value: "4"}, UpdateStep{Step: s.step(1)}, MoveBuild{Step: s.step(1), Build: 2})
	tick(1, 1, SwitchesChoice, revealData, true)
	tick(1, 1, SecondsChoice, "5", true)
	write(1, 2, CaptionText, "Last")
	path := s.file("made.peel", "")
	if err := s.w.tour.Save(path, s.w.guard()); err != nil {
		t.Fatal(err)
	}
	made, _, _ := tour.Open(path, lessontest.Course)
	slide, view := made.Steps[0], made.Steps[1]
	first, last := view.Builds[0], view.Builds[1]
	for key, kept := range map[string]bool{
		"slide":  len(slide.Lines) == 2 && slide.Section == "Opening" && slide.Picture != "",
		"lists":  strings.Join(slices.Concat(view.Figures, view.Stimulus, view.Controls), " ") == "line line gain",
		"view":   view.Photos == nil && view.Values["gain"] == "2" && made.Problems(lessontest.Course) == nil,
		"first":  first.Reveal && first.Seconds == 5 && first.Values["gain"] == "4" && len(first.Values) == 1,
		"second": last.Caption == "Last" && last.Values["gain"] == "3",
	} {
		if !kept {
			t.Errorf("the %s is wrong in\n%s", key, lessontest.Read(t, path))
		}
	}
	s.send(DeleteBuild{Step: s.step(1), Build: 1}, Undo{})
	if len(s.w.tour.steps()[1].Builds) != 2 {
		t.Error("the deleted build did not come back")
	}
	for len(s.w.history.done) > 0 {
		s.send(Undo{})
	}
	s.expectCaptions()
}

func TestNoHintForTheMouseIsProjected(t *testing.T) {
	s := startShell(t, lessons.Course(), t.TempDir())
	hinted := func() bool {
		s.settle()
		return slices.ContainsFunc(s.w.stage.viewports, func(v render.Viewport) bool {
			return strings.Contains(v.Figure.Caption, "Drag")
		})
	}
	s.drop(s.file("one.peel", "version = 2\n[[step]]\nlesson = 'spectrum'\nvalues.size = 256"))
	onDesk := hinted()
	s.send(Present{})
	if !onDesk || hinted() {
		t.Errorf("the hint is on the desk: %t; on the projector: %t", onDesk, hinted())
	}
}

func TestAStepsPhotosLastForThatStepAlone(t *testing.T) {
	s := newShell(t)
	s.drop(s.file("photos.peel", `version = 2
[[step]]
lesson = "mean"
[[step]]
lesson = "mean"
photos = ["builtin:gravel"]
[[step]]
lesson = "mean"
photos = ["builtin:brick"]
[[step]]
lesson = "mean"
`))
	s.send(CloseTourEditor{}, Present{})
	s.drop(s.photo("mine.png", 90))
	for _, click := range []struct {
		by   int
		want string
	}{{1, "gravel"}, {-1, "mine.png"}, {1, "gravel"}, {1, "brick"}, {1, "mine.png"}, {-1, "brick"}} {
		s.send(Advance{By: click.by})
		s.expectTitle(click.want)
	}
	next, _ := s.w.projector().Order(s.w.tour.steps()[3], 0)
	if name := next.Request.Inputs[0].Name(); name != "mine.png" {
		t.Errorf("the next step is previewed on %s", name)
	}
	s.send(StopPresenting{}, Present{}, Advance{By: 1})
	s.expectTitle("mine.png")
	s.send(Advance{By: -1})
	s.drop(s.photo("later.png", 40))
	s.send(Advance{By: 1})
	s.expectTitle("later.png")
}

func TestPresentingKeepsAHomeworkAnswerHidden(t *testing.T) {
	s := newShell(t)
	s.drop(s.file("set.peel", "version = 2\n[[step]]\nlesson = 'mean'\nask = 'Why?'\nhide_answer = true\n"))
	s.send(Present{})
	s.expect("hidden until")
}

func TestTheSpeakersPictureFollowsADroppedPhoto(t *testing.T) {
	s := startTalk(t)
	s.send(ShowSpeaker{Open: true})
	s.until("the next picture", func() bool { return s.view.Speaker.NextImage != nil })
	before := s.view.Speaker.NextImage.Pix
	s.drop(s.photo("mine.png", 90))
	s.until("a picture of the photo", func() bool {
		return s.view.Speaker.NextImage != nil && !slices.Equal(s.view.Speaker.NextImage.Pix, before)
	})
}

func TestTheSpeakersPictureFollowsAnEdit(t *testing.T) {
	s := startTalk(t)
	picture := func() []uint8 {
		s.until("the next picture", func() bool { return s.view.Speaker.NextImage != nil })
		return s.view.Speaker.NextImage.Pix
	}
	s.send(ShowSpeaker{Open: true})
	before := picture()
	s.send(StopPresenting{}, WriteStep{Step: s.step(1), Key: PredictText, Text: "How dark?"}, Present{})
	if slices.Equal(picture(), before) {
		t.Error("the speaker sees the step as it was")
	}
}

func TestAControlIsOfferedOnlyOnThePageThatItChanges(t *testing.T) {
	s := startShell(t, lessons.Course(), t.TempDir())
	const zooming = "version = 2\n[[step]]\nlesson = 'spectrum'\ncontrols = ['zoom']\n" +
		"[[step.build]]\nvalues.page = 'zoom'\n[[step]]\nlesson = 'spectrum'\ncontrols = ['page', 'zoom']\n"
	s.drop(s.file("zoom.peel", zooming))
	s.send(Present{})
	before := len(s.view.Presentation.Fields)
	s.send(Advance{By: 1})
	if before != 0 || len(s.view.Presentation.Fields) != 1 {
		t.Errorf("%d controls became %+v", before, s.view.Presentation.Fields)
	}
	s.send(Advance{By: 1})
	if len(s.view.Presentation.Fields) != 2 {
		t.Errorf("a presenter who can turn the page has %+v", s.view.Presentation.Fields)
	}
}

func TestADroppedSoundLeavesTheStepOnShow(t *testing.T) {
	s := startShell(t, lessons.Course(), t.TempDir())
	s.send(PresentLecture{})
	shown := s.w.lesson()
	sounds := []lesson.Input{{Ref: "voice.wav"}}
	s.w.useBatch(&batch{sounds: sounds})
	if s.w.lesson() != shown || !slices.Equal(s.w.selection.sounds, sounds) {
		t.Errorf("the lesson is %s, and the sounds are %v", s.w.lesson().ID, s.w.selection.sounds)
	}
}
