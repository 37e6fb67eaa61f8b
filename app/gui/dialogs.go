package gui

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/lesson"
	"peel/widgets"
)

const folderPreference = "save-folder"

// dialogSize returns a size in text sizes, or as much of it as the window has.
func dialogSize(parent fyne.Window, width, height float32) fyne.Size {
	return fyne.NewSize(width*theme.TextSize(), height*theme.TextSize()).Min(parent.Canvas().Size().SubtractWidthHeight(30, 30))
}

// panel shows content with a Close button that has the focus, and that Escape presses.
func (w *Window) panel(
	title string, content fyne.CanvasObject, width, height float32, buttons ...fyne.CanvasObject,
) *dialog.CustomDialog {
	d := dialog.NewCustomWithoutButtons(title, content, w.window)
	scroll, _ := content.(*container.Scroll)
	dismiss := dialogButton(d, scroll, "Close", func() {})
	d.SetButtons(append(buttons, dismiss))
	d.Resize(dialogSize(w.window, width, height))
	d.Show()
	w.window.Canvas().Focus(dismiss)
	return d
}

// scrolledLines is how far each key scrolls a dialog.
var scrolledLines = map[fyne.KeyName]float32{fyne.KeyUp: -3, fyne.KeyDown: 3, fyne.KeyPageUp: -30, fyne.KeyPageDown: 30}

// dialogButton closes its dialog and then acts. While it has the focus, Escape
// only closes, and the arrows move scroll, which may be nil.
func dialogButton(d dialog.Dialog, scroll *container.Scroll, text string, act func()) *widgets.Button {
	b := widgets.NewButton(func(key *fyne.KeyEvent) bool {
		if lines, scrolls := scrolledLines[key.Name]; scrolls && scroll != nil {
			scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -lines*theme.TextSize())})
		}
		if key.Name == fyne.KeyEscape {
			d.Hide()
		}
		return key.Name == fyne.KeyEscape
	}, text, nil, func() {
		d.Hide()
		act()
	})
	b.Importance = widget.MediumImportance
	return b
}

func wrapped(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

func (w *Window) tell(title, text string) {
	w.panel(
		title,
		container.NewVScroll(wrapped(text)),
		44,
		min(10+float32(len(text))/50+float32(strings.Count(text, "\n")), 36),
	)
}

// report shows an error, if there is one, and reports whether all is well.
func (w *Window) report(err error) bool {
	const mostLines = 100
	if err == nil {
		return true
	}
	lines, title := strings.Split(err.Error(), "\n"), "That did not work"
	if len(lines) > 1 {
		title = fmt.Sprintf("%d problems", len(lines))
	}
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], fmt.Sprintf("… and %d more.", len(lines)-mostLines))
	}
	w.tell(title, strings.Join(lines, "\n\n"))
	return false
}

func (w *Window) chooseFile(extensions []string, chosen func(path string)) {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if w.report(err) && file != nil && w.report(file.Close()) {
			chosen(file.URI().Path())
		}
	}, w.window)
	if extensions != nil {
		d.SetFilter(storage.NewExtensionFileFilter(extensions))
	}
	d.SetView(dialog.ListView) // The grid decodes every photo in a folder.
	d.Show()
	d.Resize(dialogSize(w.window, 64, 44))
}

func (w *Window) chooseFolder(parent fyne.Window, chosen func(path string)) {
	d := dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if w.report(err) && folder != nil {
			chosen(folder.Path())
		}
	}, parent)
	d.Show()
	d.Resize(dialogSize(parent, 64, 44))
}

// askPath asks where to save a file with name's extension. Fyne's own dialog
// empties the chosen file before anything can check what it is.
func (w *Window) askPath(parent fyne.Window, title, name string, save func(path string)) {
	home, _ := os.UserHomeDir() // Without one, the user types a folder.
	preferences := w.app.Preferences()
	file, folder := widget.NewEntry(), widget.NewEntry()
	file.Text, folder.Text = filepath.Base(name), cmp.Or(preferences.String(folderPreference), home)
	if filepath.IsAbs(name) {
		folder.Text = filepath.Dir(name)
	}
	file.Validator = func(text string) error {
		if strings.TrimSpace(text) == "" {
			return errors.New("give the file a name")
		}
		return nil
	}
	browse := widget.NewButtonWithIcon("", theme.FolderOpenIcon(), func() { w.chooseFolder(parent, folder.SetText) })
	d := dialog.NewForm(title, "Save", "Cancel", []*widget.FormItem{
		widget.NewFormItem("Name", file), widget.NewFormItem(
			"Folder", container.NewBorder(nil, nil, nil, browse, folder),
		),
	}, func(confirmed bool) {
		if !confirmed {
			return
		}
		path := file.Text
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder.Text, path)
		}
		if !strings.EqualFold(filepath.Ext(path), filepath.Ext(name)) {
			path += filepath.Ext(name)
		}
		preferences.SetString(folderPreference, filepath.Dir(path))
		if _, err := os.Stat(path); err != nil {
			save(path)
			return
		}
		dialog.ShowConfirm("Replace the file?", filepath.Base(path)+" already exists.", func(replace bool) {
			if replace {
				save(path)
			}
		}, parent)
	}, parent)
	file.OnSubmitted = func(string) { d.Submit() }
	folder.OnSubmitted = file.OnSubmitted
	d.Resize(dialogSize(parent, 44, 0))
	d.Show()
	parent.Canvas().Focus(file)
	file.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// askText asks for one line.
func (w *Window) askText(title, label, text string, validate func(string) error, accept func(string)) {
	entry := widget.NewEntry()
	entry.Text, entry.Validator = text, validate
	d := dialog.NewForm(title, "OK", "Cancel", []*widget.FormItem{widget.NewFormItem(label, entry)}, func(confirmed bool) {
		if confirmed {
			accept(entry.Text)
		}
	}, w.window)
	entry.OnSubmitted = func(string) { d.Submit() }
	d.Resize(dialogSize(w.window, 50, 0))
	d.Show()
	w.window.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Ask implements widgets.Editor.
func (w *Window) Ask(p *lesson.Param) {
	if p.Kind() == lesson.FileKind {
		w.chooseFile([]string{".csv", ".tsv", ".txt"}, func(path string) { w.report(w.overlay(path)) })
		return
	}
	var value lesson.Value
	w.askText(p.Label, p.Domain(), p.Format(w.request().Settings.Get(p)), func(text string) (err error) {
		value, err = p.Parse(text)
		return err
	}, func(string) { w.Set(p, value, false) })
}
