package render

import (
	"image/color"

	"peel/app/figure"
)

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

func mix(a, b color.NRGBA, t float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + t*(float64(b)-float64(a)) + 0.5) }
	return color.NRGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 255}
}

func gradient(stops []color.NRGBA, at float64) color.NRGBA {
	at *= float64(len(stops) - 1)
	i := min(int(at), len(stops)-2)
	return mix(stops[i], stops[i+1], at-float64(i))
}

type colourTable [256]color.NRGBA

func tabulate(stops ...color.NRGBA) *colourTable {
	var table colourTable
	for i := range table {
		table[i] = gradient(stops, float64(i)/255)
	}
	return &table
}

// darkDiverging has its zero near the dark theme's background.
var darkDiverging = tabulate(rgb(0x8fd0ff), rgb(0x2f74b5), rgb(0x23272f), rgb(0xc0452f), rgb(0xffb08a))

func (t Theme) palette(p figure.Palette) *colourTable {
	if p == figure.Diverging && t.Background == Dark.Background {
		return darkDiverging
	}
	return palettes[p]
}

var palettes = [...]*colourTable{
	figure.Grey: tabulate(rgb(0x000000), rgb(0xffffff)),
	figure.Heat: tabulate(
		rgb(0x000004), rgb(0x320a5e), rgb(0x781c6d), rgb(0xbc3754), rgb(0xed6925), rgb(0xfbb61a), rgb(0xfcffa4),
	),
	figure.Diverging: tabulate(rgb(0x14508f), rgb(0x67a9cf), rgb(0xf7f7f7), rgb(0xef8a62), rgb(0xa51429)),
}

// litColour marks selected pixels in both themes.
var litColour = rgb(0xff9500)

// hatchColours mark left-out pixels in both themes.
var hatchColours = [2]color.NRGBA{rgb(0x8fd0ff), rgb(0x14508f)}
