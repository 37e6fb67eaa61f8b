package gui

import "fyne.io/fyne/v2"

func (w *Window) newMenu() *fyne.MainMenu {
	item := func(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
		return &fyne.MenuItem{
			Label:    label,
			Shortcut: shortcut,
			Action: func() {
				// A menu takes its shortcuts before a dialog's text field can.
				if field, typing := w.window.Canvas().Focused().(fyne.Shortcutable); typing && shortcut != nil {
					field.TypedShortcut(shortcut)
				} else {
					action()
				}
			},
		}
	}
	line := fyne.NewMenuItemSeparator
	quit := item("Quit", control(fyne.KeyQ), w.quit)
	quit.IsQuit = true
	themes := item("Theme", nil, func() {})
	themes.Action, themes.ChildMenu = nil, fyne.NewMenu("",
		item("Follow the System", nil, func() { w.setShade(systemShade) }),
		item("Light", nil, func() { w.setShade(lightShade) }),
		item("Dark", nil, func() { w.setShade(darkShade) }))
	return fyne.NewMainMenu(
		fyne.NewMenu("File",
			item("Open…", control(fyne.KeyO), w.openFile),
			item("Open Folder…", controlShift(fyne.KeyO), func() {
				w.chooseFolder(w.window, func(path string) { w.open([]string{path}) })
			}),
			line(),
			item("Export…", control(fyne.KeyE), w.showExportMenu),
			item("Write Report…", controlShift(fyne.KeyE), w.saveReport),
			line(), quit),
		fyne.NewMenu("Edit",
			item("Undo", &fyne.ShortcutUndo{}, w.then(w.undo)),
			item("Redo", &fyne.ShortcutRedo{}, w.then(w.redo)),
			item("Reset All", control(fyne.KeyR), w.then(w.resetAll)),
			item("New Seed", control(fyne.KeyN), w.newSeed),
			line(),
			item("Copy as Image", &fyne.ShortcutCopy{}, func() { w.copyImage(nil) }),
			item("Copy as Command", controlShift(fyne.KeyC), w.copyCommand),
			line(),
			item("Select All My Photos", &fyne.ShortcutSelectAll{}, w.library.selectOwn),
			item("Remove from Strip", nil, func() { w.library.remove(w.photos) })),
		fyne.NewMenu("View",
			item("Next Lesson", control(fyne.KeyPageDown), func() { w.visitNext(1) }),
			item("Previous Lesson", control(fyne.KeyPageUp), func() { w.visitNext(-1) }),
			item("Pin or Unpin", control(fyne.KeyP), w.stage.togglePin),
			item("Compare Photos…", control(fyne.KeyL), w.showCollection),
			line(),
			item("Larger Text", control(fyne.KeyEqual), func() { w.zoomText(1) }),
			item("Smaller Text", control(fyne.KeyMinus), func() { w.zoomText(-1) }),
			item("Normal Text", control(fyne.Key0), func() { w.zoomText(0) }),
			themes),
		fyne.NewMenu("Tour",
			item("Present (F5)", nil, w.present),
			item("Present the Lecture from the Start", nil, func() { w.presentLecture(false) }),
			line(),
			item("Add This View to the Tour…", control(fyne.KeyD), w.addStep),
			item("Edit Tour…", control(fyne.KeyT), func() { w.editTour() }),
			item("Save Tour", control(fyne.KeyS), func() { w.saveTour(w.editor.Path, func() {}) }),
			item("Save Tour As…", controlShift(fyne.KeyS), func() { w.saveTour("", func() {}) }),
			line(),
			item("New Tour", nil, w.newTour),
			item("New Tour from the Lecture", nil, w.copyLecture)),
		fyne.NewMenu("Help",
			item("Explain This Lesson (F1)", nil, w.explain),
			item("Keyboard Shortcuts", control(fyne.KeyK), w.showShortcuts),
			item("About Peel", nil, w.about)))
}

// key takes the keys that work whatever has the focus.
func (w *Window) key(key *fyne.KeyEvent) (taken bool) {
	if w.show != nil {
		return w.show.key(key)
	}
	switch key.Name {
	case fyne.KeyF1:
		w.explain()
	case fyne.KeyF5:
		w.present()
	case fyne.KeyEscape:
		w.window.Canvas().Unfocus()
	default:
		return false
	}
	return true
}

// unfocusedKey also takes the keys that a focused widget would use.
func (w *Window) unfocusedKey(key *fyne.KeyEvent) {
	if w.window.Canvas().Overlays().Top() != nil || w.key(key) {
		return
	}
	switch key.Name {
	case fyne.KeyPageDown:
		w.turnPage(w.pageIndex() + 1)
	case fyne.KeyPageUp:
		w.turnPage(w.pageIndex() - 1)
	case fyne.KeySpace:
		w.runner.Toggle()
	}
}
