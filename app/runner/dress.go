package runner

import (
	"fmt"

	"peel/app/figure"
)

// Dress is how a lesson's page is changed before it is drawn. The zero Dress changes nothing.
type Dress struct {
	// Pinned, if set, is an earlier result to show with the page's. The runner makes it from Order.Pin.
	Pinned *figure.Pin
	// Slide, if set, makes the page a step of a presentation.
	Slide *Slide
}

// Slide is a step of a presentation.
type Slide struct {
	// Number counts from 1.
	Number int
	// Failure, if set, says why the step cannot be shown, and takes its place.
	Failure string
	// Predict, if set, is a question to the class, and takes the step's place.
	Predict string
	Caption string
	// Figures names the figures to show. None means all.
	Figures []string
}

// Apply returns the sheet dressed.
func (d Dress) Apply(sheet figure.Sheet) figure.Sheet {
	if d.Slide != nil {
		sheet = d.Slide.apply(sheet)
	}
	return sheet.WithPin(d.Pinned)
}

func (s *Slide) apply(sheet figure.Sheet) figure.Sheet {
	switch {
	case s.Failure != "":
		return figure.Sheet{
			Heading: fmt.Sprintf("Step %d cannot be shown", s.Number),
			Lead:    figure.Literal(s.Failure) + ".",
		}
	case s.Predict != "":
		return figure.Sheet{Heading: "*{Predict}\n" + figure.Literal(s.Predict)}
	}
	sheet.Figures = figure.Only(sheet.Figures, s.Figures)
	sheet.Equation = ""
	sheet.Physiology = ""
	if s.Caption != "" && s.Caption != sheet.Heading {
		// The answer only makes sense after its question, so both move to the small print.
		sheet.Footnotes = append([]string{sheet.Heading + " " + sheet.Lead}, sheet.Footnotes...)
		sheet.Heading = figure.Literal(s.Caption)
		sheet.Lead = ""
	}
	return sheet
}
