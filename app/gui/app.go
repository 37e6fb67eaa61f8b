// Package gui is Peel's window: a shell that draws the workspace's views and turns
// events into its intents. It names no lesson, and holds no rule that another
// shell would need. All of it runs on the UI thread, apart from system's work.
package gui

import (
	"errors"
	"os"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"peel/app/experiment"
	_ "peel/app/gui/locale" // Quiets Fyne.
	"peel/app/gui/native"
	"peel/app/input/photo/format"
	"peel/app/lesson"
	"peel/app/store"
	"peel/app/workspace"
	"peel/assets"
)

// AppID identifies Peel to the desktop. FyneApp.toml repeats it.
const AppID = "org.peel.Peel"

// windowClass is the desktop entry's StartupWMClass.
const windowClass = "Peel"

// settled is when the first picture and the thumbnails are done, and nobody has yet dropped a photo.
const settled = time.Second

// Config is what the window shows.
type Config struct {
	Course  lesson.Course
	Columns []experiment.Column
	Version string
}

// Open opens the window on some files, and on a lesson unless first is nil. It
// returns when the window closes.
func (c Config) Open(files []string, first *lesson.Lesson) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("the window needs a display, and DISPLAY is not set; " +
			"'peel run' and the other commands need none")
	}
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
	w := newMainWindow(a, c, store.NewFolder(a.Storage().RootURI().Path()))
	w.catchUpAtEachTick()
	w.questions.choose = native.Choose
	start := workspace.Start{Files: files}
	if first != nil {
		start.Lesson = first.ID
	}
	w.start(start)
	showAsPeel(w.window)
	time.AfterFunc(settled, format.Prepare)
	a.Run()
	w.stop()
	return nil
}
