package typeset

import (
	"fmt"
	"math"
	"slices"
	"syscall/js"
	"unicode"

	opentype "github.com/go-text/typesetting/font"
)

// systemFont finds nothing: a page cannot read the system's fonts. It can draw with them, though.
func systemFont(rune, bool) *opentype.Face { return nil }

// tracedEm is the size, in pixels, at which the browser draws what is traced.
const tracedEm = 128

// tracedPiece is a word or a letter as the browser draws it.
type tracedPiece struct {
	glyph *Glyph
	width float64
}

// tracedPieces is guarded by the library.
var tracedPieces = map[runKey]tracedPiece{}

// shapeByHost has the browser shape a run that the embedded fonts cannot draw. It returns nil for any other.
func (lib *library) shapeByHost(key runKey) *Run {
	text := []rune(key.text)
	lacking := func(r rune) bool { return !draws(lib.find(r, key.typeface), r) }
	if !slices.ContainsFunc(text, lacking) {
		return nil
	}
	run := &Run{Text: key.text, RightToLeft: key.rightToLeft}
	var pieces []tracedPiece
	for _, letters := range piecesOf(text) {
		key.text = string(letters)
		if tracedPieces[key].glyph == nil {
			tracedPieces[key] = drawPiece(key)
		}
		piece := tracedPieces[key]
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

func drawPiece(key runKey) tracedPiece {
	const margin, baseline, height = tracedEm / 2, 3 * tracedEm / 2, 9 * tracedEm / 4
	font := fmt.Sprintf("%dpx sans-serif", tracedEm)
	if key.typeface == Bold {
		font = "bold " + font
	}
	newPen := func(width int) js.Value {
		canvas := js.Global().Get("OffscreenCanvas").New(width, height)
		pen := canvas.Call("getContext", "2d")
		pen.Set("font", font)
		pen.Set("textAlign", "left")
		if key.rightToLeft {
			pen.Set("direction", "rtl")
		}
		return pen
	}
	advance := newPen(1).Call("measureText", key.text).Get("width").Float()
	width := int(math.Ceil(advance)) + 2*margin
	pen := newPen(width)
	pen.Call("fillText", key.text, margin, baseline)
	rgba := make([]byte, 4*width*height)
	js.CopyBytesToGo(rgba, pen.Call("getImageData", 0, 0, width, height).Get("data"))

	glyph := &Glyph{unitsPerEm: tracedEm}
	for y := range height {
		inked := func(x int) bool { return x < width && rgba[4*(y*width+x)+3] >= 128 }
		for x := 0; x < width; x++ {
			start := x
			for inked(x) {
				x++
			}
			if x > start {
				glyph.addStrip(float32(start-margin), float32(x-margin), float32(baseline-y))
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
