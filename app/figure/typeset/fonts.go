package typeset

import (
	"bytes"
	"sync"

	opentype "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/shaping"
	lru "github.com/hashicorp/golang-lru/v2"
)

// library finds fonts for letters, and shapes text with them.
type library struct {
	// mu guards all of it: neither a face nor the shaper can be shared.
	mu       sync.Mutex
	embedded map[*Typeface]*opentype.Face
	// system returns the installed font that best suits a letter, which may yet lack it, or nil.
	system func(r rune, bold bool) *opentype.Face
	// host, if set, draws the letters that no font has.
	host   host
	traced map[runKey]tracedPiece
	shaper shaping.HarfbuzzShaper
	glyphs map[glyphID]*Glyph
	runs   *lru.Cache[runKey, *Run]
}

func newLibrary(system func(r rune, bold bool) *opentype.Face, host host) *library {
	runs, _ := lru.New[runKey, *Run](1 << 10) // It fails only for sizes under 1.
	lib := &library{
		embedded: map[*Typeface]*opentype.Face{},
		system:   system,
		host:     host,
		traced:   map[runKey]tracedPiece{},
		glyphs:   map[glyphID]*Glyph{},
		runs:     runs,
	}
	lib.shaper.SetFontCacheSize(32)
	return lib
}

// own returns an embedded typeface in the form that the shaper reads.
func (lib *library) own(t *Typeface) *opentype.Face {
	if lib.embedded[t] == nil {
		face, err := opentype.ParseTTF(bytes.NewReader(t.TTF))
		if err != nil {
			panic(err) // The fonts are embedded.
		}
		lib.embedded[t] = face
	}
	return lib.embedded[t]
}

// find returns the font for a letter. If none has it, that is the typeface itself.
func (lib *library) find(r rune, t *Typeface) *opentype.Face {
	switch {
	case draws(lib.own(t), r):
		return lib.own(t)
	case Regular.Has(r):
		return lib.own(Regular)
	}
	installed := lib.system(r, t == Bold)
	if installed != nil && draws(installed, r) {
		return installed
	}
	return lib.own(t)
}

// draws reports whether a font has an outline for r, or needs none.
func draws(face *opentype.Face, r rune) bool {
	if harfbuzz.IsDefaultIgnorable(r) {
		return true
	}
	id, mapped := face.NominalGlyph(r)
	if !mapped {
		return false
	}
	_, outlined := face.GlyphData(id).(opentype.GlyphOutline)
	return outlined
}
