package workspace

import (
	"slices"

	"peel/app/lesson"
)

// onOpeningPage reports whether the user is where a new session starts.
func (w *Workspace) onOpeningPage() bool {
	first := w.config.Course[0].Lessons[0]
	return w.presentation == nil && w.lesson() == first && w.page().ID == first.Pages[0].ID
}

// showPortrait opens the lesson that Portrays a photo, if the course has one.
func (w *Workspace) showPortrait() {
	all := w.config.Course.Lessons()
	at := slices.IndexFunc(all, func(l *lesson.Lesson) bool { return l.Portrays })
	if at >= 0 {
		w.visit(all[at])
	}
}

// shownRequest is the request, with the user's other photos for a lesson that
// compares with them. They are not selected, so a saved step does not name them.
func (w *Workspace) shownRequest() lesson.Request {
	r := w.request()
	if !r.Lesson.Portrays {
		return r
	}
	r.Inputs = slices.Clip(r.Inputs)
	for _, in := range w.library.own {
		if len(r.Inputs) >= lesson.MostPortrayed {
			break
		}
		if !slices.Contains(r.Inputs, in) {
			r.Inputs = append(r.Inputs, in)
		}
	}
	return r
}
