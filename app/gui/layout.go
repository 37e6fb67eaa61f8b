package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// gap is an empty object, which a border layout pads.
func gap() fyne.CanvasObject { return container.NewWithoutLayout() }

// flanked gives middle the width that left and right leave. Either may be nil.
func flanked(left, middle, right fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, nil, left, right, middle)
}

// emWide gives an object a fixed width, in text sizes.
func emWide(width float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(emWidth(width), object)
}

type emWidth float32

func (e emWidth) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(float32(e)*theme.TextSize(), objects[0].MinSize().Height)
}

func (emWidth) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// setVisible shows or hides an object. If that changed it, what holds it needs a Refresh.
func setVisible(object fyne.CanvasObject, visible bool) (changed bool) {
	switch {
	case object.Visible() == visible:
		return false
	case visible:
		object.Show()
	default:
		object.Hide()
	}
	return true
}

func newTruncatedLabel() fyne.CanvasObject {
	return &widget.Label{Truncation: fyne.TextTruncateEllipsis}
}
