package gui

import (
	"fyne.io/fyne/v2"

	"peel/app/workspace"
	"peel/widgets"
)

const (
	keyZoom = 1.5
	keyPan  = 0.2
)

// lookKeys work on the desk and while presenting, whatever has the focus.
var lookKeys = map[fyne.KeyName]workspace.Intent{
	fyne.KeyZ: workspace.Zoom{By: keyZoom},
	fyne.KeyX: workspace.Zoom{By: 1 / keyZoom},
	fyne.KeyF: workspace.EnlargeNext{},
	fyne.KeyP: workspace.TogglePin{},
}

// deskZoomKeys move a slider while presenting.
var deskZoomKeys = map[fyne.KeyName]workspace.Intent{
	widgets.Typed('+'): workspace.Zoom{By: keyZoom},
	widgets.Typed('='): workspace.Zoom{By: keyZoom},
	widgets.Typed('-'): workspace.Zoom{By: 1 / keyZoom},
}

// panKeys work on the desk while nothing has the focus.
var panKeys = map[fyne.KeyName]workspace.Intent{
	fyne.KeyLeft:  workspace.Pan{By: workspace.Point{X: -keyPan}},
	fyne.KeyRight: workspace.Pan{By: workspace.Point{X: keyPan}},
	fyne.KeyUp:    workspace.Pan{By: workspace.Point{Y: -keyPan}},
	fyne.KeyDown:  workspace.Pan{By: workspace.Point{Y: keyPan}},
}

// lookKey takes lookKeys, and Escape while there is a closer look to leave.
func (w *mainWindow) lookKey(key *fyne.KeyEvent) (taken bool) {
	intent := lookKeys[latinName(key)]
	if intent == nil && w.presentation == nil {
		intent = deskZoomKeys[key.Name]
	}
	if key.Name == fyne.KeyEscape && w.stage.figures.Closer() {
		intent = workspace.StepBack{}
	}
	if intent != nil {
		w.send(intent)
	}
	return intent != nil
}
