package gui

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
)

const folderPreference = "save-folder"

func (p *prompt) complain(err error) {
	if err != nil {
		p.owner.send(workspace.Complain{Problem: err.Error()})
	}
}

func (p *prompt) showChooser(d *dialog.FileDialog) dialog.Dialog {
	d.Show()
	d.Resize(dialogSize(p.parent, 64, 44))
	return d
}

func (p *prompt) showFileChooser() dialog.Dialog {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		path := ""
		if err == nil && file != nil {
			path = file.URI().Path()
			err = file.Close()
		}
		p.finish(err == nil && path != "", path)
		p.complain(err)
	}, p.parent)
	if p.Extensions != nil {
		d.SetFilter(storage.NewExtensionFileFilter(p.Extensions))
	}
	d.SetView(dialog.ListView) // The grid decodes every photo in a folder.
	return p.showChooser(d)
}

// chooseFolder calls chosen with a folder's path, or with "" if none is chosen.
func (p *prompt) chooseFolder(chosen func(path string)) dialog.Dialog {
	d := dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		path := ""
		if err == nil && folder != nil {
			path = folder.Path()
		}
		chosen(path)
		p.complain(err)
	}, p.parent)
	return p.showChooser(d)
}

// showPathForm asks where to save. Fyne's own dialog empties the chosen file
// before anything can check what it is.
func (p *prompt) showPathForm() dialog.Dialog {
	name := widget.NewEntry()
	name.Text = filepath.Base(p.Initial)
	name.Validator = func(text string) error {
		if strings.TrimSpace(text) == "" {
			return errors.New("give the file a name")
		}
		return nil
	}
	folder := widget.NewEntry()
	folder.Text = p.saveFolder()
	browse := widget.NewButtonWithIcon("", theme.FolderOpenIcon(), func() {
		p.chooseFolder(func(path string) { folder.SetText(cmp.Or(path, folder.Text)) })
	})
	items := []*widget.FormItem{
		widget.NewFormItem("Name", name),
		widget.NewFormItem("Folder", flanked(nil, folder, browse)),
	}
	finish := func(confirmed bool) {
		path := name.Text
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder.Text, path)
		}
		if confirmed {
			p.owner.preferences.SetString(folderPreference, filepath.Dir(path))
		}
		p.finish(confirmed, path)
	}
	form := dialog.NewForm(p.Title, "Save", "Cancel", items, finish, p.parent)
	showForm(p.parent, form, 44, name, folder)
	return form
}

// saveFolder returns the folder to suggest: the file's own, the last one used, or home.
func (p *prompt) saveFolder() string {
	if filepath.IsAbs(p.Initial) {
		return filepath.Dir(p.Initial)
	}
	home, _ := os.UserHomeDir() // Without one, the user types a folder.
	return cmp.Or(p.owner.preferences.String(folderPreference), home)
}
