package workspace

import (
	"context"
	"fmt"
	"image"
	"strings"

	"peel/app/export"
	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/lesson"
)

func init() { register(CloseComparison{}, StopOrContinue{}, SaveComparison{}) }

// comparison is the window for experiments. It shows one study: of the strip's groups, or a sweep.
type comparison struct {
	surface
	study study
	// measuring is nil once all is measured, or the user has stopped it.
	measuring *measuring
	sorting   sorting
	// parts is the view without its plot, and controls are its fields.
	parts    ComparisonView
	controls []control
	// file is the name of what is saved, without an extension.
	file string
	// soFar stands in for the verdict while measuring.
	soFar string
	// plotted is what the picture on show was drawn from.
	plotted plot
	// drawing is true while a picture is being made, and stale if it is already outdated.
	drawing bool
	stale   bool
}

// study is an experiment that the user can steer.
type study interface {
	// remaining returns how much is still to measure, and the work that does it.
	remaining() (pieces int, work measurement)
	// describe takes in what has been measured.
	describe(w *Workspace) description
	plot() plot
	// cells returns the table to save.
	cells() [][]string
}

// measurement runs in the background, and delivers a change of its study for each piece of work.
type measurement func(ctx context.Context, deliver func(change func()))

// description is a study, as the view shows it.
type description struct {
	title string
	// file is the name of what is saved, without an extension.
	file     string
	controls []control
	actions  []MenuItem
	headings []string
	// words is how many of the table's columns, from the first, hold no numbers.
	words int
	lines []line
	// done of total things, which are of some kind, have been measured.
	done   int
	total  int
	things string
	status string
}

// plot is a study's figure. It holds nothing that changes, so that it can be drawn in the background.
type plot struct {
	sheet func() figure.Sheet
	// photoAt returns the photo that a point of a series stands for. It may be nil.
	photoAt func(series, point int) (lesson.Input, bool)
}

// measuring is a measurement under way.
type measuring struct{ stop context.CancelFunc }

// ComparisonView is an experiment: photos compared, or a parameter swept.
type ComparisonView struct {
	// Revision changes whenever anything but the plot does.
	Revision int
	Title    string
	// Fields send what those of a page do.
	Fields []Field
	// Actions are buttons. One with Items opens a menu.
	Actions []MenuItem
	Table   ComparisonTable
	Plot    SurfaceView
	Status  string
	// Measuring is true while Progress rises from 0 to 1. If it is false before the end, the user has
	// stopped it. StopOrContinue does either.
	Measuring bool
	Progress  float64
}

func (w *Workspace) comparisonView() *ComparisonView {
	c := w.comparison
	if c == nil {
		return nil
	}
	view := c.parts
	view.Plot = c.shown()
	return &view
}

// showStudy opens the comparison or brings it to the front, and starts to measure.
func (w *Workspace) showStudy(s study) {
	if w.comparison == nil {
		w.comparison = new(comparison)
	} else {
		w.effects.RaiseComparison = true
	}
	if w.comparison.study != s {
		w.comparison.sorting = sorting{}
	}
	w.comparison.study = s
	w.measureStudy()
}

func (c *comparison) stopMeasuring() {
	if c.measuring != nil {
		c.measuring.stop()
		c.measuring = nil
	}
}

// measureStudy measures what the study lacks, in place of any work under way.
func (w *Workspace) measureStudy() {
	c := w.comparison
	c.stopMeasuring()
	c.look = figure.Look{}
	pieces, work := c.study.remaining()
	if pieces > 0 {
		ctx, stop := context.WithCancel(w.ctx)
		this := &measuring{stop: stop}
		c.measuring = this
		news := &gathering{w: w, pause: 2 * pauseFor(pieces), after: w.refreshComparison}
		w.background(func() {
			work(ctx, news.later)
			news.later(func() {
				if c.measuring == this {
					c.stopMeasuring()
				}
			})
			news.flush()
		})
	}
	w.refreshComparison()
}

