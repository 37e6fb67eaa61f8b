package render

import (
	"image"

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
	p.pixels(visible, func(dst *image.RGBA) { p.paintImage(dst, img, x, y) })
}

// paintImage fills dst with the part of img that lies in the two windows.
func (t Theme) paintImage(dst *image.RGBA, img figure.Image, x, y window) {
	t.paintValues(dst, img, x, y)
	if img.Lit.Pix != nil {
		paintLit(dst, newResampler(img.Lit, x, y, dst.Rect.Size()))
	}
}

func pixelRow(img *image.RGBA, y int) []uint8 {
	return img.Pix[y*img.Stride:][:4*img.Rect.Dx()]
}

func (t Theme) paintValues(dst *image.RGBA, img figure.Image, x, y window) {
	size := dst.Rect.Size()
	table := t.palette(img.Palette)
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
