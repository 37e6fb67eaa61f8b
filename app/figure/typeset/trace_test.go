package typeset

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	opentype "github.com/go-text/typesetting/font"
	"golang.org/x/image/math/fixed"
)

// blockLibrary has no installed fonts, and a host that inks half an em for each letter. It lists what was drawn.
func blockLibrary(drawn *[]string) *library {
	blocks := func(key runKey) (*image.NRGBA, float64) {
		*drawn = append(*drawn, key.text)
		width := utf8.RuneCountInString(key.text) * tracedEm / 2
		ink := image.NewNRGBA(image.Rect(-10, -tracedEm, width, 20))
		draw.Draw(ink, image.Rect(4, -90, width, 10), image.NewUniform(color.Black), image.Point{}, draw.Src)
		return ink, float64(width)
	}
	return newLibrary(func(rune, bool) *opentype.Face { return nil }, blocks)
}

func TestAHostDrawsEachPieceOnceAndOnlyWhereFontsLack(t *testing.T) {
	var drawn []string
	lib := blockLibrary(&drawn)
	long := strings.Repeat("ก", 60)
	for _, text := range []string{"שלום", "写真写", "ภาพ ภาพ", long + "ข"} {
		lib.shape(runKey{text: text, typeface: Regular})
	}
	want := []string{"写", "真", "ภาพ", " ", long, "ข"}
	if !slices.Equal(drawn, want) {
		t.Errorf("the host drew %q, want %q", drawn, want)
	}
}

func TestTracedPiecesFollowTheDirectionOfTheRun(t *testing.T) {
	lib := blockLibrary(new([]string))
	for rightToLeft, want := range map[bool][]float64{false: {0, 1.5, 2}, true: {0, 0.5, 1}} {
		run := lib.shape(runKey{text: "ܐܒܓ ܕ", typeface: Regular, rightToLeft: rightToLeft})
		var starts []float64
		for _, g := range run.Glyphs {
			starts = append(starts, g.X)
		}
		halves := slices.Repeat([]float64{0.5}, 5)
		if !slices.Equal(starts, want) || run.Width != 2.5 || !slices.Equal(run.advances, halves) {
			t.Errorf("right to left %t: pieces start at %v, and letters advance %v", rightToLeft, starts, run.advances)
		}
	}
}

func TestATracedGlyphLiesWhereItsInkDid(t *testing.T) {
	run := blockLibrary(new([]string)).shape(runKey{text: "写", typeface: Regular})
	got := run.Glyphs[0].Outline(tracedEm).Bounds()
	if got != fixed.R(4, -90, tracedEm/2, 10) {
		t.Errorf("the outline spans %v", got)
	}
}
