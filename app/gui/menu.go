package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"peel/app/workspace"
	"peel/widgets"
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
		field := w.fieldFor(shortcut)
		switch {
		case field != nil:
			field.TypedShortcut(w.withClipboard(shortcut))
		case item.IsQuit || w.takesCommands():
			act()
		}
	}
	return item
}

// fieldFor returns the text field that a shortcut is meant for, or nil. A menu gets its shortcuts first.
func (w *mainWindow) fieldFor(shortcut fyne.Shortcut) fyne.Shortcutable {
	field, typing := w.window.Canvas().Focused().(fyne.Shortcutable)
	if !typing || !editsText(shortcut) {
		return nil
	}
	switch shortcut.(type) {
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		if box, ok := field.(*widgets.TextBox); ok && box.Undoes {
			return nil
		}
	}
	return field
}

func (w *mainWindow) withClipboard(shortcut fyne.Shortcut) fyne.Shortcut {
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		return &fyne.ShortcutCopy{Clipboard: w.app.Clipboard()}
	case *fyne.ShortcutPaste:
		return &fyne.ShortcutPaste{Clipboard: w.app.Clipboard()}
	}
	return shortcut
}

// takesCommands is false under a dialog, and while presenting, when macOS still shows the menu.
func (w *mainWindow) takesCommands() bool {
	return w.presentation == nil && len(w.questions.prompts) == 0 && w.window.Canvas().Overlays().Top() == nil
}

// recentMenu is File > Open Recent.
type recentMenu struct {
	item    *fyne.MenuItem
	entry   func(label string, intent workspace.Intent) *fyne.MenuItem
	refresh func()
	shown   []workspace.Option
}

func (w *mainWindow) newRecentMenu() *fyne.MenuItem {
	w.recent = &recentMenu{
		item:    &fyne.MenuItem{Label: "Open Recent", ChildMenu: fyne.NewMenu(""), Disabled: true},
		entry:   func(label string, intent workspace.Intent) *fyne.MenuItem { return w.item(label, nil, intent) },
		refresh: func() { w.window.SetMainMenu(w.menu) },
	}
	return w.recent.item
}

func (r *recentMenu) display(recent []workspace.Option, visible bool) {
	if !visible || slices.Equal(recent, r.shown) {
		return
	}
	r.shown = recent
	var items []*fyne.MenuItem
	for _, opened := range recent {
		items = append(items, r.entry(opened.Label, workspace.Drop{Paths: []string{opened.ID}}))
	}
	r.item.Disabled = items == nil
	r.item.ChildMenu.Items = append(items, fyne.NewMenuItemSeparator(), r.entry("Clear", workspace.ClearRecent{}))
	r.refresh()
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
		w.newRecentMenu(),
		fyne.NewMenuItemSeparator(),
		w.action("Export…", control(fyne.KeyE), w.openExportMenu),
		w.item("Write Report…", controlShift(fyne.KeyE), workspace.WriteReport{Choose: true}),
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
		w.item("Copy as Link", controlShift(fyne.KeyK), workspace.CopyLink{}),
		w.item("Copy as Command", controlShift(fyne.KeyC), workspace.CopyCommand{}),
		w.action("Paste", &fyne.ShortcutPaste{}, w.system.paste),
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
		w.item("Find a Page…", control(fyne.KeyF), workspace.Search{}),
		w.item("Next Lesson", control(fyne.KeyPageDown), workspace.VisitNext{By: 1}),
		w.item("Previous Lesson", control(fyne.KeyPageUp), workspace.VisitNext{By: -1}),
		w.item("Zoom In (Z)", nil, lookKeys[fyne.KeyZ]),
		w.item("Zoom Out (X)", nil, lookKeys[fyne.KeyX]),
		w.item("Enlarge the Next Figure (F)", nil, workspace.EnlargeNext{}),
		w.item("Pin or Unpin", control(fyne.KeyP), workspace.TogglePin{}),
		w.item("Name the Pin…", controlShift(fyne.KeyP), workspace.AskPinName{}),
		w.item("Compare Photos…", control(fyne.KeyL), workspace.ComparePhotos{}),
		w.item("Sweep a Parameter…", controlShift(fyne.KeyL), workspace.SweepLesson{}),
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
		w.item("Speaker's Window", nil, workspace.ShowSpeaker{Open: true}),
		fyne.NewMenuItemSeparator(),
		w.item("Add This View to the Tour", control(fyne.KeyD), workspace.AddStep{}),
		w.item("Add a Slide", controlShift(fyne.KeyD), workspace.AddSlide{}),
		w.item("Show or Hide the Editor", control(fyne.KeyT), workspace.EditTour{}),
		w.item("Save Tour", control(fyne.KeyS), workspace.SaveTour{}),
		w.item("Save Tour As…", controlShift(fyne.KeyS), workspace.SaveTour{As: true}),
		w.item("Find Missing Files…", nil, workspace.RelinkTour{}),
		w.item("Print as Slides…", nil, workspace.PrintTour{}),
		w.item("Print as a Handout with Notes…", nil, workspace.PrintTour{Notes: true}),
		fyne.NewMenuItemSeparator(),
		w.item("Show as a Worksheet", nil, workspace.ShowWorksheet{}),
		w.item("Clear My Answers…", nil, workspace.ClearAnswers{}),
		w.item("Open Submissions…", nil, workspace.AskForSubmissions{}),
		fyne.NewMenuItemSeparator(),
		w.item("New Tour", nil, workspace.NewTour{}),
		w.item("New Tour from the Lecture", nil, workspace.CopyLecture{}),
	)
}

func (w *mainWindow) helpMenu() *fyne.Menu {
	return fyne.NewMenu("Help",
		w.item("Explain This Lesson (F1)", nil, workspace.Explain{}),
		w.item("Exercises", nil, workspace.OpenExercises{}),
		w.action("Keyboard Shortcuts", control(fyne.KeyK), func() { showShortcuts(w.window, w.menu) }),
		w.action("About Peel", nil, func() { showAbout(w.window, w.version) }),
	)
}

// key takes the keys that work whatever has the focus.
func (w *mainWindow) key(key *fyne.KeyEvent) (taken bool) {
	if w.lookKey(key) {
		return true
	}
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
		if key.Name == fyne.KeyEscape {
			w.questions.escape()
		}
		return
	}
	taken := w.key(key)
	switch {
	case taken:
	case panKeys[key.Name] != nil:
		w.send(panKeys[key.Name])
	case key.Name == fyne.KeyPageDown:
		w.send(workspace.TurnPage{By: 1})
	case key.Name == fyne.KeyPageUp:
		w.send(workspace.TurnPage{By: -1})
	case key.Name == fyne.KeySpace:
		w.send(workspace.PlayOrPause{})
	}
}
