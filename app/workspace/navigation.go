package workspace

import (
	"cmp"
	"slices"
	"strings"

	"peel/app/lesson"
)

func init() { register(Visit{}, VisitNext{}, ShowPage{}, TurnPage{}) }

// navigation is the user's place in the course. The page is one of a lesson's values.
type navigation struct {
	lesson *lesson.Lesson
	// lastInTab remembers each tab's lesson.
	lastInTab map[int]*lesson.Lesson
}

func newNavigation(course lesson.Course) navigation {
	first := course[0].Lessons[0]
	return navigation{lesson: first, lastInTab: map[int]*lesson.Lesson{0: first}}
}

// NavigationView is the ways to another lesson or page.
type NavigationView struct {
	// Tabs have the IDs of the lessons that they lead to.
	Tabs List
	// Lessons are those of the chosen tab.
	Lessons List
	Pages   List
}

func (w *Workspace) navigationView() (view NavigationView) {
	current := w.tab()
	for i, tab := range w.config.Course {
		target := cmp.Or(w.navigation.lastInTab[i], tab.Lessons[0])
		view.Tabs.add(target.ID, tab.Title, i == current)
	}
	for _, l := range w.config.Course[current].Lessons {
		view.Lessons.add(l.ID, l.Title, l == w.lesson())
	}
	shown := w.page()
	for _, page := range w.lesson().Pages {
		view.Pages.add(page.ID, page.Title, page.ID == shown.ID)
	}
	return view
}

func (w *Workspace) lesson() *lesson.Lesson { return w.navigation.lesson }

func (w *Workspace) page() lesson.PageInfo { return w.lesson().Page(w.settings()) }

func (w *Workspace) tab() int {
	return slices.IndexFunc(w.config.Course, func(tab lesson.Tab) bool {
		return slices.Contains(tab.Lessons, w.lesson())
	})
}

func (w *Workspace) pageIndex(id string) int {
	return slices.IndexFunc(w.lesson().Pages, func(page lesson.PageInfo) bool { return page.ID == id })
}

func (w *Workspace) visit(l *lesson.Lesson) {
	w.navigation.lesson = l
	w.navigation.lastInTab[w.tab()] = l
	w.values.dragging = false
}

func (w *Workspace) showPage(index int) {
	l := w.lesson()
	if inRange(index, l.Pages) {
		w.values.byLesson[l.ID] = w.settings().With(lesson.PageParam, lesson.Value{Text: l.Pages[index].ID})
	}
}

// Visit opens a lesson, by its ID, or one of its pages, as "LESSON/PAGE". A last "?NAME=VALUE" sets a value there.
type Visit struct{ Lesson string }

func (i Visit) apply(w *Workspace) {
	place, setting, _ := strings.Cut(i.Lesson, "?")
	id, page, _ := strings.Cut(place, "/")
	l, err := w.config.Course.Find(id)
	if !w.report(err) {
		return
	}
	w.visit(l)
	w.showPage(w.pageIndex(page))
	if name, text, sets := strings.Cut(setting, "="); sets {
		w.values.byLesson[l.ID], err = l.Set(w.settings(), name, text)
		w.report(err)
	}
}

// VisitNext moves through the lessons, forwards for 1 and back for −1, round and round.
type VisitNext struct{ By int }

func (i VisitNext) apply(w *Workspace) {
	all := w.config.Course.Lessons()
	next := slices.Index(all, w.lesson()) + i.By%len(all)
	w.visit(all[(next+len(all))%len(all)])
}

// ShowPage opens a page of the lesson.
type ShowPage struct{ Page string }

func (i ShowPage) apply(w *Workspace) { w.showPage(w.pageIndex(i.Page)) }

// TurnPage moves through the lesson's pages, and stops at either end.
type TurnPage struct{ By int }

func (i TurnPage) apply(w *Workspace) { w.showPage(w.pageIndex(w.page().ID) + i.By) }
