// Package render draws figures and sheets with gonum/plot, on any canvas.
package render

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
)

// Theme is the colours and sizes of a drawing.
type Theme struct {
	Background color.NRGBA
	Text       color.NRGBA
	Muted      color.NRGBA
	Grid       color.NRGBA
	Accent     color.NRGBA
	hues       [6]color.NRGBA
	ramp       [3]color.NRGBA
	// Em is the size of the type in figures. Everything else follows it.
	Em vg.Length
	// Line is the width of a data line, in ems.
	Line vg.Length
	// These are the sizes of the heading, the lead, the citations and the footnotes, in ems.
	heading    vg.Length
	lead       vg.Length
	citation   vg.Length
	smallPrint vg.Length
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// The themes.
var (
	Light = Theme{
		Background: rgb(0xffffff),
		Text:       rgb(0x1b1f27),
		Muted:      rgb(0x5f6773),
		Grid:       rgb(0xe9ecf0),
		Accent:     rgb(0xb8490a),
		hues: [6]color.NRGBA{
			rgb(0x0072b2), rgb(0xe08a00), rgb(0x009e73), rgb(0xcc79a7), rgb(0x56b4e9), rgb(0xd55e00),
		},
		ramp:       [3]color.NRGBA{rgb(0xe0a21b), rgb(0x1f9e89), rgb(0x3b2a80)},
		Em:         12,
		Line:       0.16,
		heading:    1.45,
		lead:       1.16,
		citation:   0.88,
		smallPrint: 0.88,
	}
	Dark = Theme{
		Background: rgb(0x16191f),
		Text:       rgb(0xe9ecf1),
		Muted:      rgb(0x9aa3b0),
		Grid:       rgb(0x272c35),
		Accent:     rgb(0xffa94d),
		hues: [6]color.NRGBA{
			rgb(0x4aa8f0), rgb(0xf5ab2e), rgb(0x2cc79c), rgb(0xe595c2), rgb(0xa6dcf7), rgb(0xf7783a),
		},
		ramp:       [3]color.NRGBA{rgb(0x8a78e6), rgb(0x2fbfa6), rgb(0xfbdc4a)},
		Em:         12,
		Line:       0.16,
		heading:    1.45,
		lead:       1.16,
		citation:   0.88,
		smallPrint: 0.88,
	}
	// Projector has the contrast and weight to be read from the back row.
	Projector = Theme{
		Background: rgb(0xffffff),
		Text:       rgb(0x000000),
		Muted:      rgb(0x3d434c),
		Grid:       rgb(0xdde1e6),
		Accent:     rgb(0xa83c00),
		hues:       Light.hues,
		ramp:       Light.ramp,
		Em:         16,
		Line:       0.22,
		heading:    1.5,
		lead:       1.36,
		citation:   1,
		smallPrint: 0.76,
	}
)

// Sized returns the theme with type that suits a sheet of the given size,
// enlarged by zoom.
func (t Theme) Sized(sheet vg.Point, zoom float64) Theme {
	room := min(float64(sheet.X)/790, float64(sheet.Y)/520)
	em := max(11.5*math.Pow(room, 0.62), 10)
	t.Em = vg.Length(math.Round(2*em*zoom) / 2)
	return t
}

func (t Theme) colour(ink figure.Ink) color.NRGBA {
	if at, ok := ink.RampPosition(); ok {
		return gradient(t.ramp[:], at)
	}
	switch ink {
	case figure.Auto, figure.Plain:
		return t.Text
	case figure.Muted:
		return t.Muted
	case figure.Ghost:
		return mix(t.Background, t.Muted, 0.6)
	}
	return t.hues[ink-figure.Blue]
}
