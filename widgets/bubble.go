package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// bubble is a line of text on a plate, floating over a picture.
type bubble struct {
	box   *fyne.Container
	plate *canvas.Rectangle
	text  *canvas.Text
}

func newBubble() *bubble {
	b := &bubble{
		plate: &canvas.Rectangle{CornerRadius: 4},
		text:  &canvas.Text{Alignment: fyne.TextAlignCenter},
	}
	b.box = container.NewStack(b.plate, b.text)
	b.box.Hide()
	return b
}

// show puts the bubble as near to a place as it fits, or hides it for "".
func (b *bubble) show(text string, at fyne.Position, within fyne.Size) {
	if text == "" {
		if b.box.Visible() {
			b.box.Hide()
		}
		return
	}
	b.text.Text = text
	b.text.TextSize = theme.TextSize()
	b.text.Color = theme.Color(theme.ColorNameBackground)
	b.plate.FillColor = theme.Color(theme.ColorNameForeground)
	size := b.text.MinSize().AddWidthHeight(14, 8)
	at.X = max(min(at.X, within.Width-size.Width-4), 0)
	at.Y = min(at.Y, within.Height-size.Height)
	b.box.Resize(size)
	b.box.Move(at)
	b.box.Show()
	b.box.Refresh()
}
