package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/gui/native"
	"peel/app/workspace"
)

func (w *mainWindow) carryOut(effects workspace.Effects) {
	if effects.Menu != nil {
		widget.ShowPopUpMenuAtPosition(w.popUpMenu(effects.Menu), w.window.Canvas(), w.menuAt)
	}
	if effects.Reveal != "" {
		w.library.photos.Reveal(effects.Reveal)
	}
	if effects.RaiseComparison {
		w.comparison.window.RequestFocus()
	}
	if effects.RaiseStage {
		w.window.RequestFocus()
	}
	if effects.CopyText != "" {
		native.BeforeCopying()
		w.app.Clipboard().SetContent(effects.CopyText)
	}
	if effects.CopyPNG != nil {
		w.system.copyImage(effects.CopyPNG)
	}
	if effects.Play != nil {
		w.system.play(*effects.Play)
	}
	w.tourEditor.typeInto(effects.TypeInto)
	if effects.Window != (workspace.SizeWindow{}) {
		w.window.Resize(fyne.NewSize(float32(effects.Window.Width), float32(effects.Window.Height)))
	}
	if effects.Quit {
		w.window.Close()
	}
}

func (w *mainWindow) openMenuAt(intent workspace.Intent, at fyne.Position) {
	w.menuAt = at
	w.send(intent)
}

// openExportMenu puts the menu under the Export button, with room for its submenus.
func (w *mainWindow) openExportMenu() {
	top := w.app.Driver().AbsolutePositionForObject(w.middle).Y
	w.openMenuAt(workspace.OpenExportMenu{}, fyne.NewPos(w.window.Canvas().Size().Width-30*theme.TextSize(), top))
}

func (w wires) popUpMenu(items []workspace.MenuItem) *fyne.Menu {
	menu := fyne.NewMenu("")
	for _, item := range items {
		entry := &fyne.MenuItem{Label: item.Label, Disabled: item.Disabled}
		switch {
		case item.Label == "":
			entry.IsSeparator = true
		case item.Items != nil:
			entry.ChildMenu = w.popUpMenu(item.Items)
		default:
			entry.Action = w.sends(item.Sends.Intent)
		}
		menu.Items = append(menu.Items, entry)
	}
	return menu
}
