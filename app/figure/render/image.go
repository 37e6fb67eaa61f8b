package render

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// window is the part of a plane to show along one axis, as fractions of it.
// from exceeds to where the axis is reversed.
type window struct{ from, to float64 }

var whole = window{0, 1}

// sample is a device pixel's two nearest source pixels, and the second's weight.
type sample struct {
	first, second int32
	weight        float32
}

// samples interpolates n pixels at the centres of size device pixels. Enlarged
// pixels stay square, because in a patch or a histogram each one is a datum.
func (w window) samples(n, size int) []sample {
	step := (w.to - w.from) * float64(n) / float64(size)
	sharpness := 1.0
	if math.Abs(step) < 0.5 {
		sharpness = 1 / math.Abs(step)
	}
	samples := make([]sample, size)
	for i := range samples {
		at := min(max(w.from*float64(n)+(float64(i)+0.5)*step-0.5, 0), float64(n-1))
		weight := min(max((at-math.Floor(at)-0.5)*sharpness+0.5, 0), 1)
		samples[i] = sample{int32(at), int32(min(int(at)+1, n-1)), float32(weight)}
	}
	return samples
}

// resampler reads a plane at the size of the device, one row at a time.
type resampler struct {
	src          plane.Plane
	across, down []sample
	mixed        []float32
}

func newResampler(src plane.Plane, x, y window, size image.Point) *resampler {
	// Interpolation alone would alias a large reduction, so average blocks first.
	blockX := max(int(math.Abs(x.to-x.from)*float64(src.W)/float64(size.X)+0.3), 1)
	blockY := max(int(math.Abs(y.to-y.from)*float64(src.H)/float64(size.Y)+0.3), 1)
	if blockX > 1 || blockY > 1 {
		src = src.AverageBlocks(min(blockX, src.W), min(blockY, src.H))
	}
	return &resampler{src, x.samples(src.W, size.X), y.samples(src.H, size.Y), make([]float32, src.W)}
}

// row returns device row y as palette indices, for lo at 0 and hi at 255.
func (r *resampler) row(dst []uint8, y int, lo, hi float64) {
	gain, offset := float32(0), float32(128)
	if hi != lo {
		gain = float32(255 / (hi - lo))
		offset = 0.5 - gain*float32(lo)
	}
	down, mixed := r.down[y], r.mixed
	vector.Affine(mixed, r.src.Row(int(down.first)), gain*(1-down.weight), offset)
	vector.AddScaled(mixed, r.src.Row(int(down.second)), gain*down.weight)
	vector.Clamp(mixed, mixed, 0, 255)
	for i, s := range r.across[:len(dst)] {
		a := mixed[s.first]
		dst[i] = uint8(int32(a + s.weight*(mixed[s.second]-a)))
	}
}

func (t Theme) paintImage(dst *image.RGBA, img figure.Image, x, y window) {
	size, table := dst.Rect.Size(), t.palette(img.Palette)
	values, indices := newResampler(img.Plane, x, y, size), make([]uint8, size.X)
	var lit *resampler
	if img.Lit.Pix != nil {
		lit = newResampler(img.Lit, x, y, size)
	}
	for row := range size.Y {
		out := dst.Pix[row*dst.Stride:][:4*size.X]
		values.row(indices, row, img.Lo, img.Hi)
		for i, index := range indices {
			c := table[index]
			*(*[4]uint8)(out[4*i:]) = [4]uint8{c.R, c.G, c.B, 255}
		}
		if lit == nil {
			continue
		}
		lit.row(indices, row, 0, 0.35)
		for i, cover := range indices {
			for channel, target := range [3]uint8{litColour.R, litColour.G, litColour.B} {
				dimmed := int(out[4*i+channel]) * 3 / 4
				out[4*i+channel] = uint8(dimmed + (int(target)-dimmed)*int(cover)/300)
			}
		}
	}
}

func (p painter) drawImage(f Viewport, img figure.Image) {
	topLeft, _ := f.place(img.Box.Left, img.Box.Top)
	bottomRight, _ := f.place(img.Box.Right, img.Box.Bottom)
	a, b, extent := clampPoint(topLeft, f.Data), clampPoint(bottomRight, f.Data), bottomRight.Sub(topLeft)
	r := rect(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X), max(a.Y, b.Y))
	x := window{float64((r.Min.X - topLeft.X) / extent.X), float64((r.Max.X - topLeft.X) / extent.X)}
	y := window{float64((r.Max.Y - topLeft.Y) / extent.Y), float64((r.Min.Y - topLeft.Y) / extent.Y)}
	p.pixels(r, func(dst *image.RGBA) { p.paintImage(dst, img, x, y) })
}

// tileGrid returns the grid that shows the tiles largest in the given space.
func tileGrid(t *figure.Tiles, space vg.Point) image.Point {
	n := max(t.Patches.Rows, 1)
	grid := func(columns int) image.Point { return image.Pt(columns, (n+columns-1)/columns) }
	if t.Columns > 0 {
		return grid(t.Columns)
	}
	best, largest := grid(1), vg.Length(0)
	for columns := 1; columns <= n; columns++ {
		g := grid(columns)
		zoom := min(space.X/vg.Length(g.X*t.W), space.Y/vg.Length(g.Y*t.H))
		if n%columns == 0 {
			zoom *= 1.1 // A full last row looks better.
		}
		if zoom > largest {
			best, largest = g, zoom
		}
	}
	return best
}

func (p painter) drawTiles(f Viewport) {
	t := f.Figure.Tiles
	p.pixels(f.Data, func(dst *image.RGBA) {
		draw.Draw(dst, dst.Rect, image.NewUniform(p.Background), image.Point{}, draw.Src)
		size := dst.Rect.Size()
		gap := max(min(size.X/f.grid.X, size.Y/f.grid.Y)/16, 1)
		for i := range t.Patches.Rows {
			patch, column, row := t.Patches.Row(i), i%f.grid.X, i/f.grid.X
			limit := t.Limit
			if limit == 0 {
				limit = float64(max(slices.Max(patch), -slices.Min(patch)))
			}
			cell := image.Rectangle{
				Min: image.Pt(column*size.X/f.grid.X, row*size.Y/f.grid.Y),
				Max: image.Pt((column+1)*size.X/f.grid.X-gap, (row+1)*size.Y/f.grid.Y-gap),
			}
			if t.Palette == figure.Grey { // A dark frame, or white tiles would merge with the page.
				draw.Draw(
					dst,
					cell.Add(dst.Rect.Min).Add(image.Pt(gap/2, gap/2)).Inset(-gap),
					image.NewUniform(Dark.Background),
					image.Point{},
					draw.Src,
				)
			}
			if !cell.Empty() {
				img := figure.Image{
					Plane:   plane.Plane{W: t.W, H: t.H, Pix: patch},
					Lo:      -limit,
					Hi:      limit,
					Palette: t.Palette,
				}
				p.paintImage(
					dst.SubImage(cell.Add(dst.Rect.Min).Add(image.Pt(gap/2, gap/2))).(*image.RGBA), img, whole, whole,
				)
			}
		}
	})
	for _, i := range t.Outlined {
		p.outline(f.cell(i), litColour, 1.3*p.Em*p.Line)
	}
}
