package workspace

import (
	"slices"

	"peel/app/experiment"
	"peel/app/lesson"
)

func init() { register(AddColumn{}, RemoveColumn{}) }

// addColumnItems offers every value of every lesson on photos, by tab and lesson.
func addColumnItems(course lesson.Course) MenuItem {
	add := MenuItem{Label: "Add a Column"}
	for _, tab := range course {
		var lessons []MenuItem
		for _, l := range tab.Lessons {
			var values []MenuItem
			for _, o := range l.Outputs {
				values = append(values, menuItem(o.Label, AddColumn{Lesson: l.ID, Value: o.Name}))
			}
			if l.TakesPhotos() && values != nil {
				lessons = append(lessons, MenuItem{Label: l.Title, Items: values})
			}
		}
		if len(lessons) == 1 {
			lessons = lessons[0].Items
		}
		if lessons != nil {
			add.Items = append(add.Items, MenuItem{Label: tab.Title, Items: lessons})
		}
	}
	return add
}

func (s *photoStudy) removeColumnItems() MenuItem {
	remove := MenuItem{Label: "Remove a Column", Disabled: len(s.columns) == 1}
	for _, c := range s.columns {
		remove.Items = append(remove.Items, menuItem(c.Title(), RemoveColumn{Column: c.ID()}))
	}
	return remove
}

// forAnyPhoto returns settings without what belongs to one photo or one page.
func forAnyPhoto(l *lesson.Lesson, settings lesson.Settings) lesson.Settings {
	for _, p := range l.Params {
		if p.Name == lesson.Region.Name || p.Kind() == lesson.FileKind {
			settings = settings.Without(p.Name)
		}
	}
	return settings
}

// AddColumn compares the photos by one more value, with its lesson set as it is now, and plots it.
type AddColumn struct {
	Lesson string
	Value  string
}

func (i AddColumn) apply(w *Workspace) {
	s := w.comparing()
	l, err := w.config.Course.Find(i.Lesson)
	if s == nil || err != nil || !l.TakesPhotos() {
		return
	}
	if _, err := l.Output(i.Value); err != nil {
		return
	}
	column := experiment.Column{Lesson: l, Value: i.Value, Settings: forAnyPhoto(l, w.values.byLesson[l.ID])}
	s.up = slices.Index(s.columnIDs(), column.ID())
	if s.up < 0 {
		s.up = len(s.columns)
		s.columns = append(slices.Clip(s.columns), column)
	}
	s.remark = ""
	w.measureStudy()
}

// RemoveColumn takes a column out of the comparison, unless it is the last.
type RemoveColumn struct{ Column string }

func (i RemoveColumn) apply(w *Workspace) {
	s := w.comparing()
	if s == nil || len(s.columns) == 1 {
		return
	}
	at := slices.Index(s.columnIDs(), i.Column)
	if at < 0 {
		return
	}
	s.columns = slices.Concat(s.columns[:at], s.columns[at+1:])
	moved := func(column, otherwise int) int {
		switch {
		case column == at:
			return otherwise
		case column > at:
			return column - 1
		}
		return column
	}
	s.up = moved(s.up, 0)
	s.across = moved(s.across, experiment.ByGroup)
	s.remark = ""
	w.comparison.sorting = sorting{}
	w.measureStudy()
}
