package lesson

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"peel/app/figure"
)

// Drawing is one page of a snapshot.
type Drawing struct {
	Sheet  figure.Sheet
	Links  []Link
	Sounds []Clip
	Stills []Still
	Effort
}

// Draw returns the page that the view's settings choose.
func (s *Snapshot) Draw(ctx context.Context, view View) (drawing Drawing, err error) {
	defer recoverAs(&err)
	j := s.job(ctx, view)
	l := view.Lesson
	page := l.Page(view.Settings)
	scene, err := s.viewer.draw(j, l.page.Of(view.Settings))
	if err == nil {
		scene.Figures, err = withOverlay(j, page, scene.Figures)
	}
	if err != nil {
		return Drawing{}, err
	}
	if s.Progress < 1 {
		scene.Answer = fmt.Sprintf("[Learning, %.0f%%] %s", math.Floor(100*s.Progress), scene.Answer)
	}
	return Drawing{
		Sheet: figure.Sheet{
			Heading:    page.Question,
			Lead:       scene.Answer,
			Equation:   cmp.Or(scene.Equation, page.Equation),
			Figures:    scene.Figures,
			Physiology: page.Physiology,
			Footnotes:  []string{s.smallPrint(j, page)},
		},
		Links:  scene.Links,
		Sounds: scene.Sounds,
		Stills: scene.Stills,
		Effort: j.effort(),
	}, nil
}

// smallPrint says what a page was computed from, what was assumed, and what was left out.
func (s *Snapshot) smallPrint(j *Job, page PageInfo) string {
	notes, skipped := j.record.read()
	if !page.Synthetic {
		notes = namingOnce(notes, s.request.Used())
	}
	if len(skipped) > 0 {
		cause := j.request.WithoutFolders(skipped[0].Error())
		notes = append(notes, fmt.Sprintf("Left out %d of the inputs; %v.", len(skipped), cause))
	}
	// A large pool can have a note for every photo.
	const mostNotes = 4
	extra := len(notes) - mostNotes
	if extra > 0 {
		notes = append(notes[extra:], fmt.Sprintf("(%d more notes.)", extra))
	}
	notes = slices.Concat(j.request.Lesson.Caveats, notes)
	if !page.Synthetic {
		notes = append(s.provenance(), notes...)
	}
	return figure.Literal(strings.Join(notes, " "))
}

// namingOnce takes the name from a note on the only input, which the small print starts with.
func namingOnce(notes []string, inputs []Input) []string {
	if len(inputs) != 1 {
		return notes
	}
	notes = slices.Clone(notes)
	for i, note := range notes {
		rest, named := strings.CutPrefix(note, inputs[0].Name()+": ")
		if named {
			first, size := utf8.DecodeRuneInString(rest)
			notes[i] = string(unicode.ToUpper(first)) + rest[size:]
		}
	}
	return notes
}
