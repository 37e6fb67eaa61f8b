package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Text is one line without padding, shortened to fit. It never asks for width,
// so changing it during a drag lays out nothing else.
type Text struct {
	widget.BaseWidget
	text   string
	colour fyne.ThemeColorName
	align  fyne.TextAlign
	scale  float32
}

// NewText returns text in a theme colour, at scale times the theme's size.
func NewText(text string, colour fyne.ThemeColorName, align fyne.TextAlign, scale float32) *Text {
	t := &Text{text: text, colour: colour, align: align, scale: scale}
	t.ExtendBaseWidget(t)
	return t
}

// SetText changes the text.
func (t *Text) SetText(text string) {
	if text != t.text {
		t.text = text
		t.Refresh()
	}
}

// Width returns the width that the whole text needs.
func (t *Text) Width() float32 { return t.measure(t.text).Width }

func (t *Text) measure(text string) fyne.Size {
	return fyne.MeasureText(text, t.scale*theme.TextSize(), fyne.TextStyle{})
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &textRenderer{t, canvas.NewText("", nil)}
	r.Refresh()
	return r
}

type textRenderer struct {
	owner *Text
	line  *canvas.Text
}

func (r *textRenderer) Destroy()                     {}
func (r *textRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.line} }
func (r *textRenderer) MinSize() fyne.Size           { return fyne.NewSize(0, r.owner.measure("M").Height) }

func (r *textRenderer) Layout(size fyne.Size) {
	runes := []rune(r.owner.text)
	r.line.Text = r.owner.text
	for len(runes) > 1 && size.Width > 0 {
		excess := r.owner.measure(r.line.Text).Width / (size.Width + 0.5)
		if excess <= 1 {
			break
		}
		fitting := int(float32(len(runes))/excess) + 1
		runes = runes[:min(fitting, len(runes)-1)]
		r.line.Text = string(runes) + "…"
	}
	r.line.Resize(size)
}

func (r *textRenderer) Refresh() {
	t := r.owner
	r.line.Color = theme.Color(t.colour)
	r.line.TextSize = t.scale * theme.TextSize()
	r.line.Alignment = t.align
	r.Layout(t.Size())
	r.line.Refresh()
}
