package workspace

import (
	"slices"

	"peel/app/tour"
)

// onWeb reports whether the shell is a web page. Many links lead to one, so a student's answers
// do not come back at the start, as on the desktop, but whenever their worksheet is opened.
func (w *Workspace) onWeb() bool { return w.config.Site.Root != "" }

// recoverTour starts on any draft that a crash left.
func (w *Workspace) recoverTour() (recovered bool, err error) {
	if w.onWeb() {
		return false, nil
	}
	return w.tour.Recover()
}

// shelveWork puts a student's answers away before another tour opens.
func (w *Workspace) shelveWork() {
	if w.onWeb() && w.tour.Unsaved() && w.tour.Tour().HasWork() {
		w.tour.Shelve()
	}
}

// resumeWork brings back the answers to a blank worksheet that has just opened.
func (w *Workspace) resumeWork() {
	blank, file := w.tour.Tour(), w.tour.File()
	if !w.onWeb() || !blank.IsWorksheet() || blank.HasWork() {
		return
	}
	_, err := w.tour.Resume(func(t tour.Tour, from tour.File) bool {
		sameOnSite := from.Path == file.Path && w.config.Site.nameOf(file.Path) != ""
		return sameOnSite || slices.Equal(t.QuestionKeys(), blank.QuestionKeys())
	})
	w.report(err)
}

// resumeAnyWork is for a link to a question that names no tour. It opens the student's own
// work on a worksheet that is not of the site, or else the built-in exercises.
func (w *Workspace) resumeAnyWork() {
	w.afterSaving(func() {
		resumed, err := w.tour.Resume(func(_ tour.Tour, from tour.File) bool {
			return w.config.Site.nameOf(from.Path) == ""
		})
		if w.report(err) && !resumed {
			OpenExercises{}.apply(w)
		}
	})
}
