package gui

import (
	"fyne.io/fyne/v2"

	"peel/app/workspace"
	"peel/widgets"
)

// wires are all that a panel has of the world outside it.
type wires struct {
	send widgets.Send
	keys widgets.Keys
	// openMenu sends an intent that asks for a menu, and shows the menu at a place on the canvas.
	openMenu func(intent workspace.Intent, at fyne.Position)
}

// sends returns the action of a button or a menu item.
func (w wires) sends(intent workspace.Intent) func() {
	return func() { w.send(intent) }
}

// button returns a quiet button that sends an intent.
func (w wires) button(text string, icon fyne.Resource, intent workspace.Intent) *widgets.Button {
	return widgets.NewButton(w.keys, text, icon, w.sends(intent))
}
