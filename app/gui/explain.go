package gui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
)

// explanation is the column of prose beside the figures.
type explanation struct {
	wires
	content    *fyne.Container
	title      *widget.Label
	paragraphs *fyne.Container
	scroll     *container.Scroll
	view       *workspace.ExplanationView
	// made holds the lesson's paragraphs.
	made map[workspace.Paragraph]fyne.CanvasObject
}

func newExplanation(w wires) *explanation {
	e := &explanation{
		wires:      w,
		title:      &widget.Label{TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis},
		paragraphs: container.New(layout.NewCustomPaddedVBoxLayout(-theme.InnerPadding())),
	}
	e.scroll = container.NewVScroll(e.paragraphs)
	top := flanked(nil, e.title, w.button("", theme.CancelIcon(), workspace.Explain{}))
	e.content = container.NewBorder(top, nil, nil, nil, e.scroll)
	e.content = flanked(nil, e.content, widget.NewSeparator())
	e.content.Hide()
	return e
}

// display reports whether the column has come or gone.
func (e *explanation) display(view *workspace.ExplanationView) (reshaped bool) {
	if view != nil && view != e.view {
		e.fill(view)
	}
	return setVisible(e.content, view != nil)
}

func (e *explanation) fill(view *workspace.ExplanationView) {
	if e.view == nil || view.Lesson != e.view.Lesson {
		e.made = map[workspace.Paragraph]fyne.CanvasObject{}
		e.title.SetText(view.Title)
		e.scroll.ScrollToTop()
	}
	e.view = view
	e.paragraphs.Objects = nil
	for _, paragraph := range view.Paragraphs {
		if e.made[paragraph] == nil {
			e.made[paragraph] = e.newItem(paragraph)
		}
		e.paragraphs.Objects = append(e.paragraphs.Objects, e.made[paragraph])
	}
	e.scroll.Refresh()
}

// newItem lays a thing to try over a button. It has one colour throughout, since
// Fyne's links do not wrap, and its rich text breaks where a style ends with a line.
func (e *explanation) newItem(paragraph workspace.Paragraph) fyne.CanvasObject {
	markdown := strings.ReplaceAll(paragraph.Markdown, "`", "")
	if paragraph.Try == "" {
		return newParagraph(markdown)
	}
	text := wrapped("•  " + strings.TrimPrefix(markdown, "- "))
	text.Importance = widget.HighImportance
	button := e.button("", nil, workspace.Try{Lesson: e.view.Lesson, Target: paragraph.Try})
	return container.NewStack(container.NewPadded(button), text)
}

// beside lays a column out to the left of the stage, with a share of their width.
type beside struct{}

func (beside) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[1].MinSize() }

func (beside) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const share, mostEms = 0.34, 34
	var width float32
	if objects[0].Visible() {
		width = min(share*size.Width, mostEms*theme.TextSize())
		objects[0].Resize(fyne.NewSize(width, size.Height))
	}
	objects[1].Move(fyne.NewPos(width, 0))
	objects[1].Resize(size.SubtractWidthHeight(width, 0))
}
