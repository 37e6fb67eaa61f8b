package workspace

import (
	"context"
	"fmt"
	"image"
	"math"

	"peel/app/collection"
	"peel/app/export"
	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/numeric/parallel"
)

func init() {
	register(ComparePhotos{}, CloseComparison{}, SortComparison{}, ChooseRow{}, ChooseAxes{}, SaveComparison{})
}

// comparisonZoom enlarges the type, since one figure has the whole sheet.
const comparisonZoom = 1.25

// comparison is a table and a scatter plot of the strip's photos.
type comparison struct {
	surface
	// stop ends the measuring of total photos.
	stop   context.CancelFunc
	total  int
	rows   []collection.Row
	chosen lesson.Input
	// across, up and sortBy index the columns of numbers.
	across     int
	up         int
	sortBy     int
	descending bool
	table      ComparisonTable
	// cells holds each photo's numbers as text.
	cells map[lesson.Input][]string
	// drawing is true while a picture is being made, and stale if it is already outdated.
	drawing bool
	stale   bool
}

// ComparisonView is the comparison of photos.
type ComparisonView struct {
	Table ComparisonTable
	Plot  SurfaceView
	// Across and Up are the columns that are plotted.
	Across int
	Up     int
}

// ComparisonTable is the photos measured so far.
type ComparisonTable struct {
	// Revision changes whenever anything else does.
	Revision int
	// Columns has the titles of the numbers.
	Columns []string
	Rows    []ComparisonRow
	// SortBy is a column, or collection.ByName.
	SortBy     int
	Descending bool
	Status     string
}

// ComparisonRow is one photo's numbers.
type ComparisonRow struct {
	Photo string
	Name  string
	// Own is true for the user's photos.
	Own   bool
	Cells []string
}

func (w *Workspace) comparisonView() *ComparisonView {
	c := w.comparison
	if c == nil {
		return nil
	}
	return &ComparisonView{Table: c.table, Plot: c.shown(), Across: c.across, Up: c.up}
}

// refreshComparison makes the table and the plot follow the state.
func (w *Workspace) refreshComparison() {
	c := w.comparison
	collection.Sort(c.rows, c.sortBy, c.descending)
	c.table = ComparisonTable{
		Revision:   c.table.Revision + 1,
		Rows:       make([]ComparisonRow, len(c.rows)),
		SortBy:     c.sortBy,
		Descending: c.descending,
		Status:     c.status(),
	}
	for _, column := range w.config.Columns {
		c.table.Columns = append(c.table.Columns, column.Title)
	}
	for i, row := range c.rows {
		in := row.Input
		c.table.Rows[i] = ComparisonRow{Photo: photoID(in), Name: in.Name(), Own: in.IsFile(), Cells: c.cells[in]}
	}
	w.drawComparison()
}

func (c *comparison) status() string {
	for _, row := range c.rows {
		if row.Input == c.chosen && row.Err != nil {
			return row.Err.Error()
		}
	}
	if len(c.rows) < c.total {
		return fmt.Sprintf("Measured %d of %d photos…", len(c.rows), c.total)
	}
	return "Click a heading to sort, or a row to label its dot."
}

func (c *comparison) add(row collection.Row) {
	cells := make([]string, len(row.Values))
	for i, v := range row.Values {
		cells[i] = "–"
		if !math.IsNaN(v) {
			cells[i] = fmt.Sprintf("%.3f", v)
		}
	}
	c.rows = append(c.rows, row)
	c.cells[row.Input] = cells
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
	screen.Zoom *= comparisonZoom
	sheet := figure.Sheet{Figures: collection.Scatter(w.config.Columns, c.rows, c.across, c.up, c.chosen)}
	sheet = c.look.Apply(sheet)
	w.background(func() {
		img := image.NewRGBA(image.Rectangle{Max: screen.Pixels})
		viewports := screen.Draw(img, sheet)
		w.later(func() {
			c.show(img, screen.Density, viewports)
			c.drawing = false
			if c.stale && c == w.comparison {
				w.drawComparison()
			}
		})
	})
}

// ComparePhotos opens the comparison, or starts it again on the strip as it is now.
type ComparePhotos struct{}

func (ComparePhotos) apply(w *Workspace) {
	if w.comparison == nil {
		w.comparison = &comparison{up: 1, sortBy: collection.ByName}
	} else {
		w.comparison.stop()
		w.effects.RaiseComparison = true
	}
	c := w.comparison
	inputs := w.library.all()
	ctx, stop := context.WithCancel(w.ctx)
	c.stop = stop
	c.total = len(inputs)
	c.rows = nil
	c.cells = map[lesson.Input][]string{}
	w.refreshComparison()
	w.background(func() {
		parallel.Each(len(inputs), func(i int) { w.measureRow(ctx, inputs[i]) })
	})
}

// measureRow runs in the background.
func (w *Workspace) measureRow(ctx context.Context, in lesson.Input) {
	if ctx.Err() != nil {
		return
	}
	row := collection.Measure(ctx, w.config.Columns, in)
	w.later(func() {
		if ctx.Err() == nil {
			w.comparison.add(row)
			w.refreshComparison()
		}
	})
}

// CloseComparison closes the comparison.
type CloseComparison struct{}

func (CloseComparison) apply(w *Workspace) {
	if w.comparison != nil {
		w.comparison.stop()
		w.comparison = nil
		w.questions.dismissOver(OnComparison)
	}
}

// SortComparison sorts by a column or by collection.ByName, and the other way round the second time.
type SortComparison struct{ Column int }

func (i SortComparison) apply(w *Workspace) {
	c := w.comparison
	known := i.Column == collection.ByName || inRange(i.Column, w.config.Columns)
	if c == nil || !known {
		return
	}
	c.descending = i.Column == c.sortBy && !c.descending
	c.sortBy = i.Column
	w.refreshComparison()
}

// ChooseRow labels a photo's dot, and says why if it could not be measured.
type ChooseRow struct{ Photo string }

func (i ChooseRow) apply(w *Workspace) {
	c := w.comparison
	if c == nil {
		return
	}
	for _, row := range c.rows {
		if photoID(row.Input) == i.Photo {
			c.chosen = row.Input
		}
	}
	w.refreshComparison()
}

// ChooseAxes plots one column against another.
type ChooseAxes struct {
	Across int
	Up     int
}

func (i ChooseAxes) apply(w *Workspace) {
	c := w.comparison
	if c != nil && inRange(i.Across, w.config.Columns) && inRange(i.Up, w.config.Columns) {
		c.across = i.Across
		c.up = i.Up
		w.drawComparison()
	}
}

// SaveComparison saves the table as CSV.
type SaveComparison struct{}

func (SaveComparison) apply(w *Workspace) {
	if w.comparison != nil {
		cells := collection.Cells(w.config.Columns, w.comparison.rows)
		w.saveAs(OnComparison, "photos.csv", export.Table(cells))
	}
}
