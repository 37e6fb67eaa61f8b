package gui

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/gui/native"
	"peel/widgets"
)

// chooser is Peel's own file dialog. Fyne's takes neither a typed path nor several
// files, ignores Esc, and empties a file before it can be checked.
type chooser struct {
	request native.Request
	canvas  fyne.Canvas
	dialog  *dialog.CustomDialog
	chosen  func(paths []string)

	folder  string
	entries []folderEntry
	// ticked holds the names of the chosen files in folder.
	ticked map[string]bool

	where   *widgets.Text
	list    *widget.List
	typed   *widgets.TextBox
	problem *widgets.Text
	accept  *widgets.Button
}

type folderEntry struct {
	name     string
	isFolder bool
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// showChooser calls chosen when it closes, with no paths if it was cancelled.
func showChooser(parent fyne.Window, request native.Request, chosen func(paths []string)) hider {
	c := &chooser{
		request: request,
		canvas:  parent.Canvas(),
		chosen:  chosen,
		ticked:  map[string]bool{},
		where:   widgets.NewText("", theme.ColorNameForeground, fyne.TextAlignLeading, 1),
		problem: widgets.NewText("", theme.ColorNameError, fyne.TextAlignLeading, 1),
	}
	cancel := func() { c.finish(nil) }
	keys := dialogKeys(cancel, nil)
	c.typed = widgets.NewTextBox(keys, request.SaveAs)
	c.typed.PlaceHolder = "Type a name or a path"
	c.typed.OnSubmitted = func(string) { c.submit() }
	c.typed.OnChanged = func(string) { c.refresh() }
	c.accept = dialogButton("", c.submit, keys)
	c.accept.Importance = widget.HighImportance
	c.list = widget.NewList(func() int { return len(c.entries) }, newEntryRow, c.fillRow)
	c.list.OnSelected = c.pick
	up := widgets.NewButton(keys, "Up", theme.MoveUpIcon(), func() { c.enter(filepath.Dir(c.folder)) })
	content := container.NewBorder(flanked(up, c.where, nil), container.NewVBox(c.typed, c.problem), nil, nil, c.list)
	c.dialog = dialog.NewCustomWithoutButtons(request.Title, content, parent)
	c.dialog.SetButtons([]fyne.CanvasObject{dialogButton("Cancel", cancel, keys), c.accept})
	c.dialog.Resize(dialogSize(parent, 50, 40))
	c.dialog.Show()
	c.enter(request.Folder)
	return c.dialog
}

func newEntryRow() fyne.CanvasObject { return flanked(widget.NewIcon(nil), newTruncatedLabel(), nil) }

func (c *chooser) fillRow(index int, row fyne.CanvasObject) {
	entry := c.entries[index]
	icon := theme.FileIcon()
	switch {
	case entry.isFolder:
		icon = theme.FolderIcon()
	case c.ticked[entry.name]:
		icon = theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon())
	case c.request.Several:
		icon = theme.CheckButtonIcon()
	}
	parts := row.(*fyne.Container).Objects
	parts[0].(*widget.Label).SetText(entry.name)
	parts[1].(*widget.Icon).SetResource(icon)
}

func (c *chooser) offers(entry folderEntry) bool {
	extensions := c.request.Extensions
	wanted := extensions == nil || slices.Contains(extensions, strings.ToLower(filepath.Ext(entry.name)))
	return !strings.HasPrefix(entry.name, ".") && (entry.isFolder || wanted && !c.request.OnlyFolder)
}

// enter lists a folder, with its own folders first.
func (c *chooser) enter(folder string) {
	found, err := os.ReadDir(folder)
	c.folder = folder
	clear(c.ticked)
	var folders, files []folderEntry
	for _, item := range found {
		linked := item.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(folder, item.Name()))
		entry := folderEntry{name: item.Name(), isFolder: item.IsDir() || linked}
		switch {
		case !c.offers(entry):
		case entry.isFolder:
			folders = append(folders, entry)
		default:
			files = append(files, entry)
		}
	}
	c.entries = append(folders, files...)
	c.where.SetText(folder)
	c.list.ScrollToTop()
	c.refresh()
	if err != nil {
		c.problem.SetText(err.Error())
	}
	c.typed.Offer(c.canvas)
}

func (c *chooser) pick(index int) {
	entry := c.entries[index]
	c.list.UnselectAll()
	switch {
	case entry.isFolder:
		c.enter(filepath.Join(c.folder, entry.name))
	case !c.request.Several:
		c.typed.SetText(entry.name)
	case c.ticked[entry.name]:
		delete(c.ticked, entry.name)
	default:
		c.ticked[entry.name] = true
	}
	c.refresh()
	c.canvas.Focus(c.typed)
}

func (c *chooser) takesFolder() bool { return c.request.Several || c.request.OnlyFolder }

func (c *chooser) refresh() {
	label := "Open"
	switch {
	case c.request.SaveAs != "":
		label = "Save"
	case c.takesFolder() && c.typed.Text == "" && len(c.ticked) == 0:
		label = "Open This Folder"
	}
	c.accept.SetText(label)
	c.problem.SetText("")
	c.list.Refresh()
}

// typedPath understands ~, quotation marks, and names within the folder on show.
func (c *chooser) typedPath() string {
	path := strings.Trim(c.typed.Text, `" `)
	if rest, atHome := strings.CutPrefix(filepath.ToSlash(path)+"/", "~/"); atHome {
		home, _ := os.UserHomeDir() // Without one, the path is not found.
		return filepath.Join(home, rest)
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(c.folder, path)
}

func (c *chooser) submit() {
	path := c.typedPath()
	_, missing := os.Stat(path)
	saving := c.request.SaveAs != ""
	browsing := strings.HasSuffix(filepath.ToSlash(c.typed.Text), "/") || !c.takesFolder()
	switch {
	case c.typed.Text == "" && len(c.ticked) > 0:
		var paths []string
		for _, name := range slices.Sorted(maps.Keys(c.ticked)) {
			paths = append(paths, filepath.Join(c.folder, name))
		}
		c.finish(paths)
	case isFolder(path) && browsing:
		c.typed.SetText(c.request.SaveAs)
		c.enter(path)
	case saving && !isFolder(filepath.Dir(path)):
		c.problem.SetText("There is no folder " + filepath.Dir(path))
	case !saving && missing != nil:
		c.problem.SetText("There is no " + path)
	default:
		c.finish([]string{path})
	}
}

func (c *chooser) finish(paths []string) {
	c.dialog.Hide()
	c.chosen(paths)
}
