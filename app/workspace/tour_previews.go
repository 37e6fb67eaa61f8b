package workspace

import (
	"cmp"
	"context"
	"errors"
	"image"
	"reflect"
	"slices"

	"golang.org/x/image/draw"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/app/runner"
	"peel/app/tour"
)

// The size of a step's thumbnail in pixels: enough for a screen of scale 2.
const (
	StepImageWidth  = 160
	StepImageHeight = 100
)

// The widths of the same picture in the overview, and in the speaker's window.
const (
	cardImageWidth = 320
	nextImageWidth = 800
)

// previewReach is how far from the chosen step thumbnails are made.
const previewReach = 60

// preview is what trying a step showed.
type preview struct {
	// of is the step as it was then.
	of      tour.Step
	image   *image.RGBA
	large   *image.RGBA
	problem string
	missing bool
	// figures has the name and title of each figure, by page.
	figures map[string][]Option
}

// pictured returns a step without the words that its thumbnail leaves out.
func pictured(step tour.Step) tour.Step {
	shown := tour.Step{
		ID:       step.ID,
		View:     step.View,
		Pin:      step.Pin,
		Title:    step.Title,
		Lines:    step.Lines,
		Picture:  step.Picture,
		Controls: step.Controls,
		Figures:  step.Figures,
		Stimulus: step.Stimulus,
		Builds:   slices.Clone(step.Builds),
	}
	for i := range shown.Builds {
		shown.Builds[i].Caption = ""
	}
	if step.IsSlide() {
		shown.Caption = step.Caption
		shown.Equation = step.Equation
	}
	return shown
}

// previews are made one at a time, and only while nothing else wants the cores.
type previews struct {
	made map[tour.StepID]preview
	// count grows with each one.
	count int
	// stop ends the one being made. It is nil between them.
	stop context.CancelFunc
	// complete is the editor's state when it last lacked none.
	complete editorState
}

// previewSteps starts on the picture that is wanted most, or makes way for the user.
func (w *Workspace) previewSteps() {
	t, p := &w.tour, w.presentation
	busy := w.values.dragging || w.stage.waiting != nil && !w.inOverview(OnStage)
	if t.previews.stop != nil && busy {
		t.previews.stop()
	}
	switch {
	case t.previews.stop != nil || busy:
	case p != nil && p.overview:
		w.previewNear(p.carded(), 0)
	case p != nil:
		w.previewNext()
	case t.editing && t.previews.complete != w.editorState() && !w.previewNear(t.steps(), t.chosen):
		t.previews.complete = w.editorState()
	}
}

// previewNear starts on the untried step nearest to a place, and reports whether there was one.
func (w *Workspace) previewNear(steps []tour.Step, middle int) bool {
	made := w.tour.previews.made
	for distance := range min(previewReach, len(steps)+1) {
		for _, at := range [...]int{middle + distance, middle - distance} {
			if !inRange(at, steps) || reflect.DeepEqual(made[steps[at].ID].of, pictured(steps[at])) {
				continue
			}
			projector := tour.Projector{Course: w.config.Course, Cache: w.cache}
			step := steps[at]
			w.startPreview(func(ctx context.Context) func() {
				tried := try(ctx, projector, step)
				return func() { made[step.ID] = tried }
			})
			return true
		}
	}
	return false
}

// startPreview draws in the background, and then keeps the result unless it was stopped.
func (w *Workspace) startPreview(drawing func(context.Context) (keep func())) {
	p := &w.tour.previews
	ctx, stop := context.WithCancel(w.ctx)
	p.stop = stop
	w.background(func() {
		defer stop()
		keep := drawing(ctx)
		finished := ctx.Err() == nil
		w.later(func() {
			p.stop = nil
			if finished {
				keep()
				p.count++
			}
		})
	})
}

func try(ctx context.Context, projector tour.Projector, step tour.Step) preview {
	made := preview{of: pictured(step), figures: map[string][]Option{}}
	err := made.draw(ctx, projector, step)
	problems := step.Problems(projector.Course)
	_, made.missing = errors.AsType[tour.MissingError](errors.Join(problems...))
	if err == nil && problems != nil {
		err = problems[0]
	}
	if err != nil {
		made.problem = tour.Cause(err).Error()
	}
	return made
}

func (p *preview) draw(ctx context.Context, projector tour.Projector, step tour.Step) error {
	order, err := projector.Order(step, 0)
	if err != nil {
		return err
	}
	order.Unlearned = false
	order.Pin = nil
	page, err := projector.Page(ctx, &order)
	if err != nil {
		return err
	}
	sheet := order.Dress.Apply(page.Sheet)
	if !step.IsSlide() {
		sheet = figure.Sheet{Figures: sheet.Figures}
		p.figures[pageOf(order.Request).page] = figureOptions(page.Sheet.Figures)
	}
	p.large = projected(sheet, cardImageWidth)
	p.image = image.NewRGBA(image.Rect(0, 0, StepImageWidth, StepImageHeight))
	draw.BiLinear.Scale(p.image, p.image.Rect, p.large, p.large.Rect, draw.Src, nil)
	if step.IsSlide() {
		return nil
	}
	return cmp.Or(step.MissingFigure(page.Sheet.Figures), p.tryBuilds(ctx, projector, step))
}

// tryBuilds runs those builds that turn the page or name figures.
func (p *preview) tryBuilds(ctx context.Context, projector tour.Projector, step tour.Step) (missing error) {
	for i, b := range step.Builds {
		if b.Values[lesson.PageParam] == "" && b.Figures == nil {
			continue
		}
		order, err := projector.Order(step, tour.Click(i+1))
		if err != nil {
			return err
		}
		page, err := projector.Page(ctx, &order)
		if err != nil {
			return err
		}
		p.figures[pageOf(order.Request).page] = figureOptions(page.Sheet.Figures)
		missing = cmp.Or(missing, step.MissingFigureAt(tour.Click(i+1), page.Sheet.Figures))
	}
	return missing
}

// projected draws a sheet as a small projector would show it, in some pixels across.
func projected(sheet figure.Sheet, width int) *image.RGBA {
	const projectorWidth, zoom = 1024, 1.3
	screen := runner.Screen{
		Pixels:  image.Pt(width, width*StepImageHeight/StepImageWidth),
		Density: float64(width) / projectorWidth,
		Zoom:    zoom,
		Theme:   render.Projector,
	}
	img := image.NewRGBA(image.Rectangle{Max: screen.Pixels})
	screen.Draw(img, sheet)
	return img
}
