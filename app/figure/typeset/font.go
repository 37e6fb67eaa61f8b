// Package typeset measures and draws text with subscripts, superscripts and
// emphasis on any gonum/plot canvas. Its fonts cover Greek and mathematics.
// Other scripts are shaped by go-text/typesetting, with the system's fonts.
// gonum/plot's own LaTeX handler is not used, because it panics on superscripts.
package typeset

import (
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/dejavu/dejavuserif"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// Typeface is one embedded font.
type Typeface struct {
	// Name identifies the typeface in a font.Font.
	Name font.Typeface
	TTF  []byte

	weight   xfont.Weight
	outlines func() *sfnt.Font
	mu       sync.RWMutex
	advances map[rune]float64
}

// The typefaces. Equations are set in Serif.
var (
	Regular = newTypeface("Regular", dejavusans.TTF, xfont.WeightNormal)
	Bold    = newTypeface("Bold", dejavusansbold.TTF, xfont.WeightBold)
	Serif   = newTypeface("Serif", dejavuserif.TTF, xfont.WeightNormal)
)

// DejaVu's vertical metrics, and the line spacing, in ems.
const (
	Ascent  = 0.928
	Descent = 0.236
	Leading = 1.32
)

func newTypeface(name font.Typeface, ttf []byte, weight xfont.Weight) *Typeface {
	return &Typeface{
		Name:     name,
		TTF:      ttf,
		weight:   weight,
		advances: map[rune]float64{},
		outlines: sync.OnceValue(func() *sfnt.Font {
			parsed, err := sfnt.Parse(ttf)
			if err != nil {
				panic(err) // The fonts are embedded.
			}
			return parsed
		}),
	}
}

// Of returns the typeface of a font.
func Of(f font.Font) *Typeface {
	switch f.Typeface {
	case Bold.Name:
		return Bold
	case Serif.Name:
		return Serif
	}
	return Regular
}

// Font returns the typeface at a size.
func (t *Typeface) Font(size vg.Length) font.Font {
	return font.Font{Typeface: t.Name, Variant: "Sans", Weight: t.weight, Size: size}
}

func (t *Typeface) face(size vg.Length) font.Face {
	return font.Face{Font: t.Font(size), Face: t.outlines()}
}

// Has reports whether the typeface can draw r.
func (t *Typeface) Has(r rune) bool { return t.glyph(r) != 0 }

// glyph returns 0, the empty box, for a rune that the typeface lacks.
func (t *Typeface) glyph(r rune) sfnt.GlyphIndex {
	index, _ := t.outlines().GlyphIndex(nil, r)
	return index
}

// Outline returns r's shape at a size in pixels, with y pointing down.
func (t *Typeface) Outline(r rune, size float64) sfnt.Segments {
	segments, _ := t.outlines().LoadGlyph(nil, t.glyph(r), fixed.Int26_6(size*64), nil)
	return segments
}

// Advance returns r's width in ems.
func (t *Typeface) Advance(r rune) float64 {
	t.mu.RLock()
	advance, known := t.advances[r]
	t.mu.RUnlock()
	if !known {
		em := fixed.Int26_6(t.outlines().UnitsPerEm())
		units, _ := t.outlines().GlyphAdvance(nil, t.glyph(r), em, xfont.HintingNone)
		advance = float64(units) / float64(em)
		t.mu.Lock()
		t.advances[r] = advance
		t.mu.Unlock()
	}
	return advance
}
