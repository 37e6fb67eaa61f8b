package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// library is the strip of photos, with the controls beside it.
type library struct {
	content  fyne.CanvasObject
	photos   *widgets.Strip
	controls *widgets.Strip
	revision int
}

func newLibrary(w wires) *library {
	const leastThumbnails = 3
	l := &library{
		photos:   widgets.NewStrip(w.keys, w.send, leastThumbnails),
		controls: widgets.NewStrip(w.keys, w.send, leastThumbnails),
	}
	l.photos.OnRemove = w.sends(workspace.RemovePhotos{})
	l.photos.OnMenu = func(photo string, at fyne.Position) {
		w.openMenu(workspace.OpenPhotoMenu{Photo: photo}, at)
	}
	open := w.button("", theme.FolderOpenIcon(), workspace.AskToOpen{})
	back := widgets.NewButton(w.keys, "", theme.NavigateBackIcon(), func() { l.photos.Page(-1) })
	next := widgets.NewButton(w.keys, "", theme.NavigateNextIcon(), func() { l.photos.Page(1) })
	left := container.NewHBox(open, back)
	right := container.NewHBox(next, widget.NewSeparator(), l.controls.WithTip())
	l.content = container.NewPadded(flanked(left, l.photos.WithTip(), right))
	return l
}

func (l *library) display(view workspace.LibraryView) {
	if view.Revision != l.revision {
		l.revision = view.Revision
		l.photos.Display(view.Photos)
		l.controls.Display(view.Controls)
	}
}
