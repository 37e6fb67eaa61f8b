package export

import (
	"context"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/runner"
)

// byLesson splits pages into sections, each of neighbours from one lesson.
func byLesson(pages []ReportPage) (sections [][]ReportPage) {
	for i, page := range pages {
		if i == 0 || page.Lesson != pages[i-1].Lesson {
			sections = append(sections, nil)
		}
		sections[len(sections)-1] = append(sections[len(sections)-1], page)
	}
	return sections
}

// drawnReportPage has a sheet that gives the cause if err is set.
type drawnReportPage struct {
	ReportPage
	sheet   figure.Sheet
	numbers [][]string
	err     error
}

func (r Report) request(page ReportPage) lesson.Request {
	return lesson.Request{
		Lesson:   page.Lesson,
		Inputs:   r.Inputs,
		Seed:     r.Seed,
		Settings: page.settings(r.Settings[page.Lesson.ID]),
	}
}

// drawSection runs a lesson once, for all of its pages.
func (r Report) drawSection(ctx context.Context, section []ReportPage) (pages []drawnReportPage) {
	snapshot, result, failure := r.request(section[0]).Measure(ctx, r.cache)
	for _, page := range section {
		request := r.request(page)
		drawn := drawnReportPage{ReportPage: page, err: failure}
		if page.Lesson != r.Withheld {
			drawn.numbers = numberRows(page.Lesson, result)
		}
		if failure == nil {
			drawn.sheet, drawn.err = r.sheet(ctx, request, snapshot, drawn.numbers)
		}
		if drawn.err != nil {
			drawn.sheet = failureSheet(request, drawn.err)
		}
		pages = append(pages, drawn)
	}
	return pages
}

func (r Report) sheet(
	ctx context.Context, request lesson.Request, snapshot *lesson.Snapshot, numbers [][]string,
) (figure.Sheet, error) {
	view, pin := besidePin(ctx, r.cache, request, r.Pins[request.Lesson.ID])
	drawing, err := snapshot.Draw(ctx, view)
	if err != nil {
		return figure.Sheet{}, err
	}
	sheet := runner.Dress{Pinned: pin, Withheld: request.Lesson == r.Withheld}.Apply(drawing.Sheet)
	sheet.Footnotes = slices.Clip(sheet.Footnotes)
	if numbers != nil {
		sheet.Footnotes = append(sheet.Footnotes, numbersNote(numbers))
	}
	sheet.Footnotes = append(sheet.Footnotes, SettingsNote(request))
	return sheet, nil
}

func failureSheet(request lesson.Request, err error) figure.Sheet {
	cause := request.WithoutFolders(err.Error())
	return figure.Sheet{
		Heading: request.Lesson.Page(request.Settings).Question,
		Lead:    "Not computed: " + figure.Literal(cause) + ".",
	}
}

// besidePin returns the view of a request, and the page of its pin. Both pins may be nil.
func besidePin(
	ctx context.Context, cache *lesson.Cache, r lesson.Request, pinned *lesson.Pinned,
) (lesson.View, *figure.Pin) {
	if pinned == nil {
		return lesson.View{Request: r}, nil
	}
	pin, snapshot := pinned.Draw(ctx, cache, r)
	return lesson.View{Request: r, Pinned: snapshot}, &pin
}
