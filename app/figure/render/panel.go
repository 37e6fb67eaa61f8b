package render

import (
	"image"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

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
	title, caption paragraph
	legend         legend
	// body holds the axes and the data; used adds the words above and below.
	body, used vg.Rectangle
	axes       *plot.Plot
}

// head returns the height that a figure's title and legend need.
func (p painter) head(f *figure.Figure, width vg.Length) vg.Length {
	return wrap(f.Title, p.bold(1), width).height() + p.legendHeight(p.legend(f, width)) + 0.35*p.Em
}

// panel lays a figure out from the top of cell, leaving at least head above its body.
func (p painter) panel(f *figure.Figure, cell vg.Rectangle, head vg.Length) panel {
	width := cell.Size().X
	pn := panel{
		Viewport: Viewport{Figure: f, Cell: cell},
		title:    wrap(f.Title, p.bold(1), width),
		caption:  wrap(f.Caption, p.regular(0.88), width),
		legend:   p.legend(f, width),
	}
	pn.x, pn.y = scales(f)
	foot := pn.caption.height()
	if foot > 0 {
		foot += 0.3 * p.Em
	}
	pn.body = rect(cell.Min.X, cell.Min.Y+foot, cell.Max.X, cell.Max.Y-max(head, p.head(f, width)))
	pn.body.Min.Y = min(pn.body.Min.Y, pn.body.Max.Y-p.Em)

	data, aspect := pn.body, vg.Length(f.Aspect)
	switch {
	case f.Tiles != nil:
		pn.grid = tileGrid(f.Tiles, data.Size())
		aspect = vg.Length(pn.grid.X*f.Tiles.W) / vg.Length(pn.grid.Y*f.Tiles.H)
	case f.Table != nil:
		pn.grid = image.Pt(1, len(f.Table.Rows))
		aspect = width / min(tableHeight(f.Table, p.Em), data.Size().Y)
	case !f.Bare:
		pn.axes = p.axes(pn.x, pn.y, data.Size())
		data = pn.axes.DataCanvas(p.insideLabels(pn.body)).Rectangle
	}
	size := vg.Point{X: max(data.Size().X, 1), Y: max(data.Size().Y, 1)}
	if aspect == 0 {
		aspect = min(max(size.X/size.Y, narrowestPlot), widestPlot)
	}
	spare := size.Sub(vg.Point{X: min(size.X, size.Y*aspect), Y: min(size.Y, size.X/aspect)})
	pn.body = rect(pn.body.Min.X+spare.X/2, pn.body.Min.Y+spare.Y, pn.body.Max.X-spare.X/2, pn.body.Max.Y)
	pn.used = rect(pn.body.Min.X, pn.body.Min.Y-foot, pn.body.Max.X, cell.Max.Y)
	return pn
}

func (p painter) axes(x, y scale, size vg.Point) *plot.Plot {
	axes := plot.New()
	axes.BackgroundColor = nil
	axes.TextHandler = typeset.Handler{}
	axes.Title.TextStyle.Handler, axes.Legend.TextStyle.Handler = axes.TextHandler, axes.TextHandler
	set := func(axis *plot.Axis, s scale, length, tickEms vg.Length) {
		axis.Min, axis.Max, axis.Scale = min(s.Min, s.Max), max(s.Min, s.Max), s
		axis.Tick.Label.Font, axis.Tick.Label.Color, axis.Tick.Label.Handler = p.regular(0.88), p.Text, axes.TextHandler
		axis.Tick.Marker = plot.ConstantTicks(s.ticks(min(max(int(length/(tickEms*p.Em)), 3), 8)))
		axis.LineStyle = draw.LineStyle{Color: p.Muted, Width: p.Em / 13}
		axis.Tick.LineStyle, axis.Tick.Length, axis.Padding = axis.LineStyle, 0.35*p.Em, 0
	}
	set(&axes.X, x, size.X-4.5*p.Em, 3.6)
	axes.X.Tick.Label.Font.Size *= crowding(axes.X, size.X-4.5*p.Em)
	set(&axes.Y, y, min(size.Y, size.X/narrowestPlot)-3*p.Em, 2.4)
	return axes
}

