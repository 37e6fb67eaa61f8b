package render

import (
	"image"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
)

func (p painter) drawImage(v Viewport, img figure.Image) {
	topLeft, _ := v.place(img.Box.Left, img.Box.Top)
	bottomRight, _ := v.place(img.Box.Right, img.Box.Bottom)
	extent := bottomRight.Sub(topLeft)
	visible := spanned(clampPoint(topLeft, v.Data), clampPoint(bottomRight, v.Data))
	x := window{
		from: float64((visible.Min.X - topLeft.X) / extent.X),
		to:   float64((visible.Max.X - topLeft.X) / extent.X),
	}
	y := window{
		from: float64((visible.Max.Y - topLeft.Y) / extent.Y),
		to:   float64((visible.Min.Y - topLeft.Y) / extent.Y),
	}
	p.drawPixels(visible, img, x, y)
}

// drawPixels fills r with the part of img that lies in the two windows.
func (p painter) drawPixels(r vg.Rectangle, img figure.Image, x, y window) {
	p.pixels(r, func(dst *image.RGBA) {
		size := dst.Rect.Size()
		p.paintImage(dst, img, x, y)
		if img.Lit.Pix != nil {
			paintLit(dst, newResampler(img.Lit, x, y, size))
		}
		if img.LeftOut.Pix != nil {
			density := float64(size.X) / float64(r.Size().X)
			period := int(0.6 * float64(p.Em) * density)
			paintHatch(dst, newResampler(img.LeftOut, x, y, size), period)
		}
	})
}

// Pixels returns an image at its own size, with nothing drawn over it.
func Pixels(img figure.Image) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, img.Plane.W, img.Plane.H))
	Light.paintImage(dst, img, whole, whole)
	return dst
}

func (t Theme) paintImage(dst *image.RGBA, img figure.Image, x, y window) {
	if img.IsColour() {
		paintColours(dst, img, x, y)
	} else {
		t.paintValues(dst, img, x, y)
	}
}

func pixelRow(img *image.RGBA, y int) []uint8 {
	return img.Pix[y*img.Stride:][:4*img.Rect.Dx()]
}

func (t Theme) paintValues(dst *image.RGBA, img figure.Image, x, y window) {
	size := dst.Rect.Size()
	table := t.palette(img.Palette)
	if tooFine(img, x, y, size) {
		img.Plane = scattered(img.Plane, x, y, size)
		x, y = whole, whole
	}
	values := newResampler(img.Plane, x, y, size)
	indices := make([]uint8, size.X)
	for row := range size.Y {
		out := pixelRow(dst, row)
		values.row(indices, row, img.Lo, img.Hi)
		for i, index := range indices {
			c := table[index]
			*(*[4]uint8)(out[4*i:]) = [4]uint8{c.R, c.G, c.B, 255}
		}
	}
}

func paintColours(dst *image.RGBA, img figure.Image, x, y window) {
	size := dst.Rect.Size()
	var channels [3]*resampler
	var levels [3][]uint8
	for c, colour := range img.Colour {
		channels[c] = newResampler(colour, x, y, size)
		levels[c] = make([]uint8, size.X)
	}
	for row := range size.Y {
		for c, channel := range channels {
			channel.row(levels[c], row, img.Lo, img.Hi)
		}
		out := pixelRow(dst, row)
		for i, red := range levels[0] {
			*(*[4]uint8)(out[4*i:]) = [4]uint8{red, levels[1][i], levels[2][i], 255}
		}
	}
}

// paintHatch rules diagonal lines over a mask's pixels, period pixels apart.
// Each is a light stripe beside a dark one, so that it shows on any picture.
func paintHatch(dst *image.RGBA, mask *resampler, period int) {
	period = max(period, 6)
	stripe := period / 5
	covers := make([]uint8, dst.Rect.Dx())
	for row := range dst.Rect.Dy() {
		out := pixelRow(dst, row)
		mask.row(covers, row, 0, 1)
		for i, cover := range covers {
			phase := (i + row) % period
			if cover < 128 || phase >= 2*stripe {
				continue
			}
			ink := hatchColours[phase/stripe]
			copy(out[4*i:], []uint8{ink.R, ink.G, ink.B})
		}
	}
}

// paintLit dims the picture, and tints the pixels that are lit.
func paintLit(dst *image.RGBA, lit *resampler) {
	const fullCover = 0.35 // Sparse pixels stay visible when the picture is reduced.
	covers := make([]uint8, dst.Rect.Dx())
	tint := [3]uint8{litColour.R, litColour.G, litColour.B}
	for row := range dst.Rect.Dy() {
		out := pixelRow(dst, row)
		lit.row(covers, row, 0, fullCover)
		for i, cover := range covers {
			for channel, target := range tint {
				dimmed := int(out[4*i+channel]) * 3 / 4
				out[4*i+channel] = uint8(dimmed + (int(target)-dimmed)*int(cover)/300)
			}
		}
	}
}
