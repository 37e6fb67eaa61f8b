//go:build !js

package typeset

import (
	"io"
	"log"
	"sync"

	opentype "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// installedFonts scans the system's fonts, when a letter first needs one.
var installedFonts = sync.OnceValue(func() *fontscan.FontMap {
	installed := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = installed.UseSystemFonts("") // The map then stays empty, and letters are drawn as boxes.
	return installed
})

func systemFont(r rune, bold bool) *opentype.Face {
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	if bold {
		query.Aspect.Weight = opentype.WeightBold
	}
	installedFonts().SetQuery(query)
	return installedFonts().ResolveFace(r)
}
