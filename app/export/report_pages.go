package export

import (
	"fmt"
	"slices"
	"strings"

	"peel/app/lesson"
)

// ReportPage is a page of a lesson that a report can hold.
type ReportPage struct {
	Lesson *lesson.Lesson
	// Page is the page's ID.
	Page string
}

func (p ReportPage) info() lesson.PageInfo { return p.Lesson.Page(p.settings(nil)) }

func (p ReportPage) settings(set lesson.Settings) lesson.Settings {
	return set.With(lesson.PageParam, lesson.Value{Text: p.Page})
}

// Title names the lesson and, if that has several, the page.
func (p ReportPage) Title() string {
	if len(p.Lesson.Pages) == 1 {
		return p.Lesson.Title
	}
	return p.Lesson.Title + ": " + p.info().Title
}

// mainPage is the first that uses the photos.
func mainPage(l *lesson.Lesson) ReportPage {
	first := slices.IndexFunc(l.Pages, func(page lesson.PageInfo) bool { return !page.Synthetic })
	return ReportPage{Lesson: l, Page: l.Pages[max(first, 0)].ID}
}

// ReportPages lists every page of the lessons that take photos.
func ReportPages(course lesson.Course) (pages []ReportPage) {
	for _, main := range MainPages(course) {
		for _, page := range main.Lesson.Pages {
			pages = append(pages, ReportPage{Lesson: main.Lesson, Page: page.ID})
		}
	}
	return pages
}

// MainPages has one page for each lesson that takes photos.
func MainPages(course lesson.Course) (pages []ReportPage) {
	for _, l := range course.Lessons() {
		if l.TakesPhotos() {
			pages = append(pages, mainPage(l))
		}
	}
	return pages
}

// ParseReportPages reads names such as "ica:shapes", "ica" for its main page, or "ica:all".
func ParseReportPages(course lesson.Course, names []string) (pages []ReportPage, err error) {
	for _, name := range names {
		id, page, named := strings.Cut(name, ":")
		l, err := course.Find(id)
		if err != nil {
			return nil, err
		}
		if !l.TakesPhotos() {
			return nil, fmt.Errorf("%s takes no photos, so it has no place in a report on them", id)
		}
		if !named {
			page = mainPage(l).Page
		}
		var ids []string
		for _, info := range l.Pages {
			ids = append(ids, info.ID)
			if page == info.ID || page == "all" {
				pages = append(pages, ReportPage{Lesson: l, Page: info.ID})
			}
		}
		if page != "all" && !slices.Contains(ids, page) {
			return nil, fmt.Errorf("%s has no page %q; its pages are %s", id, page, strings.Join(ids, ", "))
		}
	}
	return pages, nil
}
