package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"peel/app/tour"
)

func init() { register(PrintTour{}, HandIn{}) }

// tourName is what the open tour is called on paper, and in the names of files.
func (w *Workspace) tourName(otherwise string) string {
	path := w.tour.File().Path
	if path == "" {
		return otherwise
	}
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// print writes a tour's PDF in the background. It calls printed, unless that is nil, if every step was shown.
func (w *Workspace) print(printer tour.Printer, t tour.Tour, path string, printed func()) {
	printer.Course = w.config.Course
	printer.Cache = w.cache
	guard := w.guard()
	w.write("Printing", func(ctx context.Context, progress progressFunc) error {
		printer.Progress = progress
		progress(0, 1)
		failures, err := printer.Save(ctx, t, path, guard)
		if err == nil && failures != nil {
			return fmt.Errorf("%s is saved, but lacks a figure: %w", filepath.Base(path), errors.Join(failures...))
		}
		return err
	}, printed)
}

// PrintTour saves the open tour, or else the lecture, as a PDF: slides, or a handout with the notes.
type PrintTour struct{ Notes bool }

func (i PrintTour) apply(w *Workspace) {
	printed := w.tour.Tour()
	printer := tour.Printer{Title: w.tourName("Tour"), Notes: i.Notes}
	if len(printed.Steps) == 0 {
		var err error
		printed, err = tour.Builtin()
		if !w.report(err) {
			return
		}
		printer.Title = "Image statistics"
	}
	if !printed.IsWorksheet() { // Its steps are shown on the selection, as when it is presented.
		printer.Selected = w.selection.own().inputs
	}
	name := printer.Title + tour.PDFExtension
	if i.Notes {
		name = printer.Title + " handout" + tour.PDFExtension
	}
	w.askPath(OnStage, "Save the PDF", name, func(path string) { w.print(printer, printed, path, nil) })
}

// The forms in which work is handed in.
const (
	archiveChoice = "Zip with Photos"
	pdfChoice     = "PDF"
)

// HandIn asks for the student's name if there is none, for the form, and for a path, and saves one file.
type HandIn struct{}

func (i HandIn) apply(w *Workspace) {
	if !w.working() {
		return
	}
	work := w.tour.Tour()
	if strings.TrimSpace(work.Student) == "" {
		w.askName(func() { i.apply(w) })
		return
	}
	answered, asked := work.Answered()
	question := Question{
		Kind:  Decision,
		Title: "Hand in",
		Text: fmt.Sprintf("You have answered %d of %d questions. A PDF has your name, words and figures. "+
			"A zip file has the worksheet and your photos, without their place and time.", answered, asked),
		Choices:   []string{archiveChoice, pdfChoice},
		AboutTour: true,
	}
	w.ask(question, w.handIn)
}

func (w *Workspace) askName(then func()) {
	question := Question{Kind: TextEntry, Title: "Who is handing in?", Text: "Your name", AboutTour: true}
	given := func(name string) error {
		if strings.TrimSpace(name) == "" {
			return errors.New("the work needs a name")
		}
		return nil
	}
	w.askChecked(question, given, func(name string) {
		WriteName{Text: name}.apply(w)
		then()
	})
}

// asFileName keeps what every system allows in a file's name.
func asFileName(words string) string {
	const mostLetters = 60
	parts := strings.FieldsFunc(words, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|.#`, r)
	})
	letters := []rune(strings.Join(parts, " "))
	return cmp.Or(strings.TrimSpace(string(letters[:min(len(letters), mostLetters)])), "homework")
}

func (w *Workspace) handIn(form string) {
	title := w.tourName("Exercises")
	name := asFileName(w.tour.Tour().Student + " - " + title)
	extension := tour.ArchiveExtension
	if form == pdfChoice {
		extension = tour.PDFExtension
	}
	question := Question{Title: "Save your work", Initial: name + extension, AboutTour: true}
	w.askToSave(question, func(path string) {
		work := w.tour.Tour()
		saved := func() { w.tell("Ready to hand in", "Give "+filepath.Base(path)+" to your instructor.") }
		if form == pdfChoice {
			w.print(tour.Printer{Title: title}, work, path, saved)
			return
		}
		guard := w.guard()
		w.write("Packing", func(ctx context.Context, progress progressFunc) error {
			progress(0, 1)
			err := guard.Save(path, work.Archive(ctx, w.config.Course, name))
			missing := work.Lacking(w.config.Course)
			if err == nil && len(missing) > 0 {
				return fmt.Errorf("%s is saved, but %s missing from it", filepath.Base(path), countFiles(missing))
			}
			return err
		}, saved)
	})
}
