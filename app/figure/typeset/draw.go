package typeset

import (
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

// RunCanvas is a canvas that draws shaped text. Any other is given the text in the order of
// reading, for its viewer to shape, as in SVG.
type RunCanvas interface {
	// FillRun draws a run from the left end of its baseline.
	FillRun(run *Run, size vg.Length, at vg.Point)
}

// scribe draws the pieces of a line, from left to right.
type scribe struct {
	Line
	canvas   vg.Canvas
	at       vg.Point
	ink      color.Color
	emphasis color.Color
}

// Draw draws the line from the left end of its baseline.
func (l Line) Draw(c vg.Canvas, at vg.Point, ink, emphasis color.Color) {
	at.X += l.indent * l.font.Size
	s := scribe{
		Line:     l,
		canvas:   c,
		at:       at,
		ink:      ink,
		emphasis: emphasis,
	}
	if !slices.ContainsFunc(l.letters, isShaped) {
		s.plain(l.letters)
		return
	}
	pieces := split(l.letters, samePiece)
	leftToRight(pieces)
	runs, drawsRuns := c.(RunCanvas)
	if !drawsRuns {
		s.unshaped(pieces)
		return
	}
	for _, piece := range pieces {
		if piece[0].shaped {
			s.shaped(runs, piece)
		} else {
			s.plain(piece)
		}
	}
}

// begin sets the colour of a style, and returns its size and where it starts.
func (s *scribe) begin(st style) (size vg.Length, start vg.Point) {
	s.canvas.SetColor(s.ink)
	if st.emphasis {
		s.canvas.SetColor(s.emphasis)
	}
	raised := vg.Point{X: s.at.X, Y: s.at.Y + s.font.Size*vg.Length(st.rise)}
	return s.font.Size * vg.Length(st.scale), raised
}

// fill draws a text that stands for some letters of one style.
func (s *scribe) fill(text string, letters []letter) {
	size, start := s.begin(letters[0].style)
	if text != " " {
		s.canvas.FillString(s.typeface(letters[0].style).face(size), start, text)
	}
	s.at.X += s.length(letters)
}

func (s *scribe) plain(letters []letter) {
	for len(letters) > 0 {
		first := firstString(letters)
		s.fill(string(runesOf(first)), first)
		letters = letters[len(first):]
	}
}

// firstString returns the letters that one call to a canvas can draw. They have
// one style, and no leading or repeated space, since SVG drops those.
func firstString(letters []letter) []letter {
	if letters[0].r == ' ' {
		return letters[:1]
	}
	for i := 1; i < len(letters); i++ {
		previous, c := letters[i-1], letters[i]
		repeatedSpace := c.r == ' ' && previous.r == ' '
		if repeatedSpace || c.style != previous.style {
			return letters[:i]
		}
	}
	return letters
}

func (s *scribe) shaped(c RunCanvas, piece []letter) {
	run := s.run(piece)
	size, start := s.begin(piece[0].style)
	c.FillRun(run, size, start)
	s.at.X += size * vg.Length(run.Width)
}

// unshaped draws each stretch of one style as one string, so that a phrase can be searched for.
func (s *scribe) unshaped(pieces [][]letter) {
	for _, stretch := range split(pieces, func(a, b []letter) bool { return a[0].style == b[0].style }) {
		slices.SortFunc(stretch, func(a, b []letter) int { return a[0].index - b[0].index })
		letters := slices.Concat(stretch...)
		s.fill(withDirections(letters), letters)
	}
}

// withDirections returns letters as text, with the marks that make a viewer order them as Draw does.
func withDirections(letters []letter) string {
	var text strings.Builder
	previous := ' '
	for _, span := range split(letters, func(a, b letter) bool { return a.isolated == b.isolated }) {
		runes := runesOf(span)
		for i, r := range runes {
			if r == ' ' && previous == ' ' {
				runes[i] = '\u00a0' // SVG would drop the space.
			}
			previous = r
		}
		if span[0].isolated {
			text.WriteString(isolate(string(runes), baseLevel(span)))
		} else {
			text.WriteString(string(runes))
		}
	}
	if baseLevel(letters).rightToLeft() {
		return isolate(text.String(), 1)
	}
	return text.String()
}
