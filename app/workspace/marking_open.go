package workspace

import (
	"context"
	"path/filepath"
	"slices"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/tour"
)

func init() { register(AskForSubmissions{}) }

// isClass reports whether dropped paths are work to mark. A student's own folder, with photos and
// their saved work, is not.
func isClass(ctx context.Context, course lesson.Course, class tour.Class, paths []string) bool {
	if class.Students() == 0 { // Archives and PDFs on their own can be nothing else, and get their causes.
		return class.Unread != nil && !slices.ContainsFunc(paths, func(path string) bool {
			return tour.IsFile(path) || !tour.MayBeSubmission(path)
		})
	}
	if class.Students() > 1 {
		return true
	}
	var named []string
	for _, s := range class.Submissions {
		named = append(named, s.Tour.Files(course)...)
	}
	isOther := func(photo input.Ref) bool { return !slices.Contains(named, string(photo)) }
	return !slices.ContainsFunc(paths, func(path string) bool {
		if tour.MayBeSubmission(path) {
			return false
		}
		photos, notFolder := input.List(ctx, input.Ref(path), input.Photo)
		return notFolder != nil || slices.ContainsFunc(photos, isOther)
	})
}

// readClass runs in the background.
func (w *Workspace) readClass(ctx context.Context, paths []string) (class tour.Class, meant bool) {
	paths = slices.Clone(paths)
	for i, path := range paths {
		if absolute, err := filepath.Abs(path); err == nil {
			paths[i] = absolute
		}
	}
	if len(paths) == 1 && tour.IsFile(paths[0]) { // Its student may want to go on with it.
		return class, false
	}
	class = tour.ReadClass(ctx, w.config.Course, paths)
	return class, isClass(ctx, w.config.Course, class, paths)
}

// The answers to whose work a tour is.
const (
	mineChoice   = "Mine"
	theirsChoice = "A Student's"
)

// askWhoseWork calls open for the user's own tour. Work that is new here, and that names files outside
// its folder, may be someone else's: as a submission it can read none of those.
func (w *Workspace) askWhoseWork(path string, open func()) {
	opened, _, _ := tour.Open(path, w.config.Course) // Opening it says what is wrong.
	known := slices.ContainsFunc(w.session.recent, func(recent Option) bool { return recent.ID == path })
	if known || w.onWeb() || !opened.Strays(w.config.Course, path) {
		open()
		return
	}
	question := Question{
		Kind:  Decision,
		Title: "Whose work is this?",
		Text: filepath.Base(path) + " names files outside its folder. " +
			"Your own work opens with them. A student's opens for marking, without them.",
		Choices: []string{mineChoice, theirsChoice},
	}
	w.ask(question, func(choice string) {
		if choice == mineChoice {
			open()
		} else {
			w.startMarking(tour.ReadClass(w.ctx, w.config.Course, []string{path}))
		}
	})
}

// AskForSubmissions asks for a folder, and opens the submissions in it.
type AskForSubmissions struct{}

func (AskForSubmissions) apply(w *Workspace) {
	w.ask(Question{Kind: FolderToOpen, Title: "Open a folder of submissions"}, func(folder string) {
		var class tour.Class
		read := func(ctx context.Context, _ progressFunc) error {
			class, _ = w.readClass(ctx, []string{folder})
			return ctx.Err()
		}
		w.runTask("Reading submissions", read, func(cancelled error) {
			switch {
			case cancelled != nil:
			case class.Submissions == nil && class.Unread == nil:
				w.tell("No submissions", filepath.Base(folder)+" holds no .peel, .zip or .pdf files.")
			default:
				w.startMarking(class)
			}
		})
	})
}
