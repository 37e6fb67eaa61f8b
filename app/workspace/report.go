package workspace

import (
	"context"
	"errors"
	"maps"
	"slices"

	"peel/app/export"
	"peel/app/lesson"
)

func init() { register(WriteReport{}) }

// WriteReport saves a PDF of the lessons on the selected photos: the pages that were chosen last,
// or else each lesson's main one. With Choose it first asks which.
type WriteReport struct{ Choose bool }

func (i WriteReport) apply(w *Workspace) {
	if w.reportPages == nil {
		w.reportPages = export.MainPages(w.config.Course)
	}
	if !i.Choose {
		w.writeReport()
		return
	}
	pages := export.ReportPages(w.config.Course)
	question := Question{Kind: Checklist, Title: w.reportTitle(), Text: "Which pages should it hold?"}
	for _, page := range pages {
		question.Choices = append(question.Choices, page.Title())
		question.Ticked = append(question.Ticked, slices.Contains(w.reportPages, page))
	}
	accept := func(answer Answer) {
		var chosen []export.ReportPage
		for at, page := range pages {
			if inRange(at, answer.Ticked) && answer.Ticked[at] {
				chosen = append(chosen, page)
			}
		}
		if chosen == nil {
			w.tell("No page is ticked", "A report needs at least one.")
			return
		}
		w.reportPages = chosen
		w.writeReport()
	}
	w.questions.add(&pending{Question: question, accept: accept})
}

func (w *Workspace) reportTitle() string {
	return "Write a report on " + lesson.AnyPhotos.InputsName(w.selection.photos)
}

func (w *Workspace) writeReport() {
	report := export.Report{
		Pages:    w.reportPages,
		Inputs:   w.selection.photos,
		Seed:     w.values.seed,
		Settings: maps.Clone(w.values.byLesson),
		Pins:     w.pins,
	}
	if w.withholds() {
		report.Withheld = w.lesson()
	}
	w.askPath(OnStage, w.reportTitle(), "report.pdf", func(path string) {
		guard := w.guard()
		w.write("Writing the report", func(ctx context.Context, progress progressFunc) error {
			report.Progress = progress
			progress(0, 1)
			unread, err := report.Save(ctx, path, guard)
			return errors.Join(append(unread, err)...)
		}, nil)
	})
}
