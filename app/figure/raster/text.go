package raster

import (
	"image"
	"image/draw"
	"math"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"peel/app/figure/pen"
	"peel/app/figure/typeset"
)

// subpixels is the number of places within a pixel at which a glyph can start.
const subpixels = 3

type glyphKey struct {
	// The glyph is either a shaped one, or a typeface's for r.
	shaped   *typeset.Glyph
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
	key := c.keyAt(face.Font.Size)
	key.typeface = typeset.Of(face.Font)
	at := c.Device(pt)
	for _, r := range text {
		key.r = r
		c.fillGlyph(key, at)
		advance := size * key.typeface.Advance(r)
		at.X += advance * step.X
		at.Y += advance * step.Y
	}
}

// FillRun implements typeset.RunCanvas.
func (c *Canvas) FillRun(run *typeset.Run, size vg.Length, at vg.Point) {
	key := c.keyAt(size)
	for _, g := range run.Glyphs {
		key.shaped = g.Glyph
		offset := vg.Point{X: vg.Length(g.X), Y: vg.Length(g.Y)}.Scale(size)
		c.fillGlyph(key, c.Device(at.Add(offset)))
	}
}

// keyAt returns a key with the size and direction of text on the device.
func (c *Canvas) keyAt(size vg.Length) glyphKey {
	step := c.Across()
	density := c.Density()
	return glyphKey{
		size: float32(float64(size) * density),
		cos:  float32(step.X / density),
		sin:  float32(step.Y / density),
	}
}

func (c *Canvas) fillGlyph(key glyphKey, at pen.Point) {
	x := math.Floor(at.X)
	key.shift = int((at.X - x) * subpixels)
	mask, known := glyphs.Get(key)
	if !known {
		mask = key.rasterise()
		glyphs.Add(key, mask)
	}
	c.stamp(mask, image.Pt(int(x), nearest(at.Y)))
}

func (k glyphKey) outline() sfnt.Segments {
	if k.shaped != nil {
		return k.shaped.Outline(float64(k.size))
	}
	return k.typeface.Outline(k.r, float64(k.size))
}

// rasterise returns the glyph's mask, with its origin at (0, 0).
func (k glyphKey) rasterise() *image.Alpha {
	segments := k.outline()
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
		switch segments[i].Op {
		case sfnt.SegmentOpMoveTo:
			z.MoveTo(p[0][0]-left, p[0][1]-top)
		case sfnt.SegmentOpLineTo:
			z.LineTo(p[0][0]-left, p[0][1]-top)
		case sfnt.SegmentOpQuadTo:
			z.QuadTo(p[0][0]-left, p[0][1]-top, p[1][0]-left, p[1][1]-top)
		case sfnt.SegmentOpCubeTo:
			z.CubeTo(p[0][0]-left, p[0][1]-top, p[1][0]-left, p[1][1]-top, p[2][0]-left, p[2][1]-top)
		}
	}
	mask := image.NewAlpha(z.Bounds())
	z.DrawOp = draw.Src
	z.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = bounds
	return mask
}
