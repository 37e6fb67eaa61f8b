package typeset

import (
	"image"
	"slices"
	"unicode"

	opentype "github.com/go-text/typesetting/font"
)

// tracedEm is the size, in pixels, at which a host draws what is traced.
const tracedEm = 128

// host draws text with fonts that it will not hand over, as a browser does. The
// picture has the left end of the baseline at (0, 0), and the advance is in its pixels.
type host func(runKey) (ink *image.NRGBA, advance float64)

// tracedPiece is a word or a letter as the host draws it.
type tracedPiece struct {
	glyph *Glyph
	width float64
}

// shapeByHost has the host shape a run that the embedded fonts cannot draw. It returns nil for any other.
func (lib *library) shapeByHost(key runKey) *Run {
	text := []rune(key.text)
	lacking := func(r rune) bool { return !draws(lib.find(r, key.typeface), r) }
	if lib.host == nil || !slices.ContainsFunc(text, lacking) {
		return nil
	}
	run := &Run{Text: key.text, RightToLeft: key.rightToLeft}
	var pieces []tracedPiece
	for _, letters := range piecesOf(text) {
		key.text = string(letters)
		if lib.traced[key].glyph == nil {
			lib.traced[key] = trace(lib.host(key))
		}
		piece := lib.traced[key]
		pieces = append(pieces, piece)
		for range letters {
			run.advances = append(run.advances, piece.width/float64(len(letters)))
		}
	}
	if key.rightToLeft {
		slices.Reverse(pieces)
	}
	for _, piece := range pieces {
		run.Glyphs = append(run.Glyphs, PlacedGlyph{Glyph: piece.glyph, X: run.Width})
		run.Width += piece.width
	}
	return run
}

// piecesOf splits text where letters do not join, and keeps each piece small enough for a canvas.
func piecesOf(text []rune) (pieces [][]rune) {
	const longest = 60
	apart := func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Han) }
	start := 0
	for end := 1; end <= len(text); end++ {
		last := end == len(text)
		if last || apart(text[end-1]) || apart(text[end]) || end-start == longest {
			pieces = append(pieces, text[start:end])
			start = end
		}
	}
	return pieces
}

// trace covers the inked pixels of each row with rectangles.
func trace(ink *image.NRGBA, advance float64) tracedPiece {
	glyph := &Glyph{unitsPerEm: tracedEm}
	for y := ink.Rect.Min.Y; y < ink.Rect.Max.Y; y++ {
		for x := ink.Rect.Min.X; x < ink.Rect.Max.X; x++ {
			start := x
			for ink.NRGBAAt(x, y).A >= 128 {
				x++
			}
			if x > start {
				glyph.addStrip(float32(start), float32(x), float32(-y))
			}
		}
	}
	return tracedPiece{glyph: glyph, width: advance / tracedEm}
}

// addStrip adds a rectangle one unit tall.
func (g *Glyph) addStrip(left, right, top float32) {
	const move, line = 0, 1
	corners := []opentype.SegmentPoint{
		{X: right, Y: top},
		{X: right, Y: top - 1},
		{X: left, Y: top - 1},
		{X: left, Y: top},
	}
	g.segments = append(g.segments, opentype.Segment{Op: move, Args: [3]opentype.SegmentPoint{corners[3]}})
	for _, corner := range corners {
		g.segments = append(g.segments, opentype.Segment{Op: line, Args: [3]opentype.SegmentPoint{corner}})
	}
}
