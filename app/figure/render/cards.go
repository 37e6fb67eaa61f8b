package render

import (
	"image"

	"golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/typeset"
)

// The grid of a sheet's cards.
const (
	CardColumns = 5
	CardRows    = 4
)

// CardAt returns the place in the grid under a point, which is in fractions of the sheet from its top left.
func CardAt(across, down float64) int {
	return min(int(down*CardRows), CardRows-1)*CardColumns + min(int(across*CardColumns), CardColumns-1)
}

func (p painter) drawCards(cards []figure.Card, size vg.Point) {
	cell := vg.Point{X: size.X / CardColumns, Y: size.Y / CardRows}
	for i, card := range cards {
		left := vg.Length(i%CardColumns) * cell.X
		top := size.Y - vg.Length(i/CardColumns)*cell.Y
		p.drawCard(card, rect(left, top-cell.Y, left+cell.X, top))
	}
}

func (p painter) drawCard(card figure.Card, cell vg.Rectangle) {
	const labelLines, shape = 2, 1.6
	pad := 0.4 * p.Em
	if card.Chosen {
		p.fill(cell, mix(p.Background, p.Accent, 0.18))
	}
	area := grown(cell, vg.Point{X: -pad, Y: -pad})
	font := p.regular(0.72)
	lineHeight := typeset.Leading * font.Size
	section := typeset.Set(card.Section, p.bold(0.72)).Shrunk(area.Size().X)
	p.write(paragraph{section}, vg.Point{X: area.Min.X, Y: area.Max.Y}, 0, p.Accent)
	top := area.Max.Y - lineHeight
	height := min(area.Size().X/shape, area.Size().Y-(labelLines+1)*lineHeight)
	if height <= 0 {
		return
	}
	frame := rect(area.Min.X, top-height, area.Min.X+shape*height, top)
	if card.Image != nil {
		p.pixels(frame, func(to *image.RGBA) {
			draw.BiLinear.Scale(to, to.Rect, card.Image, card.Image.Rect, draw.Src, nil)
		})
	}
	p.outline(frame, mix(p.Background, p.Muted, 0.4), 1)
	label := wrap(card.Label, font, area.Size().X)
	room := max(int((frame.Min.Y-cell.Min.Y)/lineHeight), 1)
	p.write(label[:min(len(label), room)], frame.Min, 0, p.Text)
}
