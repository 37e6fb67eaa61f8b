package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"peel/app/figure"
	"peel/app/figure/typeset"
)

// axes returns the axes of a plot whose body has the given size.
func (p painter) axes(x, y scale, size vg.Point) *plot.Plot {
	axes := plot.New()
	axes.BackgroundColor = nil
	axes.TextHandler = typeset.Handler{}
	axes.Title.TextStyle.Handler = axes.TextHandler
	axes.Legend.TextStyle.Handler = axes.TextHandler

	width := size.X - 4.5*p.Em
	height := min(size.Y, size.X/narrowestPlot) - 3*p.Em
	p.setAxis(&axes.X, x, int(width/(3.6*p.Em)))
	p.setAxis(&axes.Y, y, int(height/(2.4*p.Em)))
	axes.X.Tick.Label.Font.Size *= crowding(axes.X, width)
	return axes
}

// setAxis styles an axis that has room for about so many labels.
func (p painter) setAxis(axis *plot.Axis, s scale, room int) {
	axis.Min = min(s.Min, s.Max)
	axis.Max = max(s.Min, s.Max)
	axis.Scale = s
	axis.Padding = 0
	axis.LineStyle = draw.LineStyle{Color: p.Muted, Width: p.Em / 13}
	axis.Tick.LineStyle = axis.LineStyle
	axis.Tick.Length = 0.35 * p.Em
	axis.Tick.Label.Font = p.regular(0.88)
	axis.Tick.Label.Color = p.Text
	axis.Tick.Label.Handler = typeset.Handler{}
	room = min(max(room, 3), 8)
	axis.Tick.Marker = plot.ConstantTicks(s.ticks(room))
}

func labelledTicks(axis plot.Axis) []plot.Tick {
	ticks := slices.Clone(axis.Tick.Marker.Ticks(axis.Min, axis.Max))
	return slices.DeleteFunc(ticks, plot.Tick.IsMinor)
}

// crowding returns the factor, at most 1, by which an axis's labels must shrink to stay apart.
func crowding(axis plot.Axis, length vg.Length) vg.Length {
	ticks := labelledTicks(axis)
	label := axis.Tick.Label
	factor := vg.Length(1)
	for i := 1; i < len(ticks); i++ {
		a, b := ticks[i-1], ticks[i]
		apart := length * vg.Length(math.Abs(axis.Norm(b.Value)-axis.Norm(a.Value)))
		needed := (label.Width(a.Label)+label.Width(b.Label))/2 + label.Font.Size/3
		factor = min(factor, apart/needed)
	}
	twentieths := math.Floor(20 * float64(factor))
	return max(vg.Length(twentieths/20), 0.6)
}

// insideLabels leaves room for the axis labels. gonum/plot is not given them,
// because it pads log axes as if their middle were the mean of their limits.
func (p painter) insideLabels(body vg.Rectangle) draw.Canvas {
	return draw.Crop(p.area(body), 1.45*p.Em, 0, 1.4*p.Em, 0)
}

// insideAxes returns the data area of a panel that has axes.
func (p painter) insideAxes(pn panel) vg.Rectangle {
	return pn.axes.DataCanvas(p.insideLabels(pn.body)).Rectangle
}

// plotter adapts a function to plot.Plotter.
type plotter func(draw.Canvas)

func (f plotter) Plot(c draw.Canvas, _ *plot.Plot) { f(c) }

// drawPlot draws the body of a panel that has axes, and returns its data area.
func (p painter) drawPlot(pn panel) vg.Rectangle {
	v := pn.Viewport
	pn.axes.Add(plotter(func(c draw.Canvas) {
		v.Data = c.Rectangle
		size := v.Data.Size()
		if size.X > 0 && size.Y > 0 {
			p.drawGrid(v, pn.axes)
			p.drawData(v)
		}
	}))
	pn.axes.Draw(p.insideLabels(pn.body))
	p.drawAxisLabels(v, pn.body)
	return v.Data
}

func (p painter) drawGrid(v Viewport, axes *plot.Plot) {
	c := p.area(v.Data)
	style := draw.LineStyle{Color: p.Grid, Width: p.Em / 13}
	for _, t := range labelledTicks(axes.X) {
		x := c.X(v.x.fraction(t.Value))
		if x > c.Min.X+1 {
			c.StrokeLine2(style, x, c.Min.Y+1, x, c.Max.Y)
		}
	}
	for _, t := range labelledTicks(axes.Y) {
		y := c.Y(v.y.fraction(t.Value))
		if y > c.Min.Y+1 {
			c.StrokeLine2(style, c.Min.X+1, y, c.Max.X, y)
		}
	}
}

func (p painter) drawAxisLabels(v Viewport, body vg.Rectangle) {
	middle := centre(v.Data)
	across, x := p.axisLabel(v.Figure.X, middle.X, v.Cell.Min.X, v.Cell.Max.X)
	p.writeLevel(across, vg.Point{X: x, Y: body.Min.Y + 0.65*p.Em}, 0.5, p.Text)

	up, y := p.axisLabel(v.Figure.Y, middle.Y, body.Min.Y, body.Max.Y)
	pivot := vg.Point{X: body.Min.X + 0.6*p.Em, Y: y}
	start := pivot.Add(vg.Point{X: 0.35 * up.Size(), Y: -up.Width() / 2})
	p.words.add(placedLine{Line: up, start: start, upright: true})
	p.words = nil
	p.Push()
	defer p.Pop()
	p.Translate(pivot)
	p.Rotate(math.Pi / 2)
	p.writeLevel(up, vg.Point{}, 0.5, p.Text)
}

// axisLabel returns a label and its centre, which is middle unless that would push it past lo or hi.
func (p painter) axisLabel(axis figure.Axis, middle, lo, hi vg.Length) (typeset.Line, vg.Length) {
	line := typeset.Set(axis.Title(), p.regular(1)).Shrunk(hi - lo)
	half := line.Width() / 2
	return line, clamp(middle, lo+half, hi-half)
}
