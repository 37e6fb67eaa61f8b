package gui

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"math"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"peel/app/figure/render"
	"peel/app/figure/typeset"
)

// shade is the user's choice of theme.
type shade string

const (
	systemShade shade = "system"
	lightShade  shade = "light"
	darkShade   shade = "dark"
)

// The preferences that are remembered.
const (
	shadePreference = "theme"
	zoomPreference  = "text-size"
)

// The range of the text size.
const (
	smallestZoom = 0.8
	largestZoom  = 1.5
	zoomStep     = 0.1
)

// look is the Fyne theme, matched to the figures'.
type look struct {
	dark bool
	zoom float64
}

func (l look) figures() render.Theme {
	if l.dark {
		return render.Dark
	}
	return render.Light
}

// palette is the colours that the window has beside the figures'.
type palette struct {
	variant fyne.ThemeVariant
	panel   color.NRGBA
	field   color.NRGBA
	primary color.NRGBA
}

var (
	lightPalette = palette{
		variant: theme.VariantLight,
		panel:   color.NRGBA{0xf1, 0xf3, 0xf6, 0xff},
		field:   color.NRGBA{0xe0, 0xe4, 0xea, 0xff},
		primary: color.NRGBA{0x00, 0x66, 0xa3, 0xff},
	}
	darkPalette = palette{
		variant: theme.VariantDark,
		panel:   color.NRGBA{0x20, 0x24, 0x2c, 0xff},
		field:   color.NRGBA{0x32, 0x38, 0x44, 0xff},
		primary: color.NRGBA{0x62, 0xb4, 0xf5, 0xff},
	}
)

func withAlpha(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// nearlyOpaque keeps a menu's shortcuts readable. Fyne draws them with the low byte of 95% of
// the text's 16-bit alpha, which is 50 for an opaque colour and 240 for this one.
func nearlyOpaque(c color.Color) color.RGBA64 {
	const alpha = 0xffba
	r, g, b, _ := c.RGBA()
	return color.RGBA64{R: uint16(min(r, alpha)), G: uint16(min(g, alpha)), B: uint16(min(b, alpha)), A: alpha}
}

// Color implements fyne.Theme.
func (l look) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	figures := l.figures()
	own := lightPalette
	if l.dark {
		own = darkPalette
	}
	switch name {
	case theme.ColorNameBackground:
		return own.panel
	case theme.ColorNameMenuBackground:
		return own.field
	case theme.ColorNameOverlayBackground, theme.ColorNameForegroundOnPrimary:
		return figures.Background
	case theme.ColorNameInputBackground, theme.ColorNameButton:
		return own.field
	case theme.ColorNameSeparator: // It lies on panels and on menus.
		return withAlpha(figures.Muted, 0x40)
	case theme.ColorNameForeground:
		return nearlyOpaque(figures.Text)
	case theme.ColorNamePlaceHolder, theme.ColorNameInputBorder:
		return figures.Muted
	case theme.ColorNameDisabled:
		return withAlpha(figures.Muted, 0x60)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return own.primary
	case theme.ColorNameSelection:
		return withAlpha(own.primary, 0x28)
	case theme.ColorNameFocus:
		return withAlpha(own.primary, 0x66)
	}
	return theme.DefaultTheme().Color(name, own.variant)
}

var (
	regularFont = roomyFont("regular.ttf", typeset.Regular.TTF)
	boldFont    = roomyFont("bold.ttf", typeset.Bold.TTF)
)

// roomyFont gives a DejaVu font taller lines. Fyne cuts every line to this font's height, also
// one in Chinese or Thai, whose baseline lies lower. The theme's spacing takes the room back.
func roomyFont(name string, ttf []byte) func() fyne.Resource {
	const ascent, descent uint16 = 2040, 1<<16 - 795 // of 2048; together 18 pixels at size 13
	return sync.OnceValue(func() fyne.Resource {
		ttf := slices.Clone(ttf)
		entry := ttf[bytes.Index(ttf, []byte("hhea")):] // The table's tag, checksum and offset.
		header := ttf[binary.BigEndian.Uint32(entry[8:]):]
		binary.BigEndian.PutUint16(header[4:], ascent)
		binary.BigEndian.PutUint16(header[6:], descent)
		return fyne.NewStaticResource(name, ttf)
	})
}

// Font implements fyne.Theme. Fyne's own font lacks mathematical signs.
func (look) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace || style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return boldFont()
	}
	return regularFont()
}

// Icon implements fyne.Theme.
func (look) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

var compactSizes = map[fyne.ThemeSizeName]float64{
	theme.SizeNameText:           13,
	theme.SizeNameSubHeadingText: 15,
	theme.SizeNameHeadingText:    19,
	theme.SizeNameCaptionText:    11,
	theme.SizeNamePadding:        3,
	theme.SizeNameInnerPadding:   5,
	theme.SizeNameLineSpacing:    2,
	theme.SizeNameInlineIcon:     18,
}

// Size implements fyne.Theme.
func (l look) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := compactSizes[name]; ok {
		return float32(math.Round(size * l.zoom))
	}
	return theme.DefaultTheme().Size(name)
}

// applyLook follows the preferences, or the projector while presenting.
func (w *mainWindow) applyLook() {
	next := look{zoom: w.textZoom()}
	switch w.shade() {
	case darkShade:
		next.dark = true
	case systemShade:
		next.dark = w.app.Settings().ThemeVariant() == theme.VariantDark
	}
	if w.presentation != nil {
		next.dark = false
		next.zoom *= presentingZoom
	}
	if next != w.look {
		w.look = next
		w.app.Settings().SetTheme(next)
	}
}

// followLook is applyLook for a change that the figures must follow too.
func (w *mainWindow) followLook() {
	w.applyLook()
	w.reportSizes()
}

func (w *mainWindow) shade() shade {
	return shade(w.app.Preferences().StringWithFallback(shadePreference, string(systemShade)))
}

func (w *mainWindow) setShade(s shade) {
	w.app.Preferences().SetString(shadePreference, string(s))
	w.followLook()
}

func allowedZoom(zoom float64) float64 { return min(max(zoom, smallestZoom), largestZoom) }

func (w *mainWindow) textZoom() float64 {
	return allowedZoom(w.app.Preferences().FloatWithFallback(zoomPreference, 1))
}

func (w *mainWindow) setTextZoom(zoom float64) {
	w.app.Preferences().SetFloat(zoomPreference, allowedZoom(zoom))
	w.followLook()
}
