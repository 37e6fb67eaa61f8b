package typeset

import (
	"math"
	"slices"

	"github.com/go-text/typesetting/di"
	opentype "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Run is shaped text of one style and direction. Lengths are in ems.
type Run struct {
	// Text is in the order of reading.
	Text        string
	RightToLeft bool
	Glyphs      []PlacedGlyph
	Width       float64
	// advances has one for each letter. Letters that share glyphs give their width to the first.
	advances []float64
}

// PlacedGlyph is a glyph at a distance from the left end of its run's baseline, with y pointing up.
type PlacedGlyph struct {
	*Glyph
	X float64
	Y float64
}

// Glyph is one shape of a font. The same shape always has the same address.
type Glyph struct {
	segments   []opentype.Segment
	unitsPerEm float64
}

// Outline returns the shape at a size in pixels, with y pointing down.
func (g *Glyph) Outline(size float64) sfnt.Segments {
	scale := 64 * size / g.unitsPerEm
	outline := make(sfnt.Segments, len(g.segments))
	for i, segment := range g.segments {
		outline[i].Op = sfnt.SegmentOp(segment.Op) // Both count move, line, quadratic, cubic.
		for j, p := range segment.ArgsSlice() {
			outline[i].Args[j] = fixed.Point26_6{
				X: fixed.Int26_6(math.Round(scale * float64(p.X))),
				Y: fixed.Int26_6(math.Round(-scale * float64(p.Y))),
			}
		}
	}
	return outline
}

type glyphID struct {
	face *opentype.Face
	id   opentype.GID
}

func (lib *library) glyph(face *opentype.Face, id opentype.GID) *Glyph {
	key := glyphID{face, id}
	if lib.glyphs[key] == nil {
		outline, _ := face.GlyphData(id).(opentype.GlyphOutline)
		lib.glyphs[key] = &Glyph{
			segments:   outline.Segments,
			unitsPerEm: float64(face.Upem()),
		}
	}
	return lib.glyphs[key]
}

type runKey struct {
	text        string
	typeface    *Typeface
	rightToLeft bool
}

// shapingEm is the one size at which text is shaped: large, since the shaper rounds.
const shapingEm fixed.Int26_6 = 1 << 16

func inEms(length fixed.Int26_6) float64 { return float64(length) / float64(shapingEm) }

func (lib *library) shape(key runKey) *Run {
	lib.mu.Lock()
	defer lib.mu.Unlock()
	if run, known := lib.runs.Get(key); known {
		return run
	}
	run := lib.shapeByHost(key)
	if run == nil {
		run = lib.shapeWithFonts(key)
	}
	lib.runs.Add(key, run)
	return run
}

func (lib *library) shapeWithFonts(key runKey) *Run {
	text := []rune(key.text)
	var inputs []shaping.Input
	for _, input := range byScript(text) {
		inputs = append(inputs, lib.byFont(input, key.typeface)...)
	}
	direction := di.DirectionLTR
	if key.rightToLeft {
		direction = di.DirectionRTL
		slices.Reverse(inputs)
	}
	run := &Run{
		Text:        key.text,
		RightToLeft: key.rightToLeft,
		advances:    make([]float64, len(text)),
	}
	for _, input := range inputs {
		input.Direction = direction
		input.Size = shapingEm
		for _, g := range lib.shaper.Shape(input).Glyphs {
			run.Glyphs = append(run.Glyphs, PlacedGlyph{
				Glyph: lib.glyph(input.Face, g.GlyphID),
				X:     run.Width + inEms(g.XOffset),
				Y:     inEms(g.YOffset),
			})
			run.Width += inEms(g.XAdvance)
			run.advances[g.ClusterIndex] += inEms(g.XAdvance)
		}
	}
	return run
}

// byScript splits text where its script changes. Punctuation and marks go with their neighbours.
func byScript(text []rune) []shaping.Input {
	inputs := []shaping.Input{{Text: text, Script: language.Common}}
	for i, r := range text {
		last := &inputs[len(inputs)-1]
		script := language.LookupScript(r)
		switch {
		case script == language.Common || script == language.Inherited || script == last.Script:
		case last.Script == language.Common:
			last.Script = script
		default:
			inputs = append(inputs, shaping.Input{Text: text, RunStart: i, Script: script})
		}
		inputs[len(inputs)-1].RunEnd = i + 1
	}
	return inputs
}

// byFont splits text of one script among fonts. A font that one letter needs is used for all that
// it has, since letters from two fonts would not join.
func (lib *library) byFont(input shaping.Input, t *Typeface) []shaping.Input {
	faces := []*opentype.Face{lib.own(t)}
	for _, r := range input.Text[input.RunStart:input.RunEnd] {
		if slices.ContainsFunc(faces, func(face *opentype.Face) bool { return draws(face, r) }) {
			continue
		}
		found := lib.find(r, t)
		if !slices.Contains(faces, found) {
			faces = slices.Insert(faces, len(faces)-1, found)
		}
	}
	return shaping.SplitByFontGlyphs(input, faces)
}
