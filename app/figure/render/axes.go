package render

import (
	"math"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"peel/app/figure"
	"peel/app/figure/typeset"
)

// axes are drawn here and not by package plot, which would link 4 MB of fonts that Peel never uses.
type axes struct {
	x []mark
	y []mark
}

// mark is a tick as it is drawn.
type mark struct {
	// along is the fraction of the axis at which it stands.
	along vg.Length
	// label is empty for a minor tick.
	label paragraph
	size  vg.Point
}

// The length of a tick, and the gap between the upright axis's ticks and their labels, in ems.
const (
	tickEms    = 0.35
	tickGapEms = 0.25
)

// axes returns the axes of a plot whose body has the given size.
func (p painter) axes(x, y scale, size vg.Point) *axes {
	width := size.X - 4.5*p.Em
	height := min(size.Y, size.X/narrowestPlot) - 3*p.Em
	room := func(labels vg.Length) int { return min(max(int(labels), 3), 8) }
	across := x.ticks(room(width / (3.6 * p.Em)))
	up := y.ticks(room(height / (2.4 * p.Em)))
	usual := p.regular(0.88)
	fitted := usual
	fitted.Size *= crowding(marks(x, across, usual), width)
	return &axes{
		x: marks(x, across, fitted),
		y: marks(y, up, usual),
	}
}

func marks(s scale, ticks []tick, f font.Font) []mark {
	all := make([]mark, len(ticks))
	for i, t := range ticks {
		m := &all[i]
		m.along = vg.Length(s.fraction(t.Value))
		for words := range strings.Lines(t.Label) {
			line := typeset.Set(strings.TrimSuffix(words, "\n"), f)
			m.label = append(m.label, line)
			m.size.X = max(m.size.X, line.Width())
			m.size.Y += (typeset.Ascent + typeset.Descent) * f.Size
		}
	}
	return all
}

func labelled(marks []mark) (major []mark) {
	for _, m := range marks {
		if len(m.label) > 0 {
			major = append(major, m)
		}
	}
	return major
}

// crowding returns the factor, at most 1, by which an axis's labels must shrink to stay apart.
func crowding(marks []mark, length vg.Length) vg.Length {
	major := labelled(marks)
	factor := vg.Length(1)
	for i := 1; i < len(major); i++ {
		a, b := major[i-1], major[i]
		apart := length * max(b.along-a.along, a.along-b.along)
		needed := (a.size.X+b.size.X)/2 + a.label[0].Size()/3
		factor = min(factor, apart/needed)
	}
	twentieths := math.Floor(20 * float64(factor))
	return max(vg.Length(twentieths/20), 0.6)
}

func (p painter) hairline() vg.Length { return p.Em / 13 }

// insideAxes returns the data area of a panel that has axes: its body, less the axes' titles, their
// ticks, and what the last labels need beyond the axes' ends.
func (p painter) insideAxes(pn panel) vg.Rectangle {
	var left, below vg.Length
	for _, m := range pn.axes.x {
		below = max(below, tickEms*p.Em+m.size.Y)
	}
	for _, m := range pn.axes.y {
		left = max(left, tickEms*p.Em)
		if m.size.X > 0 {
			left = max(left, (tickEms+tickGapEms)*p.Em+m.size.X)
		}
	}
	data := pn.body
	data.Min.X += 1.45*p.Em + left + p.hairline()/2
	data.Min.Y += 1.4*p.Em + below + p.hairline()/2
	space := data.Size()
	for _, m := range pn.axes.x {
		data.Max.X = min(data.Max.X, data.Min.X+m.longestAxis(space.X, m.size.X))
	}
	for _, m := range pn.axes.y {
		data.Max.Y = min(data.Max.Y, data.Min.Y+m.longestAxis(space.Y, m.size.Y))
	}
	return data
}

// longestAxis returns the length of the axis at which the mark's label, of some extent, ends with the space.
func (m mark) longestAxis(space, extent vg.Length) vg.Length {
	if m.along < 1e-6 {
		return space
	}
	return (space - extent/2) / m.along
}

// drawPlot draws the body of a panel that has axes, and returns its data area.
func (p painter) drawPlot(pn panel) vg.Rectangle {
	v := pn.Viewport
	v.Data = p.insideAxes(pn)
	p.drawAxes(pn.axes, v.Data)
	size := v.Data.Size()
	if size.X > 0 && size.Y > 0 {
		p.drawGrid(pn.axes, v.Data)
		p.drawData(v)
	}
	p.drawAxisLabels(v, pn.body)
	return v.Data
}

func (p painter) drawAxes(a *axes, data vg.Rectangle) {
	c := p.area(data)
	style := draw.LineStyle{Color: p.Muted, Width: p.hairline()}
	left, bottom := data.Min.X-style.Width/2, data.Min.Y-style.Width/2
	for _, m := range a.x {
		x := c.X(float64(m.along))
		foot := bottom - m.length(p.Em)
		p.writeTick(m, vg.Point{X: x, Y: foot}, 0.5)
		c.StrokeLine2(style, x, foot, x, bottom)
	}
	c.StrokeLine2(style, data.Min.X, bottom, data.Max.X, bottom)
	for _, m := range a.y {
		y := c.Y(float64(m.along))
		foot := left - m.length(p.Em)
		p.writeTick(m, vg.Point{X: foot - tickGapEms*p.Em, Y: y + m.size.Y/2}, 1)
		c.StrokeLine2(style, foot, y, left, y)
	}
	c.StrokeLine2(style, left, data.Min.Y, left, data.Max.Y)
}

func (m mark) length(em vg.Length) vg.Length {
	if len(m.label) == 0 {
		return tickEms * em / 2
	}
	return tickEms * em
}

// writeTick draws a label downwards from top. align is the share of each line that lies left of top.
func (p painter) writeTick(m mark, top vg.Point, align vg.Length) {
	for _, line := range m.label {
		start := vg.Point{X: top.X - align*line.Width(), Y: top.Y - typeset.Ascent*line.Size()}
		line.Draw(p.Canvas, start, p.Text, p.Text)
		top.Y = start.Y - typeset.Descent*line.Size()
	}
}

func (p painter) drawGrid(a *axes, data vg.Rectangle) {
	c := p.area(data)
	style := draw.LineStyle{Color: p.Grid, Width: p.hairline()}
	for _, m := range labelled(a.x) {
		x := c.X(float64(m.along))
		if x > c.Min.X+1 {
			c.StrokeLine2(style, x, c.Min.Y+1, x, c.Max.Y)
		}
	}
	for _, m := range labelled(a.y) {
		y := c.Y(float64(m.along))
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
