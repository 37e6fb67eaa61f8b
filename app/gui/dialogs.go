package gui

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/widgets"
)

// dialogSize returns a size in text sizes, or as much of it as the window has.
func dialogSize(parent fyne.Window, width, height float32) fyne.Size {
	wanted := fyne.NewSize(width*theme.TextSize(), height*theme.TextSize())
	return wanted.Min(parent.Canvas().Size().SubtractWidthHeight(30, 30))
}

// panel is a dialog with a Close button that has the focus, and that Escape presses.
type panel struct {
	title string
	// width and height are in text sizes.
	width  float32
	height float32
	// buttons come before Close.
	buttons []fyne.CanvasObject
	// closed, if set, is called when the user closes it.
	closed func()
}

func (p panel) show(parent fyne.Window, content fyne.CanvasObject) dialog.Dialog {
	d := dialog.NewCustomWithoutButtons(p.title, content, parent)
	dismiss := func() {
		d.Hide()
		if p.closed != nil {
			p.closed()
		}
	}
	scroll, _ := content.(*container.Scroll)
	button := dialogButton("Close", dismiss, dialogKeys(dismiss, scroll))
	d.SetButtons(append(p.buttons, button))
	d.Resize(dialogSize(parent, p.width, p.height))
	d.Show()
	parent.Canvas().Focus(button)
	return d
}

func dialogButton(text string, tapped func(), keys widgets.Keys) *widgets.Button {
	button := widgets.NewButton(keys, text, nil, tapped)
	button.Importance = widget.MediumImportance
	return button
}

// scrolledLines is how far each key scrolls a dialog.
var scrolledLines = map[fyne.KeyName]float32{
	fyne.KeyUp:       -3,
	fyne.KeyDown:     3,
	fyne.KeyPageUp:   -30,
	fyne.KeyPageDown: 30,
}

// dialogKeys makes Escape dismiss a dialog, and the arrows move scroll, which may be nil.
func dialogKeys(dismiss func(), scroll *container.Scroll) widgets.Keys {
	return func(key *fyne.KeyEvent) (taken bool) {
		if lines, scrolls := scrolledLines[key.Name]; scrolls && scroll != nil {
			scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -lines*theme.TextSize())})
		}
		if key.Name == fyne.KeyEscape {
			dismiss()
		}
		return key.Name == fyne.KeyEscape
	}
}

func wrapped(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

func showMessage(parent fyne.Window, title, text string, closed func()) dialog.Dialog {
	lines := float32(len(text))/50 + float32(strings.Count(text, "\n"))
	p := panel{title: title, width: 44, height: min(10+lines, 36), closed: closed}
	return p.show(parent, container.NewVScroll(wrapped(text)))
}

// italics are dropped, because Fyne breaks words where a style changes near the end of a line.
var italics = regexp.MustCompile(` \*([^*]+)\*`)

func newParagraph(markdown string) *widget.RichText {
	text := widget.NewRichTextFromMarkdown(italics.ReplaceAllString(markdown, " $1"))
	text.Wrapping = fyne.TextWrapWord
	return text
}

func showMarkdown(parent fyne.Window, title, markdown string) {
	// One widget for each paragraph, because rich text leaves no space between them.
	paragraphs := container.New(layout.NewCustomPaddedVBoxLayout(0))
	for paragraph := range strings.SplitSeq(strings.TrimSpace(markdown), "\n\n") {
		paragraphs.Add(newParagraph(paragraph))
	}
	p := panel{title: title, width: 58, height: 50}
	p.show(parent, container.NewVScroll(paragraphs))
}
