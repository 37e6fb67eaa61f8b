package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
)

// arrangeLargest lays items out in the grid that shows them largest.
func (p painter) arrangeLargest(items []figure.Layout, area vg.Rectangle) []panel {
	// A further row must gain this factor, so that a near tie does not flip as a number changes.
	const worthwhile = 1.08
	best := p.arrange(p.tableRow(items, area.Size().X), area, margins{})
	for columns := len(items) - 1; columns > 0; columns-- {
		grid := figure.Column()
		for row := range slices.Chunk(items, columns) {
			grid.Items = append(grid.Items, p.tableRow(row, area.Size().X))
		}
		panels := p.arrange(grid, area, margins{})
		if p.typicalSize(panels) > worthwhile*p.typicalSize(best) {
			best = panels
		}
	}
	return best
}

// tableRow returns a row of some width in which a table has up to twice its share, if its words need that.
func (p painter) tableRow(items []figure.Layout, width vg.Length) figure.Group {
	row := figure.Row(slices.Clone(items)...)
	for i, item := range items {
		f, isFigure := item.(*figure.Figure)
		if !isFigure || f.Table == nil || len(items) == 1 {
			continue
		}
		_, need := p.columnWidths(f.Revealed().Table.Drawn())
		others := row.TotalShare() - f.Share()
		left := max(width-need-vg.Length(len(items))*gapAcross*p.Em, 1)
		inQuarters := math.Ceil(4*others*float64(need/left)) / 4
		wider := *f
		row.Items[i] = wider.Weighted(min(max(inQuarters, f.Share()), 2*f.Share()))
	}
	return row
}

// typicalSize is the geometric mean of the panels' sizes, which no one of them can make up for.
func (p painter) typicalSize(panels []panel) float64 {
	var sum float64
	for _, pn := range panels {
		sum += math.Log(p.shownSize(pn))
	}
	return math.Exp(sum / float64(len(panels)))
}

// shownSize grows with the side of a figure's data area, or with the size of a table's type.
func (p painter) shownSize(pn panel) float64 {
	// A plot gains nothing by being wider than this many times its height.
	const usefulWidth = 1.6
	f, size := pn.Figure.Revealed(), pn.body.Size()
	if f.Table != nil {
		return math.Pow(float64(p.tableEms(f.Table.Drawn(), size)), 2)
	}
	if pn.axes != nil {
		size = p.insideAxes(pn).Size()
	}
	if pn.axes != nil && f.Aspect == 0 {
		size.X = min(size.X, usefulWidth*size.Y)
	}
	return math.Sqrt(float64(max(size.X, 1) * max(size.Y, 1)))
}
