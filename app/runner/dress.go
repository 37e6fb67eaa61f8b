package runner

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"peel/app/figure"
)

// Dress is how a lesson's page is changed before it is drawn. The zero Dress changes nothing.
type Dress struct {
	// Pinned, if set, is an earlier result to show with the page's. The runner makes it from Order.Pin.
	Pinned *figure.Pin
	// Slide, if set, makes the page a step of a presentation.
	Slide *Slide
	// Withheld keeps back the page's answer, for a student to give first.
	Withheld bool
}

// SlideKind is what a step makes of its page.
type SlideKind int

// The kinds.
const (
	LiveView SlideKind = iota
	Words              // the step's own words, beside the page's figures
	Question           // a question to the class, beside what it is about
)

// Slide is a step of a presentation. Its texts are the user's, and only Equation is markup.
type Slide struct {
	Kind SlideKind
	// Number counts from 1.
	Number int
	// Failure, if set, says why the step cannot be shown, and takes its place.
	Failure string
	// Cards, if set, are an overview of the steps, which takes its place.
	Cards []figure.Card

	Heading  string
	Lines    []string
	Equation string
	Cite     string
	// Headings are those of all the step's clicks.
	Headings []string
	// Figures names the figures to show. None means all.
	Figures []string
	// HideData leaves out what was recorded, HideAnswer what was measured, and HidePhysiology what neurons do.
	HideData       bool
	HideAnswer     bool
	HidePhysiology bool
}

// Apply returns the sheet dressed.
func (d Dress) Apply(sheet figure.Sheet) figure.Sheet {
	if d.Withheld {
		sheet, d.Pinned = withhold(sheet, d.Pinned)
	}
	s := d.Slide
	switch {
	case s == nil:
		return sheet.WithPin(d.Pinned)
	case s.Failure != "":
		return figure.Sheet{
			Heading: fmt.Sprintf("Step %d cannot be shown", s.Number),
			Lead:    figure.Literal(s.Failure) + ".",
		}
	case s.Cards != nil:
		return figure.Sheet{Cards: s.Cards}
	case s.Kind != LiveView:
		return s.words(sheet.Figures)
	}
	return s.live(sheet, d.Pinned)
}

func (s *Slide) words(page figure.Layout) figure.Sheet {
	sheet := figure.Sheet{Slide: true, Heading: figure.Literal(s.Heading), Equation: s.Equation, Figures: page}
	for _, line := range s.Lines {
		if strings.TrimSpace(line) != "" {
			sheet.Lines = append(sheet.Lines, figure.Literal(line))
		}
	}
	sheet.Cite = figure.Literal(s.Cite)
	if s.Kind == Question {
		sheet.Heading = "*{Predict}"
	}
	if s.Figures != nil && page != nil {
		sheet.Figures = nil // The whole page would give the answer away.
		if slices.ContainsFunc(page.Figures(), s.names) {
			sheet.Figures = figure.Only(page, s.Figures)
		}
	}
	return sheet
}

func (s *Slide) names(f *figure.Figure) bool {
	return slices.Contains(s.Figures, f.ID) || slices.Contains(s.Figures, f.Name())
}

func (s *Slide) live(sheet figure.Sheet, pin *figure.Pin) figure.Sheet {
	if sheet.Figures != nil {
		sheet.Figures = figure.Only(sheet.Figures, s.Figures)
	}
	sheet = sheet.WithPin(pin)
	sheet.Equation = cmp.Or(s.Equation, sheet.Equation)
	if s.HideData && sheet.Figures != nil {
		sheet.Figures = figure.WithoutRecordings(sheet.Figures)
	}
	if s.HideAnswer {
		sheet.Lead, sheet.Unsaid.Lead = "", sheet.Lead
		sheet.Pinned, sheet.Unsaid.Pinned = "", sheet.Pinned
	}
	if s.HidePhysiology {
		sheet.Physiology, sheet.Unsaid.Physiology = "", sheet.Physiology
	}
	for _, heading := range s.Headings {
		sheet.Unsaid.Headings = append(sheet.Unsaid.Headings, figure.Literal(heading))
	}
	sheet.Cite = figure.Literal(s.Cite)
	if s.Heading != "" && s.Heading != sheet.Heading {
		// The answer only makes sense after its question.
		sheet.Question = sheet.Heading
		sheet.Heading = figure.Literal(s.Heading)
	}
	return sheet
}

func withhold(sheet figure.Sheet, pin *figure.Pin) (figure.Sheet, *figure.Pin) {
	sheet.Lead = "Peel's answer is hidden until you have written yours."
	sheet.Physiology = ""
	if pin != nil {
		hidden := *pin
		hidden.Answer = "hidden too."
		pin = &hidden
	}
	return sheet, pin
}
