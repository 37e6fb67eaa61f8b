//go:build !js

package typeset

import (
	"io"
	"log"
	"sync"
	"unicode"

	opentype "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

var fonts = newLibrary(systemFont, nil)

// installedFonts scans the system's fonts, when a letter first needs one.
var installedFonts = sync.OnceValue(func() *fontscan.FontMap {
	installed := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = installed.UseSystemFonts("") // The map then stays empty, and letters are drawn as boxes.
	return installed
})

func systemFont(r rune, bold bool) *opentype.Face {
	// Noto Looped Thai, which would come first, loses the tone marks that stand on a vowel.
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	if unicode.Is(unicode.Thai, r) {
		query.Families = []string{"Noto Sans Thai", fontscan.SansSerif}
	}
	if bold {
		query.Aspect.Weight = opentype.WeightBold
	}
	installedFonts().SetQuery(query)
	return installedFonts().ResolveFace(r)
}
