package raster

import (
	"image"
	"math"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"peel/app/figure/typeset"
)

// subpixels is the number of places within a pixel at which a glyph can start.
const subpixels = 3

type glyphKey struct {
	typeface *typeset.Typeface
	r        rune
	size     float32
	// cos and sin give the direction of the baseline on the device.
	cos float32
	sin float32
	// shift is where the glyph starts within its pixel, in subpixels.
	shift int
}

var glyphs, _ = lru.New[glyphKey, *image.Alpha](1 << 13) // It fails only for sizes under 1.

// FillString implements vg.Canvas.
func (c *Canvas) FillString(face font.Face, pt vg.Point, text string) {
	size := float64(face.Font.Size)
	step := c.Across()
	density := c.Density()
	key := glyphKey{
		typeface: typeset.Of(face.Font),
		size:     float32(size * density),
		cos:      float32(step.X / density),
		sin:      float32(step.Y / density),
	}
	at := c.Device(pt)
	for _, r := range text {
		x := math.Floor(at.X)
		key.r = r
		key.shift = int((at.X - x) * subpixels)
		mask, known := glyphs.Get(key)
		if !known {
			mask = key.rasterise()
			glyphs.Add(key, mask)
		}
		c.stamp(mask, image.Pt(int(x), nearest(at.Y)))
		advance := size * key.typeface.Advance(r)
		at.X += advance * step.X
		at.Y += advance * step.Y
	}
}

// rasterise returns the glyph's mask, with its origin at (0, 0).
func (k glyphKey) rasterise() *image.Alpha {
	segments := k.typeface.Outline(k.r, float64(k.size))
	points := make([][3][2]float32, len(segments))
	var bounds image.Rectangle
	for i, segment := range segments {
		for j, arg := range segment.Args {
			u, v := float32(arg.X)/64, float32(arg.Y)/64
			x := u*k.cos - v*k.sin + float32(k.shift)/subpixels
			y := u*k.sin + v*k.cos
			points[i][j] = [2]float32{x, y}
			bounds = bounds.Union(image.Rect(int(x)-1, int(y)-1, int(x)+1, int(y)+1))
		}
	}
	if bounds.Empty() {
		return new(image.Alpha)
	}
	z := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	left, top := float32(bounds.Min.X), float32(bounds.Min.Y)
	for i, p := range points {
		switch segments[i].Op { // TrueType has no cubics.
		case sfnt.SegmentOpMoveTo:
			z.MoveTo(p[0][0]-left, p[0][1]-top)
		case sfnt.SegmentOpLineTo:
			z.LineTo(p[0][0]-left, p[0][1]-top)
		default:
			z.QuadTo(p[0][0]-left, p[0][1]-top, p[1][0]-left, p[1][1]-top)
		}
	}
	mask := alphaOf(z)
	mask.Rect = bounds
	return mask
}
