package render

import (
	"image"
	"math"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/raster"
)

// Stack lays a sheet out for a phone held upright: the figures go one under
// another, and pictures two abreast if there are many. It returns the height that this needs.
func Stack(sheet figure.Sheet, width vg.Length, theme Theme) (figure.Sheet, vg.Length) {
	const ample = 10000
	p := painter{Canvas: raster.New(image.NewRGBA(image.Rect(0, 0, 1, 1)), 1), Theme: theme}
	area := rect(0, 0, width-2.4*p.Em, ample)
	height := ample - p.drawHead(sheet, area) + p.drawFoot(sheet, area) + 1.3*p.Em
	var rows []figure.Layout
	for _, row := range abreast(sheet.Figures.Figures()) {
		need := p.rowHeight(row, area.Size().X)
		rows = append(rows, row.Weighted(float64(need)))
		height += need + gapDown*p.Em
	}
	sheet.Figures = figure.Column(rows...)
	step := 4 * p.Em // Coarse, so that a changing number seldom changes the picture's size.
	return sheet, step * vg.Length(math.Ceil(float64(height/step)))
}

func isPicture(f *figure.Figure) bool { return f.Bare && f.Aspect > 0 && f.Aspect < 1.6 }

func abreast(figures []*figure.Figure) (rows []figure.Group) {
	const mostAlone = 3
	many := len(figures) > mostAlone
	for i := 0; i < len(figures); i++ {
		row := figure.Row(evenly(figures[i]))
		if many && i+1 < len(figures) && isPicture(figures[i]) && isPicture(figures[i+1]) {
			i++
			row.Items = append(row.Items, evenly(figures[i]))
		}
		rows = append(rows, row)
	}
	return rows
}

func evenly(f *figure.Figure) *figure.Figure {
	even := *f
	return even.Weighted(1)
}

// rowHeight lays a row out with room to spare. A figure that would fill any room is given a shape.
func (p painter) rowHeight(row figure.Group, width vg.Length) vg.Length {
	const plotShape, tallest = 0.9, 1.6
	room := tallest * width
	used := usedBy(p.arrange(row, rect(0, 0, width, room), margins{})).Size().Y
	if used > room-2*p.Em {
		return plotShape * width
	}
	return used + 1
}
