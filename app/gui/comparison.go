package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// comparison shows the strip's photos in a table and a scatter plot, in a window of its own.
// The table's first column has the names, so the view's columns start at its second.
type comparison struct {
	wires
	window fyne.Window
	table  *widget.Table
	plot   *widgets.FigureView
	status *widgets.Text
	across *widget.Select
	up     *widget.Select
	shown  workspace.ComparisonTable
}

func newComparison(w wires, app fyne.App, view workspace.ComparisonView) *comparison {
	c := &comparison{
		wires:  w,
		window: app.NewWindow("Compare photos – Peel"),
		plot:   widgets.NewFigureView(w.send, workspace.OnComparison),
		status: widgets.NewText(view.Table.Status, theme.ColorNamePlaceHolder, fyne.TextAlignLeading, 1),
		shown:  view.Table,
	}
	c.table = c.newTable()
	c.across = c.newAxisList(view.Across)
	c.up = c.newAxisList(view.Up)
	save := widget.NewButtonWithIcon("Save CSV", theme.DocumentSaveIcon(), w.sends(workspace.SaveComparison{}))
	tools := container.NewHBox(widget.NewLabel("Across"), c.across, widget.NewLabel("Up"), c.up, save)
	footer := flanked(gap(), c.status, tools)
	c.window.SetContent(container.NewBorder(nil, footer, emWide(39, c.table), nil, c.plot))
	c.window.Resize(fyne.NewSize(1000, 600))
	c.window.SetOnClosed(w.sends(workspace.CloseComparison{}))
	return c
}

func (c *comparison) display(view workspace.ComparisonView) {
	c.plot.Display(view.Plot)
	if view.Table.Revision != c.shown.Revision {
		c.shown = view.Table
		c.status.SetText(view.Table.Status)
		c.table.Refresh()
	}
}

func (c *comparison) newAxisList(column int) *widget.Select {
	list := widget.NewSelect(c.shown.Columns, func(string) {
		c.send(workspace.ChooseAxes{Across: c.across.SelectedIndex(), Up: c.up.SelectedIndex()})
	})
	list.Selected = c.shown.Columns[column]
	list.PlaceHolder = "Pixel correlation" // It sets the width.
	return list
}

func (c *comparison) newTable() *widget.Table {
	const nameWidth, numberWidth = 12, 8.6 // in text sizes
	size := func() (rows, columns int) { return len(c.shown.Rows), len(c.shown.Columns) + 1 }
	table := widget.NewTable(size, newTruncatedLabel, c.updateCell)
	table.ShowHeaderRow = true
	table.CreateHeader = func() fyne.CanvasObject { return widget.NewButton("", nil) }
	table.UpdateHeader = c.updateHeader
	table.OnSelected = func(id widget.TableCellID) {
		if id.Row >= 0 {
			c.send(workspace.ChooseRow{Photo: c.shown.Rows[id.Row].Photo})
		}
	}
	table.SetColumnWidth(0, nameWidth*theme.TextSize())
	for i := range c.shown.Columns {
		table.SetColumnWidth(i+1, numberWidth*theme.TextSize())
	}
	return table
}

func (c *comparison) updateCell(id widget.TableCellID, cell fyne.CanvasObject) {
	row := c.shown.Rows[id.Row]
	label := cell.(*widget.Label)
	label.TextStyle.Bold = row.Own
	if id.Col == 0 {
		label.Alignment = fyne.TextAlignLeading
		label.SetText(row.Name)
	} else {
		label.Alignment = fyne.TextAlignTrailing
		label.SetText(row.Cells[id.Col-1])
	}
}

func (c *comparison) updateHeader(id widget.TableCellID, header fyne.CanvasObject) {
	column := id.Col - 1
	title := "Photo"
	if column >= 0 {
		title = c.shown.Columns[column]
	}
	switch {
	case column != c.shown.SortBy:
	case c.shown.Descending:
		title += " ▾"
	default:
		title += " ▴"
	}
	button := header.(*widget.Button)
	button.OnTapped = func() {
		c.table.UnselectAll()
		c.send(workspace.SortComparison{Column: column})
	}
	button.SetText(title)
}
