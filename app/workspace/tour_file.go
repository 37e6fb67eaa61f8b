package workspace

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/tour"
)

func init() { register(SaveTour{}, RelinkTour{}) }

// The answers to the questions about saving.
const (
	discardChoice   = "Discard"
	saveChoice      = "Save"
	overwriteChoice = "Overwrite"
	reloadChoice    = "Reload"
	saveAsChoice    = "Save As…"
	leaveChoice     = "Leave Them"
	gatherChoice    = "Gather"
)

// afterSaving acts at once, unless the tour has changes: then it asks first.
func (w *Workspace) afterSaving(act func()) {
	w.shelveWork()
	if !w.tour.Unsaved() {
		act()
		return
	}
	question := Question{
		Kind:      Decision,
		Title:     "Save the tour?",
		Text:      "Your tour has changes that are not saved.",
		Choices:   []string{discardChoice, saveChoice},
		AboutTour: true,
	}
	if w.tour.Tour().HasWork() {
		question.Title = "Save your answers?"
		question.Text = "Save the tour, with your answers and views, if you may want to change them later."
	}
	w.ask(question, func(choice string) {
		if choice == saveChoice {
			w.saveTour(func() { w.afterSaving(act) }) // It may have been edited while photos were gathered.
			return
		}
		w.discardChanges()
		act()
	})
}

// discardChanges goes back to the tour's file, so that the next start still has it.
func (w *Workspace) discardChanges() {
	opened, file, _ := tour.Open(w.tour.File().Path, w.config.Course) // Without one, the tour is empty.
	w.replaceTour(opened, file)
}

// saveTour saves to the tour's file, or asks for one. It calls saved only if that worked.
func (w *Workspace) saveTour(saved func()) {
	file := w.tour.File()
	switch {
	case file.Path == "":
		w.saveTourAs(saved)
	case !file.Changed():
		w.offerToGather(file.Path, func() { w.writeOwnFile(file, saved) })
	case w.tour.Unsaved():
		w.askAboutConflict(saved)
	default:
		w.reloadTour()
	}
}

// writeOwnFile looks at the file once more, since a question may have been open for long.
func (w *Workspace) writeOwnFile(file tour.File, saved func()) {
	if file.Changed() {
		w.saveTour(saved)
	} else {
		w.writeTour(file.Path, saved)
	}
}

func (w *Workspace) saveTourAs(saved func()) {
	t := &w.tour
	question := Question{
		Title:     "Save the tour",
		Initial:   cmp.Or(t.File().Path, "tour"+tour.Extension),
		AboutTour: true,
	}
	w.askToSave(question, func(path string) {
		// With nothing in the tour, saving keeps the view: a tour of one step.
		if len(t.steps()) == 0 && t.File().Path == "" {
			w.insertStep(0, w.stepOfView(""))
		}
		w.offerToGather(path, func() { w.writeTour(path, saved) })
	})
}

func (w *Workspace) writeTour(path string, saved func()) {
	if w.report(w.tour.Save(path, w.guard())) {
		w.session.noteRecent(w.tour.File().Path)
		saved()
	}
}

func (w *Workspace) askAboutConflict(saved func()) {
	path := w.tour.File().Path
	question := Question{
		Kind:  Decision,
		Title: "The file has changed",
		Text: filepath.Base(path) + " was edited outside this window, and you have changes here too. " +
			"Save As keeps both. Reload takes the file's, and Undo then brings yours back.",
		Choices:   []string{overwriteChoice, reloadChoice, saveAsChoice},
		AboutTour: true,
	}
	w.ask(question, func(choice string) {
		switch choice {
		case overwriteChoice:
			w.offerToGather(path, func() { w.writeTour(path, saved) })
		case reloadChoice:
			w.reloadTour()
		default:
			w.saveTourAs(saved)
		}
	})
}

func (w *Workspace) reloadTour() {
	if w.report(w.tour.Reload()) {
		w.tour.Flush()
		w.tell("Tour reloaded", filepath.Base(w.tour.File().Path)+" was edited outside this window.")
		w.checkTour(nil)
	}
}

func countFiles(files []string) string {
	if len(files) == 1 {
		return filepath.Base(files[0]) + " is"
	}
	return fmt.Sprintf("%d files are", len(files))
}

// offerToGather asks about files that lie outside the folder of path, and then calls save.
func (w *Workspace) offerToGather(path string, save func()) {
	t := &w.tour
	outside := t.Tour().Outside(w.config.Course, path)
	if !slices.ContainsFunc(outside, func(file string) bool { return !t.leftOutside[file] }) {
		save()
		return
	}
	folder := tour.PhotoFolder(path)
	question := Question{
		Kind:  Decision,
		Title: "Gather the tour's photos?",
		Text: fmt.Sprintf("%s outside the tour's folder, and would be missing if you moved or shared it. "+
			"Gather puts copies in “%s”.", countFiles(outside), filepath.Base(folder)),
		Choices:   []string{leaveChoice, gatherChoice},
		AboutTour: true,
	}
	w.ask(question, func(choice string) {
		if choice == gatherChoice {
			w.gather(outside, folder, save)
			return
		}
		for _, file := range outside {
			t.leftOutside[file] = true
		}
		save()
	})
}

func (w *Workspace) gather(files []string, folder string, then func()) {
	revision := w.tour.Revision()
	var moves tour.Moves
	copyFiles := func(ctx context.Context, progress progressFunc) (err error) {
		moves, err = tour.Gather(ctx, files, folder, progress)
		return err
	}
	w.write("Gathering photos", copyFiles, func() {
		if w.tour.Holds(revision) {
			w.moveFiles(moves)
			then()
		}
	})
}

func (w *Workspace) moveFiles(moves tour.Moves) {
	w.changeTour(func([]tour.Step) []tour.Step { return w.tour.Tour().Moved(w.config.Course, moves).Steps })
}

// SaveTour saves the tour to its file, or asks for one if it has none or if As is set.
type SaveTour struct{ As bool }

func (i SaveTour) apply(w *Workspace) {
	if i.As {
		w.saveTourAs(func() {})
	} else {
		w.saveTour(func() {})
	}
}

// RelinkTour asks for a folder, and looks there for the files that the tour misses.
type RelinkTour struct{}

func (RelinkTour) apply(w *Workspace) {
	missing := w.tour.Tour().Missing(w.config.Course)
	if len(missing) == 0 {
		w.tell("Nothing is missing", "Every file that the tour names is there.")
		return
	}
	question := Question{
		Kind:      FolderToOpen,
		Title:     countFiles(missing) + " missing. Look in which folder?",
		AboutTour: true,
	}
	w.ask(question, func(folder string) { w.relink(missing, folder) })
}

func (w *Workspace) relink(missing []string, folder string) {
	revision := w.tour.Revision()
	var moves tour.Moves
	search := func(ctx context.Context, progress progressFunc) error {
		progress(0, 1)
		moves = tour.Relink(ctx, missing, folder)
		return ctx.Err()
	}
	w.runTask("Looking for files", search, func(cancelled error) {
		if cancelled != nil || !w.tour.Holds(revision) {
			return
		}
		if len(moves) > 0 {
			w.moveFiles(moves)
			w.chooseStep(w.tour.chosen)
		}
		left := slices.DeleteFunc(missing, func(file string) bool { return moves[file] != "" })
		if len(left) > 0 {
			const cause = ": the folder has no file of this name, or has several"
			w.report(fmt.Errorf("%s%s", strings.Join(left, cause+"\n"), cause))
		}
	})
}
