// Package native reaches the parts of the desktop that Fyne does not: the system's
// file dialogs, and pictures and files on the clipboard. Its calls may wait for long.
package native

import "errors"

// ErrNoDialog means that the system has no dialog for a request.
var ErrNoDialog = errors.New("the system has no such file dialog")

// Request describes a file dialog.
type Request struct {
	Title string
	// Window is the X11 window that the dialog belongs to, or 0.
	Window uintptr
	// Folder is where to start.
	Folder string
	// SaveAs, if set, makes it a dialog to save, and is the name to suggest.
	SaveAs     string
	Several    bool
	OnlyFolder bool
	// Extensions, if any, are those of the files to offer, with their dots.
	Extensions []string
}
