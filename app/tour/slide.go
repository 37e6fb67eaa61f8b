package tour

import (
	"errors"
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
)

// NewSlide returns a step that has words and no lesson.
func NewSlide(title string) Step {
	s := blankStep()
	s.Title = title
	return s
}

// IsSlide reports whether the step is words and a picture, not a live view.
func (s Step) IsSlide() bool {
	if s.Lesson != "" || s.misread(keyLesson) != nil {
		return false
	}
	hasContent := s.Title != "" || len(s.Lines) > 0 || s.Equation != "" || s.Picture != ""
	return hasContent || s.viewKeys() == nil
}

// viewKeys lists those of the step's keys that only a live view can use.
func (s Step) viewKeys() []string {
	return givenKeys(
		given{keyCaption, s.Caption != ""},
		given{keyPhotos, len(s.Photos) > 0},
		given{keyValues, len(s.Values) > 0},
		given{keyControls, len(s.Controls) > 0},
		given{keyFigures, len(s.Figures) > 0},
		given{keyStimulus, len(s.Stimulus) > 0},
		given{keyBuild, len(s.Builds) > 0},
		given{keyPin, s.Pin != nil},
	)
}

type given struct {
	key string
	set bool
}

func givenKeys(all ...given) (keys []string) {
	for _, g := range all {
		if g.set {
			keys = append(keys, g.key)
		}
	}
	return keys
}

// idleKeys reports the keys that have no effect on this kind of step.
func (s Step) idleKeys() (problems []error) {
	keys := givenKeys(given{keyTitle, s.Title != ""}, given{keyLines, len(s.Lines) > 0})
	cause := "is for a slide, which has no lesson"
	if s.IsSlide() {
		keys = s.viewKeys()
		cause = "has no effect on a slide; a live view needs a lesson"
	}
	for _, key := range keys {
		problems = append(problems, s.at(errors.New(key+" "+cause), key))
	}
	return problems
}

// picture returns the step's picture, or none.
func (s Step) picture() ([]lesson.Input, error) {
	if s.Picture == "" {
		return nil, nil
	}
	inputs, err := lesson.ParseInputs([]string{s.Picture})
	if err == nil {
		err = CheckFile(s.Picture)
	}
	if err != nil {
		return nil, s.at(err, keyPicture)
	}
	return inputs, nil
}

// mostPictures is how many of a pool's photos stand beside a question.
const mostPictures = 4

// pictures and noPictures are the lessons behind slides and questions, which so load, wait and fail as pages do.
var (
	pictures   = pictureLesson(loadPictures)
	noPictures = pictureLesson(func(*lesson.Job) ([]figure.Layout, error) { return nil, nil })
)

func pictureLesson(load func(*lesson.Job) ([]figure.Layout, error)) *lesson.Lesson {
	info := lesson.AnyPhotos
	info.ID = "slide"
	return lesson.Define(lesson.Spec[[]figure.Layout]{
		Info:    info,
		Compute: load,
		Pages:   []lesson.Page[[]figure.Layout]{{PageInfo: lesson.PageInfo{ID: "slide"}, Draw: drawPictures}},
	})
}

// picturesOf returns the request that shows some photos, whole and in colour.
func picturesOf(photos []lesson.Input) lesson.Request {
	if len(photos) == 0 {
		return lesson.Request{Lesson: noPictures}
	}
	whole, _ := pictures.Set(nil, lesson.SceneOnly.Name, "off")
	return lesson.Request{
		Lesson:   pictures,
		Inputs:   photos[:min(len(photos), mostPictures)],
		Seed:     lesson.DefaultSeed,
		Settings: whole,
	}
}

// pictureOf is picturesOf for a step's own picture, which may be a detailed diagram or one of Peel's figures.
func pictureOf(picture []lesson.Input) lesson.Request {
	r := picturesOf(picture)
	r.Settings, _ = pictures.Set(r.Settings, lesson.Size.Name, "2048")
	r.Settings, _ = pictures.Set(r.Settings, lesson.ArrayValues.Name, "display")
	return r
}

func loadPictures(j *lesson.Job) (shown []figure.Layout, err error) {
	for i, in := range j.Inputs() {
		img, err := j.LoadColour(in)
		if err != nil {
			return nil, err
		}
		shown = append(shown, img.ColourPicture(fmt.Sprintf("picture_%d", i+1), ""))
	}
	return shown, nil
}

func drawPictures(_ *lesson.Job, shown []figure.Layout) (scene lesson.Scene, err error) {
	var rows []figure.Layout
	for row := range slices.Chunk(shown, max((len(shown)+1)/2, 1)) {
		rows = append(rows, figure.Row(row...))
	}
	if rows != nil {
		scene.Figures = figure.Column(rows...)
	}
	return scene, nil
}