// crowding returns the factor, at most 1, by which an axis's labels must shrink to stay apart.
func crowding(axis plot.Axis, length vg.Length) vg.Length {
	ticks := slices.DeleteFunc(slices.Clone(axis.Tick.Marker.Ticks(0, 0)), plot.Tick.IsMinor)
	factor, label := vg.Length(1), axis.Tick.Label
	for i := 1; i < len(ticks); i++ {
		apart := length * vg.Length(math.Abs(axis.Norm(ticks[i].Value)-axis.Norm(ticks[i-1].Value)))
		factor = min(factor, apart/((label.Width(ticks[i].Label)+label.Width(ticks[i-1].Label))/2+label.Font.Size/3))
	}
	return max(vg.Length(math.Floor(20*float64(factor))/20), 0.6)
}

// plotter adapts a function to plot.Plotter.
type plotter func(draw.Canvas)

func (f plotter) Plot(c draw.Canvas, _ *plot.Plot) { f(c) }

func (p painter) drawPanel(pn panel) Viewport {
	f, middle := pn.Viewport, (pn.Cell.Min.X+pn.Cell.Max.X)/2
	p.write(pn.title, vg.Point{X: middle, Y: pn.Cell.Max.Y}, 0.5, p.Text)
	p.drawLegend(pn.legend, vg.Point{X: middle, Y: pn.Cell.Max.Y - pn.title.height()})
	p.write(pn.caption, vg.Point{X: middle, Y: pn.used.Min.Y + pn.caption.height()}, 0.5, p.Muted)
	f.Data = pn.body
	switch {
	case f.Figure.Tiles != nil:
		p.drawTiles(f)
	case f.Figure.Table != nil:
		f.Data = p.drawTable(f.Figure.Table, pn.body)
	case f.Figure.Bare:
		p.drawData(f)
	default:
		pn.axes.Add(plotter(func(c draw.Canvas) {
			f.Data = c.Rectangle
			size := f.Data.Size()
			if size.X > 0 && size.Y > 0 {
				p.drawGrid(f, pn.axes)
				p.drawData(f)
			}
		}))
		pn.axes.Draw(p.insideLabels(pn.body))
		p.drawAxisLabels(f, pn.body)
	}
	return f
}

func (p painter) drawGrid(f Viewport, axes *plot.Plot) {
	c, style := p.area(f.Data), draw.LineStyle{Color: p.Grid, Width: p.Em / 13}
	for _, t := range axes.X.Tick.Marker.Ticks(0, 0) {
		x := c.X(f.x.fraction(t.Value))
		if !t.IsMinor() && x > c.Min.X+1 {
			c.StrokeLine2(style, x, c.Min.Y+1, x, c.Max.Y)
		}
	}
	for _, t := range axes.Y.Tick.Marker.Ticks(0, 0) {
		y := c.Y(f.y.fraction(t.Value))
		if !t.IsMinor() && y > c.Min.Y+1 {
			c.StrokeLine2(style, c.Min.X+1, y, c.Max.X, y)
		}
	}
}

// insideLabels leaves room for the axis labels. gonum/plot is not given them,
// because it pads log axes as if their middle were the mean of their limits.
func (p painter) insideLabels(body vg.Rectangle) draw.Canvas {
	return draw.Crop(p.area(body), 1.45*p.Em, 0, 1.4*p.Em, 0)
}

func (p painter) drawAxisLabels(f Viewport, body vg.Rectangle) {
	// A label is centred on its axis, unless that would push it out of the figure.
	fit := func(axis figure.Axis, middle, lo, hi vg.Length) (typeset.Line, vg.Length) {
		line := typeset.Set(axis.Title(), p.regular(1)).Shrunk(hi - lo)
		return line, min(max(middle, lo+line.Width()/2), hi-line.Width()/2)
	}
	middle := f.Data.Min.Add(f.Data.Max).Scale(0.5)
	line, x := fit(f.Figure.X, middle.X, f.Cell.Min.X, f.Cell.Max.X)
	p.writeLevel(line, vg.Point{X: x, Y: body.Min.Y + 0.65*p.Em}, 0.5, p.Text)
	line, y := fit(f.Figure.Y, middle.Y, body.Min.Y, body.Max.Y)
	p.Push()
	defer p.Pop()
	p.Translate(vg.Point{X: body.Min.X + 0.6*p.Em, Y: y})
	p.Rotate(math.Pi / 2)
	p.writeLevel(line, vg.Point{}, 0.5, p.Text)
}
