package render

import (
	"image"
	"slices"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/raster"
	"peel/app/figure/typeset"
	"peel/models/numeric/parallel"
)

// Map says where the parts of a sheet were drawn.
type Map struct {
	Figures []Viewport
	Words   *Words
}

// Raster draws a sheet over all of img, with density pixels to one unit.
func Raster(img *image.RGBA, density float64, sheet figure.Sheet, theme Theme) []Viewport {
	return RasterMapped(img, density, sheet, theme).Figures
}

// RasterMapped is Raster for a screen, where the pointer also finds words.
func RasterMapped(img *image.RGBA, density float64, sheet figure.Sheet, theme Theme) Map {
	size := vg.Point{
		X: vg.Length(float64(img.Rect.Dx()) / density),
		Y: vg.Length(float64(img.Rect.Dy()) / density),
	}
	p := painter{Canvas: raster.New(img, density), Theme: theme, words: new(Words)}
	return Map{Figures: p.drawSheet(sheet, size), Words: p.words}
}

// Draw draws a sheet of the given size, and returns where its figures went.
func Draw(c vg.Canvas, size vg.Point, sheet figure.Sheet, theme Theme) []Viewport {
	return painter{Canvas: c, Theme: theme}.drawSheet(sheet, size)
}

func (p painter) drawSheet(sheet figure.Sheet, size vg.Point) []Viewport {
	p.fill(vg.Rectangle{Max: size}, p.Background)
	if sheet.Cards != nil {
		p.drawCards(sheet.Cards, size)
		return nil
	}
	if sheet.Slide {
		return p.drawSlide(sheet, size)
	}
	if sheet.Figures == nil {
		p.drawMessage(sheet, size)
		return nil
	}
	area := rect(1.2*p.Em, 0.6*p.Em, size.X-1.2*p.Em, size.Y-0.7*p.Em)
	area.Max.Y = p.drawHead(sheet, area)
	area.Min.Y = p.drawFoot(sheet, area)
	return p.drawFigures(sheet.Figures, area)
}

func (p painter) drawFigures(figures figure.Layout, area vg.Rectangle) []Viewport {
	if area.Size().Y < 4*p.Em || area.Size().X < 4*p.Em {
		return nil
	}
	panels := p.arrange(figures, area, margins{})
	spare := max(usedBy(panels).Min.Y-area.Min.Y, 0)
	for i, pn := range panels {
		panels[i] = pn.lowered(0.4 * spare)
	}
	return p.drawPanels(panels)
}

// drawPanels draws on every core if the canvas allows it.
func (p painter) drawPanels(panels []panel) []Viewport {
	views := make([]Viewport, len(panels))
	direct, concurrent := p.Canvas.(rasterCanvas)
	if !concurrent {
		for i, pn := range panels {
			views[i] = p.drawPanel(pn)
		}
		return views
	}
	margin := vg.Point{X: gapAcross*p.Em/2 - 1, Y: gapDown*p.Em/2 - 1}
	parallel.Each(len(panels), func(i int) {
		own := p
		own.Canvas = direct.Within(grown(panels[i].Cell, margin))
		views[i] = own.drawPanel(panels[i])
	})
	return views
}

// drawHead draws the words at the top of area, and returns the height at which they end.
func (p painter) drawHead(sheet figure.Sheet, area vg.Rectangle) vg.Length {
	width := area.Size().X
	left := area.Min.X
	top := area.Max.Y

	heading := wrap(sheet.Heading, p.bold(p.heading), width)
	p.write(heading, vg.Point{X: left, Y: top}, 0, p.Text)
	tallest := heading.height()
	for _, other := range sheet.Unsaid.Headings {
		tallest = max(tallest, wrap(other, p.bold(p.heading), width).height())
	}
	top -= tallest
	if heading != nil && (sheet.Lead+sheet.Unsaid.Lead == "" || sheet.Question != "") {
		top -= 0.5 * p.Em
	}

	question := wrap(sheet.Question, p.regular(p.lead), width)
	p.write(question, vg.Point{X: left, Y: top}, 0, p.Muted)
	top -= question.height()

	lead := wrap(sheet.Lead+sheet.Unsaid.Lead, p.regular(p.lead), width)
	if sheet.Lead != "" {
		p.write(lead, vg.Point{X: left, Y: top - 0.15*p.Em}, 0, p.Text)
	}
	if lead != nil {
		// Two lines are kept, so that a changing number does not move the figures.
		twoLines := 2 * lead[:1].height()
		top -= max(lead.height(), twoLines) + 0.4*p.Em
	}

	pinned := wrap(sheet.Pinned+sheet.Unsaid.Pinned, p.regular(0.95), width)
	if sheet.Pinned != "" {
		quiet := p
		quiet.Accent = p.Text
		quiet.write(pinned, vg.Point{X: left, Y: top + 0.2*p.Em}, 0, p.Muted)
	}
	if pinned != nil {
		top -= pinned.height() + 0.3*p.Em
	}

	if sheet.Equation != "" {
		serif := typeset.Serif.Font(p.size(1.16))
		line := typeset.Set(sheet.Equation, serif).Shrunk(width - 2*p.Em)
		band := rect(left, top-2.2*p.Em, area.Max.X, top)
		p.fill(band, mix(p.Background, p.Grid, 0.55))
		p.writeLevel(line, centre(band), 0.5, p.Text)
		top = band.Min.Y - 0.8*p.Em
	}
	return top
}

// drawFoot draws the small print at the bottom of area, and returns the height at which it starts.
func (p painter) drawFoot(sheet figure.Sheet, area vg.Rectangle) vg.Length {
	width := area.Size().X
	small := p.regular(p.smallPrint)
	cited := p.regular(p.citation)
	unsaid := wrap(sheet.Unsaid.Physiology, cited, width)
	foot := slices.Concat(wrap(sheet.Physiology, cited, width), wrap(sheet.Cite, cited, width))
	for _, note := range sheet.Footnotes {
		foot = append(foot, wrap(note, small, width)...)
	}
	if len(foot)+len(unsaid) == 0 {
		return area.Min.Y
	}
	p.write(foot, vg.Point{X: area.Min.X, Y: area.Min.Y + foot.height()}, 0, p.Muted)
	return area.Min.Y + (foot.height() + unsaid.height() + 0.6*p.Em)
}

// drawMessage centres the words of a sheet that has no figures.
func (p painter) drawMessage(sheet figure.Sheet, size vg.Point) {
	heading := wrap(sheet.Heading, p.bold(1.9), 0.8*size.X)
	lead := wrap(sheet.Lead, p.regular(1.3), 0.8*size.X)
	top := vg.Point{
		X: size.X / 2,
		Y: 0.55*size.Y + (heading.height()+lead.height())/2,
	}
	p.write(heading, top, 0.5, p.Text)
	top.Y -= heading.height() + 0.6*p.Em
	p.write(lead, top, 0.5, p.Text)
}
