package lesson

import (
	"fmt"
	"strings"
)

// Tab is a group of lessons.
type Tab struct {
	Title   string
	Lessons []*Lesson
}

// Course is every lesson, in the lecture's order.
type Course []Tab

// Lessons lists the lessons of all tabs.
func (c Course) Lessons() (all []*Lesson) {
	for _, tab := range c {
		all = append(all, tab.Lessons...)
	}
	return all
}

// Find returns the lesson with an ID.
func (c Course) Find(id string) (*Lesson, error) {
	var ids []string
	for _, l := range c.Lessons() {
		if l.ID == id {
			return l, nil
		}
		ids = append(ids, l.ID)
	}
	return nil, fmt.Errorf("there is no lesson %q; the lessons are %s", id, strings.Join(ids, ", "))
}
