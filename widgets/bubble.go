package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// bubble is a few lines of text on a plate, floating over a picture.
type bubble struct {
	box   *fyne.Container
	plate *canvas.Rectangle
	// lines holds every line made so far.
	lines []*canvas.Text
}

func newBubble() *bubble {
	b := &bubble{plate: &canvas.Rectangle{CornerRadius: 4}}
	b.box = container.NewWithoutLayout(b.plate)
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
	size := b.write(text)
	at.X = max(min(at.X, within.Width-size.Width-4), 0)
	at.Y = min(at.Y, within.Height-size.Height)
	b.plate.FillColor = theme.Color(theme.ColorNameForeground)
	b.plate.Resize(size)
	b.box.Resize(size)
	b.box.Move(at)
	b.box.Show()
	b.box.Refresh()
}

// write sets the lines, and returns the size of the plate that they need.
func (b *bubble) write(text string) fyne.Size {
	const padAcross, padDown = 7, 4
	size := fyne.NewSize(0, padDown)
	b.box.Objects = b.box.Objects[:1]
	for i, words := range wrapWords(text) {
		if i == len(b.lines) {
			b.lines = append(b.lines, new(canvas.Text))
		}
		line := b.lines[i]
		line.Text = words
		line.TextSize = theme.TextSize()
		line.Color = theme.Color(theme.ColorNameBackground)
		line.Move(fyne.NewPos(padAcross, size.Height))
		line.Resize(line.MinSize())
		size.Width = max(size.Width, line.Size().Width)
		size.Height += line.Size().Height
		b.box.Objects = append(b.box.Objects, line)
	}
	return size.AddWidthHeight(2*padAcross, padDown)
}

// wrapWords breaks text after spaces and slashes, into lines that are easy to read.
func wrapWords(text string) []string {
	const letters = 60
	lines := []string{""}
	for word := range strings.SplitAfterSeq(text, " ") {
		for part := range strings.SplitAfterSeq(word, "/") {
			last := lines[len(lines)-1]
			if last != "" && len([]rune(last+part)) > letters {
				lines = append(lines, "")
			}
			lines[len(lines)-1] += part
		}
	}
	return lines
}
