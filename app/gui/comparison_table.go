package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// comparisonTable shows an experiment's numbers.
type comparisonTable struct {
	content *widget.Table
	send    widgets.Send
	shown   workspace.ComparisonTable
	// chosen is the photo whose row was last scrolled into view.
	chosen string
}

func newComparisonTable(send widgets.Send) *comparisonTable {
	t := &comparisonTable{send: send}
	size := func() (rows, columns int) { return len(t.shown.Rows), len(t.shown.Columns) }
	t.content = widget.NewTable(size, newTruncatedLabel, t.updateCell)
	t.content.ShowHeaderRow = true
	t.content.CreateHeader = func() fyne.CanvasObject { return widget.NewButton("", nil) }
	t.content.UpdateHeader = t.updateHeader
	t.content.OnSelected = func(id widget.TableCellID) {
		t.content.UnselectAll()
		if id.Row >= 0 && id.Row < len(t.shown.Rows) {
			send(workspace.ChooseRow{Photo: t.shown.Rows[id.Row].Photo})
		}
	}
	return t
}

func (t *comparisonTable) display(table workspace.ComparisonTable) {
	reshaped := !slices.Equal(table.Columns, t.shown.Columns)
	shortened := len(table.Rows) < len(t.shown.Rows)
	t.shown = table
	if shortened { // Fyne would stay scrolled past the end.
		t.content.ScrollToOffset(fyne.Position{})
	}
	if reshaped {
		t.fitColumns()
	}
	t.content.Refresh()
	row := slices.IndexFunc(table.Rows, func(row workspace.ComparisonRow) bool { return row.Chosen })
	if row >= 0 && table.Rows[row].Photo != t.chosen {
		t.chosen = table.Rows[row].Photo
		t.content.ScrollTo(widget.TableCellID{Row: row})
	}
}

func (t *comparisonTable) fitColumns() {
	const firstWidth, otherWidth, arrowWidth = 15, 8.6, 3 // in text sizes
	em := theme.TextSize()
	for i, title := range t.shown.Columns {
		least := otherWidth * em
		if i == 0 {
			least = firstWidth * em
		}
		heading := fyne.MeasureText(title, em, fyne.TextStyle{Bold: true})
		t.content.SetColumnWidth(i, max(least, heading.Width+arrowWidth*em))
	}
}

func (t *comparisonTable) updateCell(id widget.TableCellID, cell fyne.CanvasObject) {
	if id.Row >= len(t.shown.Rows) || id.Col >= len(t.shown.Columns) {
		return
	}
	row := t.shown.Rows[id.Row]
	label := cell.(*widget.Label)
	label.TextStyle.Bold = row.Chosen
	label.Alignment = fyne.TextAlignTrailing
	if id.Col < t.shown.Words {
		label.Alignment = fyne.TextAlignLeading
	}
	label.SetText(row.Cells[id.Col])
}

func (t *comparisonTable) updateHeader(id widget.TableCellID, header fyne.CanvasObject) {
	if id.Col < 0 || id.Col >= len(t.shown.Columns) {
		return
	}
	title := t.shown.Columns[id.Col]
	switch {
	case id.Col != t.shown.SortBy:
	case t.shown.Descending:
		title += " ▾"
	default:
		title += " ▴"
	}
	button := header.(*widget.Button)
	button.OnTapped = func() { t.send(workspace.SortComparison{Column: id.Col}) }
	button.SetText(title)
}
