package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"peel/app/workspace"
)

func (w *mainWindow) newMenu() *fyne.MainMenu {
	return fyne.NewMainMenu(w.fileMenu(), w.editMenu(), w.viewMenu(), w.tourMenu(), w.helpMenu())
}

// item returns a menu item that sends an intent. Its shortcut may be nil.
func (w *mainWindow) item(label string, shortcut fyne.Shortcut, intent workspace.Intent) *fyne.MenuItem {
	return w.action(label, shortcut, w.sends(intent))
}

// action returns a menu item that is the window's own business.
func (w *mainWindow) action(label string, shortcut fyne.Shortcut, act func()) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: label, Shortcut: shortcut}
	item.Action = func() {
		// A menu takes its shortcuts before a dialog's text field can.
		if field, typing := w.window.Canvas().Focused().(fyne.Shortcutable); typing && shortcut != nil {
			field.TypedShortcut(shortcut)
		} else {
			act()
		}
	}
	return item
}

func control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func controlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func (w *mainWindow) fileMenu() *fyne.Menu {
	quit := w.item("Quit", control(fyne.KeyQ), workspace.Quit{})
	quit.IsQuit = true
	return fyne.NewMenu("File",
		w.item("Open…", control(fyne.KeyO), workspace.AskToOpen{}),
		w.item("Open Folder…", controlShift(fyne.KeyO), workspace.AskToOpen{Folder: true}),
		fyne.NewMenuItemSeparator(),
		w.action("Export…", control(fyne.KeyE), w.openExportMenu),
		w.item("Write Report…", controlShift(fyne.KeyE), workspace.WriteReport{}),
		fyne.NewMenuItemSeparator(),
		quit,
	)
}

func (w *mainWindow) editMenu() *fyne.Menu {
	return fyne.NewMenu("Edit",
		w.item("Undo", &fyne.ShortcutUndo{}, workspace.Undo{}),
		w.item("Redo", &fyne.ShortcutRedo{}, workspace.Redo{}),
		w.item("Reset All", control(fyne.KeyR), workspace.ResetAll{}),
		w.item("New Seed", control(fyne.KeyN), workspace.NewSeed{}),
		fyne.NewMenuItemSeparator(),
		w.item("Copy as Image", &fyne.ShortcutCopy{}, workspace.CopyImage{}),
		w.item("Copy as Command", controlShift(fyne.KeyC), workspace.CopyCommand{}),
		fyne.NewMenuItemSeparator(),
		w.item("Select All My Photos", &fyne.ShortcutSelectAll{}, workspace.SelectOwnPhotos{}),
		w.item("Remove from Strip", nil, workspace.RemovePhotos{}),
	)
}

func (w *mainWindow) viewMenu() *fyne.Menu {
	themes := fyne.NewMenu("",
		w.action("Follow the System", nil, func() { w.setShade(systemShade) }),
		w.action("Light", nil, func() { w.setShade(lightShade) }),
		w.action("Dark", nil, func() { w.setShade(darkShade) }),
	)
	return fyne.NewMenu("View",
		w.item("Next Lesson", control(fyne.KeyPageDown), workspace.VisitNext{By: 1}),
		w.item("Previous Lesson", control(fyne.KeyPageUp), workspace.VisitNext{By: -1}),
		w.item("Pin or Unpin", control(fyne.KeyP), workspace.TogglePin{}),
		w.item("Name the Pin…", controlShift(fyne.KeyP), workspace.AskPinName{}),
		w.item("Compare Photos…", control(fyne.KeyL), workspace.ComparePhotos{}),
		fyne.NewMenuItemSeparator(),
		w.action("Larger Text", control(fyne.KeyEqual), func() { w.setTextZoom(w.textZoom() + zoomStep) }),
		w.action("Smaller Text", control(fyne.KeyMinus), func() { w.setTextZoom(w.textZoom() - zoomStep) }),
		w.action("Normal Text", control(fyne.Key0), func() { w.setTextZoom(1) }),
		&fyne.MenuItem{Label: "Theme", ChildMenu: themes},
	)
}

func (w *mainWindow) tourMenu() *fyne.Menu {
	return fyne.NewMenu("Tour",
		w.item("Present (F5)", nil, workspace.Present{}),
		w.item("Present the Lecture from the Start", nil, workspace.PresentLecture{}),
		fyne.NewMenuItemSeparator(),
		w.item("Add This View to the Tour…", control(fyne.KeyD), workspace.AddStep{}),
		w.item("Edit Tour…", control(fyne.KeyT), workspace.EditTour{}),
		w.item("Save Tour", control(fyne.KeyS), workspace.SaveTour{}),
		w.item("Save Tour As…", controlShift(fyne.KeyS), workspace.SaveTour{As: true}),
		fyne.NewMenuItemSeparator(),
		w.item("New Tour", nil, workspace.NewTour{}),
		w.item("New Tour from the Lecture", nil, workspace.CopyLecture{}),
	)
}

func (w *mainWindow) helpMenu() *fyne.Menu {
	return fyne.NewMenu("Help",
		w.item("Explain This Lesson (F1)", nil, workspace.Explain{}),
		w.action("Keyboard Shortcuts", control(fyne.KeyK), func() { showShortcuts(w.window, w.menu) }),
		w.action("About Peel", nil, func() { showAbout(w.window, w.version) }),
	)
}

// key takes the keys that work whatever has the focus.
func (w *mainWindow) key(key *fyne.KeyEvent) (taken bool) {
	if w.presentation != nil {
		return w.presentation.key(key)
	}
	switch key.Name {
	case fyne.KeyF1:
		w.send(workspace.Explain{})
	case fyne.KeyF5:
		w.send(workspace.Present{})
	case fyne.KeyEscape:
		w.window.Canvas().Unfocus()
	default:
		return false
	}
	return true
}

// unfocusedKey also takes the keys that a focused widget would use.
func (w *mainWindow) unfocusedKey(key *fyne.KeyEvent) {
	if w.window.Canvas().Overlays().Top() != nil {
		return
	}
	taken := w.key(key)
	switch {
	case taken:
	case key.Name == fyne.KeyPageDown:
		w.send(workspace.TurnPage{By: 1})
	case key.Name == fyne.KeyPageUp:
		w.send(workspace.TurnPage{By: -1})
	case key.Name == fyne.KeySpace:
		w.send(workspace.PlayOrPause{})
	}
}
