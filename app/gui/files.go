package gui

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2/driver"

	"peel/app/gui/native"
	"peel/app/workspace"
)

// The folders that were used last.
const (
	saveFolderPreference = "save-folder"
	openFolderPreference = "open-folder"
)

// chooseFunc is the system's file dialog.
type chooseFunc func(context.Context, native.Request) ([]string, error)

// hider is a dialog that can be taken away.
type hider interface{ Hide() }

type hideFunc func()

func (hide hideFunc) Hide() { hide() }

func (p *prompt) folderPreference() string {
	if p.Kind == workspace.PathToSave {
		return saveFolderPreference
	}
	return openFolderPreference
}

// startFolder returns the first there is of the file's own folder, the last one used, and home.
func (p *prompt) startFolder() string {
	home, _ := os.UserHomeDir() // Without one, the user types a path.
	for _, folder := range []string{filepath.Dir(p.Initial), p.owner.preferences.String(p.folderPreference())} {
		if filepath.IsAbs(folder) && isFolder(folder) {
			return folder
		}
	}
	return home
}

func (p *prompt) fileRequest() native.Request {
	request := native.Request{
		Title:      p.Title,
		Folder:     p.startFolder(),
		Several:    p.Kind == workspace.FilesToOpen,
		OnlyFolder: p.Kind == workspace.FolderToOpen,
		Extensions: p.Extensions,
	}
	if p.Kind == workspace.PathToSave {
		request.SaveAs = filepath.Base(p.Initial)
		request.Extensions = []string{filepath.Ext(p.Initial)}
	}
	if window, ok := p.parent.(driver.NativeWindow); ok {
		window.RunNative(func(platform any) {
			if x11, ok := platform.(driver.X11WindowContext); ok {
				request.Window = x11.WindowHandle
			}
		})
	}
	return request
}

// answerWith replies with the chosen paths, or dismisses the question if there are none.
func (p *prompt) answerWith(paths []string, replace bool) {
	if len(paths) == 0 {
		p.dismiss()
		return
	}
	p.owner.preferences.SetString(p.folderPreference(), filepath.Dir(paths[0]))
	p.reply(workspace.Answer{Question: p.ID, Text: paths[0], Paths: paths, Replace: replace})
}

// showFileDialog shows the system's dialog, or Peel's own on a desktop that has none.
func (p *prompt) showFileDialog() hider {
	q := p.owner
	request := p.fileRequest()
	own := func() hider {
		return showChooser(p.parent, request, func(paths []string) { p.answerWith(paths, false) })
	}
	if q.choose == nil {
		return own()
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		paths, err := q.choose(ctx, request)
		q.do(func() {
			defer cancel()
			switch {
			case ctx.Err() != nil:
			case errors.Is(err, native.ErrNoDialog):
				p.dialog = own()
			case err != nil:
				p.dismiss()
				q.send(workspace.Complain{Problem: err.Error()})
			default:
				p.answerWith(paths, true) // The system's dialog asks before replacing.
			}
		})
	}()
	return hideFunc(cancel)
}
