// Package gui is Peel's window. It names no particular lesson.
//
// Everything here runs on the UI thread, except the functions given to
// Window.background, which hand their results back through Window.do.
package gui

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"peel/app/collection"
	_ "peel/app/gui/locale" // Quiets Fyne.
	"peel/app/lesson"
	"peel/assets"
)

// AppID identifies Peel to the desktop. FyneApp.toml repeats it.
const AppID = "org.peel.Peel"

const (
	cacheBytes = 96 << 20
	// softMemoryLimit makes the collector work harder before the heap doubles.
	softMemoryLimit = 256 << 20
)

// Config is what the window shows.
type Config struct {
	Course  lesson.Course
	Columns []collection.Column
	Version string
}

// Open opens the window on some files, and on a lesson unless first is nil. It
// returns when the window closes.
func (c Config) Open(files []string, first *lesson.Lesson) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("the window needs a display, and DISPLAY is not set; 'peel run' and the other commands need none")
	}
	debug.SetMemoryLimit(softMemoryLimit)
	icon := fyne.NewStaticResource("icon.png", assets.Icon)
	app.SetMetadata(fyne.AppMetadata{
		ID:         AppID,
		Name:       "Peel",
		Version:    c.Version,
		Build:      1,
		Icon:       icon,
		Release:    true,
		Migrations: map[string]bool{"fyneDo": true},
	})
	a := app.NewWithID(AppID)
	a.SetIcon(icon)
	w := newWindow(a, c, filepath.Join(a.Storage().RootURI().Path(), "drafts"), fyne.Do)
	w.start(files, first)
	w.window.ShowAndRun()
	w.stop()
	return nil
}
