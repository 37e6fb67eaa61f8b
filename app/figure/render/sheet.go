package render

import (
	"image"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/raster"
	"peel/app/figure/typeset"
	"peel/models/numeric/parallel"
)

// Raster draws a sheet over all of img, with density pixels to one unit.
func Raster(img *image.RGBA, density float64, sheet figure.Sheet, theme Theme) []Viewport {
	size := vg.Point{X: vg.Length(float64(img.Rect.Dx()) / density), Y: vg.Length(float64(img.Rect.Dy()) / density)}
	return Draw(raster.New(img, density), size, sheet, theme)
}

// Draw draws a sheet of the given size, and returns where its figures went.
func Draw(c vg.Canvas, size vg.Point, sheet figure.Sheet, theme Theme) []Viewport {
	p := painter{c, theme}
	p.fill(vg.Rectangle{Max: size}, p.Background)
	if sheet.Figures == nil {
		p.drawMessage(sheet, size)
		return nil
	}
	area := p.drawWords(sheet, rect(1.2*p.Em, 0.6*p.Em, size.X-1.2*p.Em, size.Y-0.7*p.Em))
	if area.Size().Y < 4*p.Em || area.Size().X < 4*p.Em {
		return nil
	}
	panels := p.arrange(sheet.Figures, area, 0)
	spare := max(usedBy(panels).Min.Y-area.Min.Y, 0)
	frames := make([]Viewport, len(panels))
	direct, concurrent := c.(rasterCanvas)
	grain := len(panels)
	if concurrent {
		grain = 1
	}
	parallel.Ranges(len(panels), grain, func(lo, hi int) {
		for i := lo; i < hi; i++ {
			pn, own := panels[i].lowered(0.4*spare), p
			if concurrent {
				across, down := gapAcross*p.Em/2-1, gapDown*p.Em/2-1
				own.Canvas = direct.Within(rect(
					pn.Cell.Min.X-across, pn.Cell.Min.Y-down, pn.Cell.Max.X+across, pn.Cell.Max.Y+down,
				))
			}
			frames[i] = own.drawPanel(pn)
		}
	})
	return frames
}

// drawWords draws the sheet's head and foot, and returns the area between them.
func (p painter) drawWords(sheet figure.Sheet, area vg.Rectangle) vg.Rectangle {
	width := area.Size().X
	heading := wrap(sheet.Heading, p.bold(1.45), width)
	p.write(heading, vg.Point{X: area.Min.X, Y: area.Max.Y}, 0, p.Text)
	area.Max.Y -= heading.height()
	if heading != nil && sheet.Lead == "" {
		area.Max.Y -= 0.6 * p.Em
	}

	lead := wrap(sheet.Lead, p.regular(1.16), width)
	if lead != nil {
		p.write(lead, vg.Point{X: area.Min.X, Y: area.Max.Y - 0.15*p.Em}, 0, p.Text)
		// Two lines are kept, so that a changing number does not move the figures.
		area.Max.Y -= max(lead.height(), 2*lead[:1].height()) + 0.4*p.Em
	}
	if sheet.Equation != "" {
		line := typeset.Set(sheet.Equation, typeset.Serif.Font(p.size(1.16))).Shrunk(width - 2*p.Em)
		band := rect(area.Min.X, area.Max.Y-2.2*p.Em, area.Max.X, area.Max.Y)
		p.fill(band, mix(p.Background, p.Grid, 0.55))
		p.writeLevel(line, band.Min.Add(band.Max).Scale(0.5), 0.5, p.Text)
		area.Max.Y = band.Min.Y - 0.8*p.Em
	}

	foot := wrap(sheet.Physiology, p.regular(p.smallPrint), width)
	for _, note := range sheet.Footnotes {
		foot = append(foot, wrap(note, p.regular(p.smallPrint), width)...)
	}
	if foot != nil {
		p.write(foot, vg.Point{X: area.Min.X, Y: area.Min.Y + foot.height()}, 0, p.Muted)
		area.Min.Y += foot.height() + 0.6*p.Em
	}
	return area
}

// drawMessage centres the words of a sheet that has no figures.
func (p painter) drawMessage(sheet figure.Sheet, size vg.Point) {
	heading, lead := wrap(sheet.Heading, p.bold(1.9), 0.8*size.X), wrap(sheet.Lead, p.regular(1.3), 0.8*size.X)
	top := vg.Point{X: size.X / 2, Y: 0.55*size.Y + (heading.height()+lead.height())/2}
	p.write(heading, top, 0.5, p.Text)
	p.write(lead, top.Sub(vg.Point{Y: heading.height() + 0.6*p.Em}), 0.5, p.Text)
}
