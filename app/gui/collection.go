package gui

import (
	"context"
	"fmt"
	"image"
	"io"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/collection"
	"peel/app/export"
	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/numeric/parallel"
	"peel/widgets"
)

// collectionView compares the strip's photos in a table and a scatter plot, in a window of its own.
type collectionView struct {
	w       *Window
	window  fyne.Window
	table   *widget.Table
	view    *widgets.FigureView
	status  *widgets.Text
	total   int
	rows    []collection.Row
	chosen  lesson.Input
	x, y    int
	sortBy  int
	reverse bool
	// drawing is true while a picture is being made, and stale if it is already outdated.
	drawing, stale bool
}

func (w *Window) showCollection() { w.newCollectionView().window.Show() }

func (w *Window) newCollectionView() *collectionView {
	inputs := w.library.all()
	c := &collectionView{
		w:      w,
		window: w.app.NewWindow("Compare photos – Peel"),
		view:   widgets.NewFigureView(),
		total:  len(inputs),
		y:      1,
		sortBy: collection.ByName,
		status: widgets.NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignLeading, 1),
	}
	c.view.OnResize = c.draw
	c.table = c.newTable()
	var titles []string
	for _, column := range w.Columns {
		titles = append(titles, column.Title)
	}
	axis := func(column *int) fyne.CanvasObject {
		list := widget.NewSelect(titles, nil)
		list.Selected, list.PlaceHolder = titles[*column], "Pixel correlation"
		list.OnChanged = func(string) {
			*column = list.SelectedIndex()
			c.draw()
		}
		return list
	}
	save := widget.NewButtonWithIcon("Save CSV", theme.DocumentSaveIcon(), func() {
		cells := collection.Cells(w.Columns, c.rows)
		w.saveAs(c.window, "photos.csv", func(context.Context) func(io.Writer) error { return export.Table(cells) })
	})
	tools := container.NewHBox(widget.NewLabel("Across"), axis(&c.x), widget.NewLabel("Up"), axis(&c.y), save)
	c.window.SetContent(container.NewBorder(
		nil, container.NewBorder(nil, nil, gap(), tools, c.status), container.New(emWidth(39), c.table), nil, c.view,
	))
	c.window.Resize(fyne.NewSize(1000, 600))

	ctx, cancel := context.WithCancel(w.ctx)
	c.window.SetOnClosed(cancel)
	w.background(func() {
		parallel.Each(len(inputs), func(i int) {
			row := collection.Measure(ctx, w.Columns, inputs[i])
			if ctx.Err() == nil {
				w.do(func() {
					c.rows = append(c.rows, row)
					c.refresh()
				})
			}
		})
	})
	return c
}

func (c *collectionView) newTable() *widget.Table {
	columns := c.w.Columns
	table := widget.NewTable(func() (int, int) { return len(c.rows), len(columns) + 1 },
		func() fyne.CanvasObject { return &widget.Label{Truncation: fyne.TextTruncateEllipsis} },
		func(id widget.TableCellID, cell fyne.CanvasObject) {
			label, row := cell.(*widget.Label), c.rows[id.Row]
			label.Alignment, label.TextStyle.Bold, label.Text = fyne.TextAlignLeading, row.Input.IsFile(), row.Input.Name()
			if id.Col > 0 {
				label.Alignment, label.Text = fyne.TextAlignTrailing, "–"
				if !math.IsNaN(row.Values[id.Col-1]) {
					label.Text = fmt.Sprintf("%.3f", row.Values[id.Col-1])
				}
			}
			label.Refresh()
		})
	table.ShowHeaderRow = true
	table.CreateHeader = func() fyne.CanvasObject { return widget.NewButton("", nil) }
	table.UpdateHeader = func(id widget.TableCellID, header fyne.CanvasObject) {
		button, column, title := header.(*widget.Button), id.Col-1, "Photo"
		if column >= 0 {
			title = columns[column].Title
		}
		if column == c.sortBy {
			title += map[bool]string{false: " ▴", true: " ▾"}[c.reverse]
		}
		button.OnTapped = func() { c.sort(column) }
		button.SetText(title)
	}
	table.OnSelected = func(id widget.TableCellID) {
		if id.Row >= 0 {
			c.chosen = c.rows[id.Row].Input
			c.refresh()
		}
	}
	for i := range len(columns) + 1 {
		table.SetColumnWidth(i, map[bool]float32{false: 8.6, true: 12}[i == 0]*theme.TextSize())
	}
	return table
}

func (c *collectionView) sort(column int) {
	c.sortBy, c.reverse = column, column == c.sortBy && !c.reverse
	c.table.UnselectAll()
	c.refresh()
}

func (c *collectionView) refresh() {
	collection.Sort(c.rows, c.sortBy, c.reverse)
	status := "Click a heading to sort, or a row to label its dot."
	if len(c.rows) < c.total {
		status = fmt.Sprintf("Measured %d of %d photos…", len(c.rows), c.total)
	}
	if i := slices.IndexFunc(c.rows, func(row collection.Row) bool {
		return row.Input == c.chosen
	}); i >= 0 && c.rows[i].Err != nil {
		status = c.rows[i].Err.Error()
	}
	c.status.SetText(status)
	c.table.Refresh()
	c.draw()
}

func (c *collectionView) draw() {
	c.stale = c.drawing
	if c.drawing {
		return
	}
	c.drawing = true
	w := c.w
	screen := w.screenOf(c.view, c.window.Canvas())
	screen.Zoom *= 1.25 // One figure has the whole sheet.
	sheet := figure.Sheet{Figures: collection.Scatter(w.Columns, c.rows, c.x, c.y, c.chosen)}
	w.background(func() {
		img := image.NewRGBA(image.Rectangle{Max: screen.Pixels})
		frames := screen.Draw(img, sheet)
		w.do(func() {
			c.view.Display(img, screen.Density, frames)
			c.drawing = false
			if c.stale {
				c.draw()
			}
		})
	})
}
