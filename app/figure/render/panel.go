package render

import (
	"image"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
)

// A free plot is kept between these shapes, as width over height.
const (
	narrowestPlot = 0.85
	widestPlot    = 7
)

// panel is a figure with its words set for a cell.
type panel struct {
	Viewport
	title   paragraph
	caption paragraph
	legend  legend
	// body holds the axes and the data.
	body vg.Rectangle
	// used adds the words above and below the body.
	used vg.Rectangle
	// axes is nil if the figure has none.
	axes *axes
}

// head returns the height that a figure's title and legend need.
func (p painter) head(f *figure.Figure, width vg.Length) vg.Length {
	title := wrap(f.Title, p.bold(1), width)
	legend := p.legend(f, width)
	return title.height() + p.legendHeight(legend) + 0.35*p.Em
}

// panel lays a figure out from the top of cell, leaving at least head above its body.
func (p painter) panel(f *figure.Figure, cell vg.Rectangle, head vg.Length) panel {
	width := cell.Size().X
	pn := panel{
		Viewport: Viewport{Figure: f, Cell: cell},
		title:    wrap(f.Title, p.bold(1), width),
		caption:  wrap(f.Caption, p.regular(0.88), width),
		legend:   p.legend(f, width),
		body:     cell,
	}
	pn.wholeX, pn.wholeY = scales(f)
	pn.x = pn.wholeX.part(f.Zoom.Left, f.Zoom.Shown())
	pn.y = pn.wholeY.part(f.Zoom.Hidden-f.Zoom.Top, f.Zoom.Shown())
	foot := pn.caption.height()
	if foot > 0 {
		foot += 0.3 * p.Em
	}
	pn.body.Max.Y -= max(head, p.head(f, width))
	pn.body.Min.Y = min(cell.Min.Y+foot, pn.body.Max.Y-p.Em)

	space := pn.body.Size()
	aspect := vg.Length(f.Aspect)
	switch {
	case f.Tiles != nil:
		pn.grid = tileGrid(f.Tiles, space)
		aspect = vg.Length(pn.grid.X*f.Tiles.W) / vg.Length(pn.grid.Y*f.Tiles.H)
	case f.Table != nil:
		pn.grid = image.Pt(1, len(f.Table.Drawn().Rows))
		aspect = width / min(tableHeight(f.Table, p.Em), space.Y)
	case !f.Bare:
		pn.axes = p.axes(pn.x, pn.y, space)
		space = p.insideAxes(pn).Size()
	}
	spare := spareSpace(space, aspect)
	pn.body.Min.X += spare.X / 2
	pn.body.Max.X -= spare.X / 2
	pn.body.Min.Y += spare.Y
	pn.used = rect(pn.body.Min.X, pn.body.Min.Y-foot, pn.body.Max.X, cell.Max.Y)
	return pn
}

// spareSpace returns what is left of space by the largest data area of a shape. Zero leaves the shape free.
func spareSpace(space vg.Point, aspect vg.Length) vg.Point {
	space.X = max(space.X, 1)
	space.Y = max(space.Y, 1)
	if aspect == 0 {
		aspect = clamp(space.X/space.Y, narrowestPlot, widestPlot)
	}
	filled := vg.Point{
		X: min(space.X, space.Y*aspect),
		Y: min(space.Y, space.X/aspect),
	}
	return space.Sub(filled)
}

func (p painter) drawPanel(pn panel) Viewport {
	middle := centre(pn.Cell).X
	titleTop := vg.Point{X: middle, Y: pn.Cell.Max.Y}
	legendTop := vg.Point{X: middle, Y: titleTop.Y - pn.title.height()}
	captionTop := vg.Point{X: middle, Y: pn.used.Min.Y + pn.caption.height()}
	p.write(pn.title, titleTop, 0.5, p.Text)
	p.drawLegend(pn.legend, legendTop)
	p.write(pn.caption, captionTop, 0.5, p.Muted)

	v := pn.Viewport
	v.Data = pn.body
	switch {
	case v.Figure.Tiles != nil:
		p.drawTiles(v)
	case v.Figure.Table != nil:
		v.Data = p.drawTable(v.Figure.Table, pn.body)
	case v.Figure.Bare:
		p.drawData(v)
	default:
		v.Data = p.drawPlot(pn)
	}
	return v
}