// refreshComparison makes the view and the plot follow the study.
func (w *Workspace) refreshComparison() {
	c := w.comparison
	if c == nil {
		return
	}
	d := c.study.describe(w)
	c.controls = d.controls
	c.file = d.file
	c.parts = ComparisonView{
		Revision:  c.parts.Revision + 1,
		Title:     d.title,
		Actions:   append(d.actions, saveItems()),
		Table:     c.sorting.table(d),
		Status:    d.status,
		Measuring: c.measuring != nil,
		Progress:  1,
	}
	for _, control := range d.controls {
		c.parts.Fields = append(c.parts.Fields, control.Field)
	}
	if d.done < d.total {
		c.parts.Progress = float64(d.done) / float64(d.total)
		c.parts.Status = fmt.Sprintf("Stopped after %d of %d %s. %s", d.done, d.total, d.things, d.status)
	}
	c.soFar = fmt.Sprintf("Measured %d of %d %s…", d.done, d.total, d.things)
	if c.measuring != nil {
		c.parts.Status = d.status
	}
	w.drawComparison()
}

// sheet keeps back the study's verdict until it has stopped measuring.
func (c *comparison) sheet(p plot) func() figure.Sheet {
	parts := c.parts
	look := c.look
	soFar := c.soFar
	return func() figure.Sheet {
		sheet := p.sheet()
		switch {
		case parts.Measuring:
			sheet.Lead = soFar
		case parts.Progress < 1:
			sheet.Lead += " It was stopped before the end."
		}
		return look.Apply(sheet)
	}
}

// drawComparison makes one picture at a time, and then another if that one is outdated.
func (w *Workspace) drawComparison() {
	c := w.comparison
	c.stale = c.drawing
	if c.drawing || !c.sized() {
		return
	}
	c.drawing = true
	screen := c.screen
	plotted := c.study.plot()
	sheet := c.sheet(plotted)
	w.background(func() {
		img := image.NewRGBA(image.Rectangle{Max: screen.Pixels})
		drawn := screen.Draw(img, sheet())
		w.later(func() {
			c.show(img, screen.Density, drawn)
			c.plotted = plotted
			c.drawing = false
			if c == w.comparison {
				w.pointAtComparison()
			}
			if c.stale && c == w.comparison {
				w.drawComparison()
			}
		})
	})
}

// CloseComparison closes the comparison.
type CloseComparison struct{}

func (CloseComparison) apply(w *Workspace) {
	if w.comparison != nil {
		w.comparison.stopMeasuring()
		w.comparison = nil
		w.questions.dismissOver(OnComparison)
	}
}

// StopOrContinue stops the comparison's measuring, or goes on with what is left.
type StopOrContinue struct{}

func (StopOrContinue) apply(w *Workspace) {
	switch c := w.comparison; {
	case c == nil:
	case c.measuring != nil:
		c.stopMeasuring()
		w.refreshComparison()
	default:
		w.measureStudy()
	}
}

func saveItems() MenuItem {
	items := []MenuItem{menuItem("Table as CSV…", SaveComparison{})}
	for _, format := range []export.Format{export.PNG, export.SVG, export.PDF} {
		label := "Figure as " + strings.ToUpper(string(format)) + "…"
		items = append(items, menuItem(label, SaveComparison{Format: format}))
	}
	return MenuItem{Label: "Save", Items: items}
}

// SaveComparison saves the figure in a format of picture, and otherwise the table as CSV.
type SaveComparison struct{ Format export.Format }

func (i SaveComparison) apply(w *Workspace) {
	c := w.comparison
	switch {
	case c == nil:
	case i.Format.IsPicture():
		picture := export.PagePicture(c.sheet(c.study.plot())(), export.PageSize, render.Light)
		w.saveAs(OnComparison, c.file+"."+string(i.Format), picture.As(i.Format))
	default:
		w.saveAs(OnComparison, c.file+".csv", export.Table(c.study.cells()))
	}
}
