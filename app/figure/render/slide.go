package render

import (
	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/typeset"
)

// The sizes of a slide's type, in ems. Lines shrink from their largest until they fit.
const (
	loneTitle     = 2.9
	slideTitle    = 2.2
	largestLines  = 1.85
	smallestLines = 0.6
)

// drawSlide draws a title, and under it lines and an equation with any figures beside them.
func (p painter) drawSlide(sheet figure.Sheet, size vg.Point) []Viewport {
	area := rect(2.4*p.Em, p.Em, size.X-2.4*p.Em, size.Y-1.6*p.Em)
	area.Min.Y = p.drawFoot(sheet, area)
	hasWords := sheet.Lines != nil || sheet.Equation != ""
	if !hasWords && sheet.Figures == nil {
		title := wrap(sheet.Heading, p.bold(loneTitle), area.Size().X)
		p.write(title, vg.Point{X: size.X / 2, Y: 0.55*size.Y + title.height()/2}, 0.5, p.Text)
		return nil
	}
	if sheet.Heading != "" {
		title := wrap(sheet.Heading, p.bold(slideTitle), area.Size().X)
		p.write(title, vg.Point{X: area.Min.X, Y: area.Max.Y}, 0, p.Text)
		rule := area.Max.Y - title.height() - 0.4*p.Em
		p.fill(rect(area.Min.X, rule-0.16*p.Em, area.Min.X+4*p.Em, rule), p.Accent)
		area.Max.Y = rule - 1.2*p.Em
	}
	if sheet.Equation != "" {
		band := rect(area.Min.X, area.Min.Y+0.4*p.Em, area.Max.X, area.Min.Y+4.2*p.Em)
		line := typeset.Set(sheet.Equation, typeset.Serif.Font(p.size(1.9))).Shrunk(band.Size().X - 2*p.Em)
		p.fill(band, mix(p.Background, p.Grid, 0.55))
		p.writeLevel(line, centre(band), 0.5, p.Text)
		area.Min.Y = band.Max.Y + 0.8*p.Em
	}
	words := area
	if sheet.Figures != nil && sheet.Lines != nil {
		words.Max.X -= 0.47 * area.Size().X
		area.Min.X = words.Max.X + 1.6*p.Em
	}
	p.drawLines(sheet.Lines, words)
	if sheet.Figures == nil {
		return nil
	}
	return p.drawFigures(sheet.Figures, area)
}

// drawLines draws a list in the largest type that fits. A single line has no bullet.
func (p painter) drawLines(lines []string, area vg.Rectangle) {
	var items []paragraph
	var em, indent, spare vg.Length
	for ems := vg.Length(largestLines); ; ems -= 0.05 {
		em = p.size(ems)
		if len(lines) > 1 {
			indent = em
		}
		items = items[:0]
		spare = area.Size().Y + 0.7*em
		for _, line := range lines {
			item := wrap(line, p.regular(ems), area.Size().X-indent)
			items = append(items, item)
			spare -= item.height() + 0.7*em
		}
		if spare >= 0 || ems <= smallestLines {
			break
		}
	}
	top := area.Max.Y - 0.4*max(spare, 0)
	for _, item := range items {
		if indent > 0 {
			p.fill(rect(area.Min.X, top-0.8*em, area.Min.X+0.3*em, top-0.5*em), p.Accent)
		}
		p.write(item, vg.Point{X: area.Min.X + indent, Y: top}, 0, p.Text)
		top -= item.height() + 0.7*em
	}
}
