package gui

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.design/x/clipboard"

	"peel/app/export"
	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/figure/typeset"
	"peel/app/lesson"
)

// guard lists every file that the window has open.
func (w *Window) guard() export.Guard {
	files := append(lesson.Words(w.library.own), lesson.Words(w.sounds)...)
	for _, l := range w.Course.Lessons() {
		files = append(files, lesson.Request{Lesson: l, Settings: w.settings[l.ID]}.Files()...)
	}
	return files
}

// saveAs asks for a path, and writes the file in the background.
func (w *Window) saveAs(parent fyne.Window, name string, encode func(context.Context) func(io.Writer) error) {
	w.askPath(parent, "Save "+strings.ToUpper(filepath.Ext(name)[1:]), name, func(path string) {
		guard := w.guard()
		w.tasks.attempt("Saving", func(ctx context.Context, _ func(int, int)) error {
			return guard.Save(path, encode(ctx))
		})
	})
}

func (w *Window) saveItem(label, name string, encode func(io.Writer) error) *fyne.MenuItem {
	return fyne.NewMenuItem(label, func() {
		w.saveAs(w.window, name, func(context.Context) func(io.Writer) error { return encode })
	})
}

// picture returns one figure, or the whole page for nil.
func (w *Window) picture(f *figure.Figure) (picture export.Picture, name string) {
	if f != nil {
		return export.FigurePicture(f), w.lesson.ID + "-" + f.ID
	}
	return export.PagePicture(
		w.stage.withPin()(w.stage.frame.Drawing.Sheet), export.PageSize, render.Light,
	), w.lesson.ID + "-" + w.page().ID
}

// exportItems lists the ways to take away one figure, or the whole page for nil.
func (w *Window) exportItems(f *figure.Figure) []*fyne.MenuItem {
	picture, name := w.picture(f)
	items := []*fyne.MenuItem{fyne.NewMenuItem("Copy as Image", func() { w.copyImage(f) })}
	for _, format := range []export.Format{export.PNG, export.SVG, export.PDF} {
		items = append(
			items,
			w.saveItem("Save as "+strings.ToUpper(string(format))+"…", name+"."+string(format), picture.As(format)),
		)
	}
	if f == nil {
		request := w.request()
		if w.lesson.Learns {
			items = append(items, fyne.NewMenuItem("Save Learning as GIF…", func() {
				w.saveAs(w.window, name+".gif", func(ctx context.Context) func(io.Writer) error {
					return export.Animation(ctx, request, w.cache)
				})
			}))
		}
		return append(items, fyne.NewMenuItem("Copy as Command", w.copyCommand))
	}
	rows := export.FigureRows(f)
	if rows != nil {
		items = append(items, w.saveItem("Save Data as CSV…", name+".csv", export.Table(rows)))
	}
	if array, ok := export.FigureArray(f); ok {
		items = append(items, w.saveItem("Save Data as NPY…", name+".npy", export.Array(array)))
	}
	return items
}

func submenu(label string, items []*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", items...)}
}

func (w *Window) showFigureMenu(f *figure.Figure, at fyne.Position) {
	if w.stage.current() != nil {
		items := append(w.exportItems(f), fyne.NewMenuItemSeparator(), submenu("Whole Page", w.exportItems(nil)))
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), w.window.Canvas(), at)
	}
}

// showExportMenu offers the page and each of its figures.
func (w *Window) showExportMenu() {
	if w.stage.current() == nil {
		return
	}
	items := append(w.exportItems(nil), fyne.NewMenuItemSeparator())
	for _, frame := range w.stage.view.Frames() {
		items = append(
			items,
			submenu(
				typeset.Plain(cmp.Or(frame.Figure.Title, frame.Figure.Y.Label, frame.Figure.ID)),
				w.exportItems(frame.Figure),
			),
		)
	}
	widget.ShowPopUpMenuAtPosition(
		fyne.NewMenu("", items...),
		w.window.Canvas(),
		w.app.Driver().AbsolutePositionForObject(w.sidebar.column).SubtractXY(12*theme.TextSize(), 0),
	)
}

func (w *Window) copyImage(f *figure.Figure) {
	if w.stage.current() == nil {
		return
	}
	picture, _ := w.picture(f)
	w.tasks.attempt("Copying", func(context.Context, func(int, int)) error {
		var png bytes.Buffer
		if err := errors.Join(clipboard.Init(), picture.As(export.PNG)(&png)); err != nil {
			return fmt.Errorf("cannot copy the image: %w", err)
		}
		clipboard.Write(clipboard.FmtImage, png.Bytes())
		return nil
	})
}

func (w *Window) copyCommand() { w.app.Clipboard().SetContent(export.Command(w.request())) }

func (w *Window) saveReport() {
	report := export.Report{Course: w.Course, Inputs: w.photos, Seed: w.seed, Settings: maps.Clone(w.settings)}
	w.askPath(w.window, "Write a report on "+lesson.AnyPhotos.InputsName(w.photos), "report.pdf", func(path string) {
		guard := w.guard()
		w.tasks.attempt("Writing the report", func(ctx context.Context, progress func(done, total int)) error {
			report.Progress = progress
			progress(0, 1)
			unread, err := report.Save(ctx, path, guard)
			return errors.Join(append(unread, err)...)
		})
	})
}

// clip returns one of the sounds of the page on show.
func (w *Window) clip(i int) (lesson.Clip, bool) {
	frame := w.stage.current()
	if frame != nil && i < len(frame.Drawing.Sounds) {
		return frame.Drawing.Sounds[i], true
	}
	return lesson.Clip{}, false
}

func (w *Window) saveClip(i int) {
	if clip, ok := w.clip(i); ok {
		w.saveItem("", clip.Name+".wav", export.Bytes(clip.WAV)).Action()
	}
}

// playClip opens a sound in the system's player, from a private folder that goes when Peel does.
func (w *Window) playClip(i int) {
	clip, ok := w.clip(i)
	if !ok {
		return
	}
	folder, err := os.MkdirTemp("", "peel-")
	if !w.report(err) {
		return
	}
	w.background(func() {
		<-w.ctx.Done()
		_ = os.RemoveAll(folder) // The window is gone, so there is nowhere to report it.
	})
	path := filepath.Join(folder, clip.Name+".wav")
	w.tasks.attempt("Playing", func(context.Context, func(int, int)) error {
		if err := export.Guard(nil).Save(path, export.Bytes(clip.WAV)); err != nil {
			return err
		}
		return w.app.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")})
	})
}
