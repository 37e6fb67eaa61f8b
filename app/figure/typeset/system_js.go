package typeset

import opentype "github.com/go-text/typesetting/font"

// systemFont finds nothing: a page cannot read the system's fonts. See AddFont.
func systemFont(rune, bool) *opentype.Face { return nil }
