package workspace

import (
	"context"
	"errors"
	"image"

	"golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"

	"peel/app/export"
	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/app/tour"
)

// The size of a step's thumbnail in pixels: enough for a screen of scale 2.
const (
	StepImageWidth  = 160
	StepImageHeight = 100
)

// previewReach is how far from the chosen step thumbnails are made.
const previewReach = 100

// preview is what trying a step showed.
type preview struct {
	image   *image.RGBA
	problem string
	missing bool
}

// previews are made one at a time, and only while nothing else wants the cores.
type previews struct {
	made map[tour.StepID]preview
	// count grows with each one.
	count int
	// stop ends the one being made. It is nil between them.
	stop context.CancelFunc
}

// previewSteps starts on the untried step nearest to the chosen one, or makes way for the user.
func (w *Workspace) previewSteps() {
	t := &w.tour
	wanted := t.editing && w.presentation == nil && !w.values.dragging && w.stage.waiting == nil
	if t.previews.stop != nil && !wanted {
		t.previews.stop()
	}
	if t.previews.stop != nil || !wanted {
		return
	}
	steps := t.steps()
	for distance := range min(previewReach, len(steps)+1) {
		for _, at := range [...]int{t.chosen + distance, t.chosen - distance} {
			if inRange(at, steps) && t.previews.made[steps[at].ID] == (preview{}) {
				w.startPreview(steps[at])
				return
			}
		}
	}
}

func (w *Workspace) startPreview(step tour.Step) {
	p := &w.tour.previews
	ctx, stop := context.WithCancel(w.ctx)
	p.stop = stop
	w.background(func() {
		defer stop()
		made := w.preview(ctx, step)
		finished := ctx.Err() == nil
		w.later(func() {
			p.stop = nil
			if finished {
				p.made[step.ID] = made
				p.count++
			}
		})
	})
}

// preview runs in the background.
func (w *Workspace) preview(ctx context.Context, step tour.Step) (made preview) {
	page, err := w.drawStep(ctx, step)
	if err == nil {
		made.image = stepImage(figure.Only(page, step.Figures))
		err = step.MissingFigure(page)
	}
	problems := step.Problems(w.config.Course)
	_, made.missing = errors.AsType[tour.MissingError](errors.Join(problems...))
	if err == nil && problems != nil {
		err = problems[0]
	}
	if err != nil {
		made.problem = tour.Cause(err).Error()
	}
	return made
}

func (w *Workspace) drawStep(ctx context.Context, step tour.Step) (figure.Layout, error) {
	request, err := step.Request(w.config.Course)
	if err != nil {
		return nil, err
	}
	snapshot, err := request.Run(ctx, w.cache)
	if err != nil || snapshot == nil {
		return nil, errors.Join(err, ctx.Err())
	}
	drawing, err := snapshot.Draw(ctx, lesson.View{Request: request})
	return drawing.Sheet.Figures, err
}

func stepImage(page figure.Layout) *image.RGBA {
	const oversampled = 4
	size := vg.Point{X: oversampled * StepImageWidth, Y: oversampled * StepImageHeight}
	large := export.PagePicture(figure.Sheet{Figures: page}, size, render.Light).Image(1)
	small := image.NewRGBA(image.Rect(0, 0, StepImageWidth, StepImageHeight))
	draw.BiLinear.Scale(small, small.Rect, large, large.Rect, draw.Src, nil)
	return small
}
