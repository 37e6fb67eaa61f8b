// Package raster is a gonum/plot canvas that is quick enough to redraw during a
// drag. Unlike vgimg, its cost follows the ink drawn and not the area around it:
// vgimg takes 60 to 90 ms for a scatter plot or a heat map.
package raster

import (
	"image"
	"math"

	"golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"

	"peel/app/figure/pen"
)

// Canvas draws on an opaque RGBA image.
type Canvas struct {
	pen.Pen
	img *image.RGBA
}

// New returns a canvas over img with density pixels to one vg unit.
func New(img *image.RGBA, density float64) *Canvas {
	return &Canvas{
		Pen: pen.New(float64(img.Rect.Max.Y), density),
		img: img,
	}
}

// Within returns a canvas that draws only inside r. Canvases on separate
// rectangles may draw at the same time.
func (c *Canvas) Within(r vg.Rectangle) vg.Canvas {
	return &Canvas{
		Pen: pen.Pen{State: c.State},
		img: c.Pixels(r),
	}
}

// Pixels returns the part of the image under r, to paint directly.
func (c *Canvas) Pixels(r vg.Rectangle) *image.RGBA {
	return c.img.SubImage(c.under(r)).(*image.RGBA)
}

func (c *Canvas) under(r vg.Rectangle) image.Rectangle {
	return rounded(c.Device(r.Min), c.Device(r.Max))
}

func rounded(a, b pen.Point) image.Rectangle {
	return image.Rect(nearest(a.X), nearest(a.Y), nearest(b.X), nearest(b.Y))
}

func nearest(v float64) int { return int(math.Round(v)) }

// DrawImage implements vg.Canvas.
func (c *Canvas) DrawImage(r vg.Rectangle, img image.Image) {
	draw.ApproxBiLinear.Scale(c.img, c.under(r), img, img.Bounds(), draw.Over, nil)
}

// Fill implements vg.Canvas.
func (c *Canvas) Fill(path vg.Path) {
	if centre, radius, ok := c.Disc(path); ok {
		c.fillDisc(centre, radius)
		return
	}
	for _, outline := range c.Polylines(path) {
		if r, ok := upright(outline); ok {
			c.fillRect(r)
		} else {
			c.fillPolygon(outline)
		}
	}
}

// upright recognises a rectangle with level sides, and snaps it to pixels.
func upright(p []pen.Point) (image.Rectangle, bool) {
	if len(p) != 5 {
		return image.Rectangle{}, false
	}
	for i := range 4 {
		if p[i].X != p[i+1].X && p[i].Y != p[i+1].Y {
			return image.Rectangle{}, false
		}
	}
	r := rounded(p[0], p[2])
	r.Max.X = max(r.Max.X, r.Min.X+1)
	return r, true
}

func (c *Canvas) fillRect(r image.Rectangle) {
	r = r.Intersect(c.img.Rect)
	if c.Colour.A == 255 {
		draw.Draw(c.img, r, image.NewUniform(c.Colour), image.Point{}, draw.Src)
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.blendRun(r.Min.X, y, r.Dx(), 255)
	}
}

func (c *Canvas) fillDisc(centre pen.Point, radius float64) {
	r := c.around([]pen.Point{centre}, radius+0.5)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			dx := float64(x) + 0.5 - centre.X
			dy := float64(y) + 0.5 - centre.Y
			cover := coverage(radius, dx*dx+dy*dy)
			if cover > 0 {
				c.blend(x, y, cover)
			}
		}
	}
}

// around returns the visible pixels within margin of the points' bounding box.
func (c *Canvas) around(points []pen.Point, margin float64) image.Rectangle {
	lo, hi := points[0], points[0]
	for _, p := range points[1:] {
		lo = pen.Point{X: min(lo.X, p.X), Y: min(lo.Y, p.Y)}
		hi = pen.Point{X: max(hi.X, p.X), Y: max(hi.Y, p.Y)}
	}
	box := image.Rect(int(lo.X-margin), int(lo.Y-margin), int(hi.X+margin)+1, int(hi.Y+margin)+1)
	return box.Intersect(c.img.Rect)
}

// coverage is how much of a pixel lies within radius of a point at the given squared distance.
func coverage(radius, squared float64) uint8 {
	cover := radius + 0.5 - math.Sqrt(squared)
	switch {
	case cover >= 1:
		return 255
	case cover > 0:
		return uint8(255 * cover)
	}
	return 0
}

// stamp paints the pen's colour through a mask shifted by offset.
func (c *Canvas) stamp(mask *image.Alpha, offset image.Point) {
	r := mask.Rect.Add(offset).Intersect(c.img.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		start := mask.PixOffset(r.Min.X-offset.X, y-offset.Y)
		for i, cover := range mask.Pix[start:][:r.Dx()] {
			if cover > 0 {
				c.blend(r.Min.X+i, y, cover)
			}
		}
	}
}

// blendRun is blend for pixels in a row. Most lie on one ground, so each colour is blended once.
func (c *Canvas) blendRun(x, y, length int, cover uint8) {
	row := c.img.Pix[c.img.PixOffset(x, y):][:4*length]
	var ground, blended [4]uint8
	for i := range length {
		pixel := (*[4]uint8)(row[4*i:])
		if i == 0 || *pixel != ground {
			ground = *pixel
			c.blend(x+i, y, cover)
			blended = *pixel
		}
		*pixel = blended
	}
}

// blend moves a pixel towards the pen's colour, in 16-bit fixed point.
func (c *Canvas) blend(x, y int, cover uint8) {
	pixel := c.img.Pix[c.img.PixOffset(x, y):][:3]
	a := (int32(cover)*int32(c.Colour.A)*258 + 1<<7) >> 8 // 255·255·258 is nearly 2²⁴.
	pixel[0] += uint8(((int32(c.Colour.R)-int32(pixel[0]))*a + 1<<15) >> 16)
	pixel[1] += uint8(((int32(c.Colour.G)-int32(pixel[1]))*a + 1<<15) >> 16)
	pixel[2] += uint8(((int32(c.Colour.B)-int32(pixel[2]))*a + 1<<15) >> 16)
}
