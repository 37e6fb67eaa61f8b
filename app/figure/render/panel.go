package render

import (
	"image"
	"strings"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/typeset"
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

// margins are the least heights to leave above a figure's body, and below a picture's.
type margins struct {
	head vg.Length
	foot vg.Length
}

// title sets a figure's title, in slightly smaller type if that keeps it to one line.
func (p painter) title(f *figure.Figure, width vg.Length) paragraph {
	const smallest = 0.8
	line := typeset.Set(f.Title, p.bold(1))
	lines := line.Wrap(width)
	if len(lines) > 1 && smallest*line.Width() <= width && !strings.Contains(f.Title, "\n") {
		return paragraph{line.Shrunk(width)}
	}
	return lines
}

func (p painter) caption(f *figure.Figure, width vg.Length) paragraph {
	return wrap(f.Revealed().Caption, p.regular(0.88), width)
}

// foot returns the height that a figure's caption needs.
func (p painter) foot(f *figure.Figure, width vg.Length) vg.Length {
	caption := p.caption(f, width)
	if caption == nil {
		return 0
	}
	return caption.height() + 0.3*p.Em
}

// head returns the height that a figure's title and legend need.
func (p painter) head(f *figure.Figure, width vg.Length) vg.Length {
	title := p.title(f, width)
	legend := p.legend(f.Revealed(), width)
	return title.height() + p.legendHeight(legend) + 0.35*p.Em
}

// panel lays a figure out from the top of cell.
func (p painter) panel(f *figure.Figure, cell vg.Rectangle, least margins) panel {
	width := cell.Size().X
	pn := panel{
		Viewport: Viewport{Figure: f, Cell: cell},
		title:    p.title(f, width),
		caption:  p.caption(f, width),
		legend:   p.legend(f.Revealed(), width),
		body:     cell,
	}
	pn.wholeX, pn.wholeY = scales(f.Revealed())
	pn.x = pn.wholeX.part(f.Zoom.Left, f.Zoom.Shown())
	pn.y = pn.wholeY.part(f.Zoom.Hidden-f.Zoom.Top, f.Zoom.Shown())
	foot := p.foot(f, width)
	below := foot
	if f.Bare {
		below = max(foot, least.foot)
	}
	pn.body.Max.Y -= max(least.head, p.head(f, width))
	pn.body.Min.Y = min(cell.Min.Y+below, pn.body.Max.Y-p.Em)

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
	if pn.Figure.Revealed() != pn.Figure { // Only the room of these words is kept.
		pn.legend = p.legend(pn.Figure, pn.Cell.Size().X)
		pn.caption = nil
	}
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
