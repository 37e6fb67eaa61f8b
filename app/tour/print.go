package tour

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"peel/app/export"
	"peel/app/figure"
)

// Printer makes a PDF of a tour, with a page for each step. Each shows its last build, and any learning done.
type Printer struct {
	Projector
	Title string
	// Notes makes a handout, with the speaker's notes under each step, instead of slides.
	// A worksheet is always a handout, with its questions and answers.
	Notes bool
	// Progress is told of each finished step.
	Progress func(done, total int)
}

// Save writes the PDF. A step that cannot be shown says why on its page, and is among the failures.
func (p Printer) Save(ctx context.Context, t Tour, path string, guard export.Guard) (failures []error, err error) {
	if len(t.Steps) == 0 {
		return nil, errors.New("the tour has no steps to print")
	}
	err = guard.With(t.Files(p.Course)).Save(path, func(w io.Writer) error {
		printout, err := p.begin(t)
		if err != nil {
			return err
		}
		type shown struct {
			sheet   figure.Sheet
			failure error
		}
		show := func(i int) (s shown) {
			s.sheet, s.failure = p.sheet(ctx, t.Steps[i])
			return s
		}
		err = export.InOrder(ctx, len(t.Steps), show, func(i int, s shown) {
			if s.failure != nil {
				failures = append(failures, InStep(i, s.failure))
			}
			if s.failure != nil && s.sheet.Figures == nil {
				s.sheet = p.failureSheet(i, t.Steps[i], s.failure)
			}
			p.add(printout, t, i, s.sheet)
			p.Progress(i+1, len(t.Steps))
		})
		if err != nil {
			return err
		}
		return printout.Write(w)
	})
	return failures, err
}

func (p Printer) makesHandout(t Tour) bool { return p.Notes || t.IsWorksheet() }

func (p Printer) begin(t Tour) (printout *export.Printout, err error) {
	if !p.makesHandout(t) {
		return export.NewSlides(p.Title), nil
	}
	if !t.HasWork() {
		return export.NewHandout(p.Title), nil
	}
	printout = export.NewHandout(strings.Trim(strings.TrimSpace(t.Student)+" · "+p.Title, " ·"))
	printout.Attachment, err = t.attachment(p.Course)
	return printout, err
}

// sheet returns the whole page, with the error, if the step names a figure that it lacks.
func (p Printer) sheet(ctx context.Context, step Step) (figure.Sheet, error) {
	step = step.Worked()
	order, err := p.Order(step, step.Last())
	if err != nil {
		return figure.Sheet{}, err
	}
	page, err := p.Page(ctx, &order)
	if err != nil {
		return figure.Sheet{}, err
	}
	if !step.IsSlide() { // A build's caption often continues the one before.
		captions := slices.Compact(slices.Clone(order.Dress.Slide.Headings))
		order.Dress.Slide.Heading = strings.TrimSpace(strings.Join(captions, " "))
	}
	sheet := order.Dress.Apply(page.Sheet)
	if step.Ask != "" && !step.IsSlide() {
		sheet.Footnotes = append(slices.Clip(sheet.Footnotes), export.SettingsNote(order.Request))
	}
	step.Figures = order.Dress.Slide.Figures // Those of the last build.
	return sheet, step.MissingFigure(page.Sheet.Figures)
}

// failureSheet names files without their folders, as every export does.
func (p Printer) failureSheet(index int, step Step, failure error) figure.Sheet {
	cause, _, _ := strings.Cut(Cause(failure).Error(), "\n")
	files := step.files(p.Course)
	slices.SortFunc(files, func(a, b string) int { return len(filepath.Dir(b)) - len(filepath.Dir(a)) })
	for _, file := range files {
		cause = strings.ReplaceAll(cause, filepath.Dir(file)+string(filepath.Separator), "")
	}
	return Failed(index+1, errors.New(cause)).Dress.Apply(figure.Sheet{})
}

func (p Printer) add(printout *export.Printout, t Tour, index int, sheet figure.Sheet) {
	step := t.Steps[index]
	if !p.makesHandout(t) {
		if step.Predict != "" {
			sheet.Footnotes = slices.Concat([]string{"*{Predict:} " + figure.Literal(step.Predict)}, sheet.Footnotes)
		}
		printout.AddSlide(sheet)
		return
	}
	var above, below []export.Passage
	if step.Section != "" {
		above = append(above, export.Passage{Text: step.Section, Strong: true})
	}
	if step.Predict != "" {
		above = append(above, export.Passage{Label: "Predict", Text: step.Predict})
	}
	if step.Ask != "" {
		above = append(above, export.Passage{Text: fmt.Sprintf("%d. %s", index+1, step.Ask), Strong: true})
		below = answerPassages(step.Done(), t.HasWork())
	}
	if p.Notes && step.Notes != "" {
		below = append(below, export.Passage{Label: "Notes", Text: step.Notes})
	}
	shown := &sheet
	if sheet.Figures == nil && sheet.Heading+sheet.Equation == "" && sheet.Lines == nil {
		shown = nil // A question on its own.
	}
	printout.AddPage(above, shown, below)
}

// answerPassages leaves room to write on a worksheet that nobody has begun.
func answerPassages(work Work, begun bool) []export.Passage {
	passages := []export.Passage{{Label: "Answer", Text: work.Answer}}
	if begun && !work.Answered() {
		passages[0].Label = "Not answered"
	}
	if work.Revised() != "" {
		passages = append(passages, export.Passage{Label: "Before seeing Peel's answer", Text: work.Revised()})
	}
	return passages
}
