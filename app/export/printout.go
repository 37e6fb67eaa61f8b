package export

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/pdf"
	"peel/app/figure/render"
	"peel/app/figure/typeset"
)

// The sizes of a printout, in points.
var (
	slideSize   = vg.Point{X: 960, Y: 540}
	handoutSize = vg.Point{X: a4.Y, Y: a4.X}
	// A handout's sheet is laid out at this size, and reduced to the width of the text.
	handoutSheetSize = vg.Point{X: 860, Y: 600}
)

const (
	handoutMargin = 44
	handoutEm     = 10.5
)

// Passage is some of a user's words on a handout, as plain text.
type Passage struct {
	// Label, if set, goes above the text.
	Label  string
	Text   string
	Strong bool
}

// Printout is a PDF of sheets: slides, or a handout with words around each.
type Printout struct {
	// Attachment, if set, travels unseen in the file. Attached reads it.
	Attachment []byte

	doc   *pdf.Document
	title string
	pages int
	// top is how far down the last page is used.
	top vg.Length
}

// NewSlides returns a printout for AddSlide.
func NewSlides(title string) *Printout { return &Printout{doc: pdf.New(title, slideSize)} }

// NewHandout returns a printout for AddPage. Its title heads every page.
func NewHandout(title string) *Printout {
	return &Printout{doc: pdf.New(title, handoutSize), title: title}
}

// AddSlide adds a page that a sheet fills.
func (p *Printout) AddSlide(sheet figure.Sheet) {
	p.doc.AddPage()
	render.Draw(p.doc, slideSize, sheet, render.Light.Sized(slideSize, 1))
}

// AddPage starts a page with words above and below a sheet, which may be nil. Long words run on to more pages.
func (p *Printout) AddPage(above []Passage, sheet *figure.Sheet, below []Passage) {
	p.turnPage()
	p.addPassages(above)
	if sheet != nil {
		p.addSheet(*sheet)
	}
	p.addPassages(below)
}

func textWidth() vg.Length { return handoutSize.X - 2*handoutMargin }

func (p *Printout) turnPage() {
	p.doc.AddPage()
	p.pages++
	small := typeset.Regular.Font(0.85 * handoutEm)
	muted := render.Light.Muted
	baseline := handoutSize.Y - handoutMargin
	title := typeset.Set(figure.Literal(p.title), small).Shrunk(textWidth() - 3*handoutEm)
	title.Draw(p.doc, vg.Point{X: handoutMargin, Y: baseline}, muted, muted)
	number := typeset.Set(fmt.Sprint(p.pages), small)
	number.Draw(p.doc, vg.Point{X: handoutMargin + textWidth() - number.Width(), Y: baseline}, muted, muted)
	p.top = baseline - 1.5*handoutEm
}

// makeRoom turns the page unless it has a height left.
func (p *Printout) makeRoom(height vg.Length) {
	if p.top-height < handoutMargin {
		p.turnPage()
	}
}

func (p *Printout) addSheet(sheet figure.Sheet) {
	scale := textWidth() / handoutSheetSize.X
	height := scale * handoutSheetSize.Y
	p.makeRoom(height)
	p.top -= height
	p.doc.Push()
	p.doc.Translate(vg.Point{X: handoutMargin, Y: p.top})
	p.doc.Scale(float64(scale), float64(scale))
	render.Draw(p.doc, handoutSheetSize, sheet, render.Light.Sized(handoutSheetSize, 1))
	p.doc.SetColor(color.Gray{Y: 200})
	p.doc.SetLineWidth(1)
	p.doc.SetLineDash(nil, 0)
	p.doc.Stroke(vg.Rectangle{Max: handoutSheetSize}.Path())
	p.doc.Pop()
	p.top -= 1.4 * handoutEm
}

func (p *Printout) addPassages(passages []Passage) {
	for _, passage := range passages {
		if passage.Label != "" {
			p.makeRoom(3 * handoutEm) // It stays with its text.
			p.addText(passage.Label, typeset.Bold.Font(0.9*handoutEm), render.Light.Muted)
		}
		face := typeset.Regular
		if passage.Strong {
			face = typeset.Bold
		}
		p.addText(passage.Text, face.Font(handoutEm), render.Light.Text)
		p.top -= handoutEm
	}
}

var blanks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "    ")

func (p *Printout) addText(text string, f font.Font, ink color.Color) {
	leading := 1.4 * f.Size
	for paragraph := range strings.SplitSeq(strings.TrimSpace(blanks.Replace(text)), "\n") {
		if paragraph == "" {
			p.top -= leading
		}
		for _, line := range typeset.Set(figure.Literal(paragraph), f).Wrap(textWidth()) {
			p.makeRoom(leading)
			line.Draw(p.doc, vg.Point{X: handoutMargin, Y: p.top - f.Size}, ink, ink)
			p.top -= leading
		}
	}
}

// Write ends the printout and writes it.
func (p *Printout) Write(w io.Writer) error {
	if p.Attachment == nil {
		return p.doc.Write(w)
	}
	var file bytes.Buffer
	if err := p.doc.Write(&file); err != nil {
		return err
	}
	return Bytes(func() ([]byte, error) { return attach(file.Bytes(), p.Attachment) })(w)
}
