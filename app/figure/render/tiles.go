package render

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/models/signal/plane"
)

// tileGrid returns the columns and rows that show the tiles largest in the given space.
func tileGrid(t *figure.Tiles, space vg.Point) image.Point {
	n := max(t.Patches.Rows, 1)
	gridOf := func(columns int) image.Point { return image.Pt(columns, (n+columns-1)/columns) }
	if t.Columns > 0 {
		return gridOf(t.Columns)
	}
	best := gridOf(1)
	var largest vg.Length
	for columns := 1; columns <= n; columns++ {
		grid := gridOf(columns)
		zoom := min(space.X/vg.Length(grid.X*t.W), space.Y/vg.Length(grid.Y*t.H))
		const many = 64
		switch {
		case n >= many && columns*columns == n:
			zoom *= 1.35 // A tile of a basis then keeps its place from page to page.
		case n%columns == 0:
			zoom *= 1.1 // A full last row looks better.
		}
		if zoom > largest {
			best = grid
			largest = zoom
		}
	}
	return best
}

func (p painter) drawTiles(v Viewport) {
	tiles := v.Figure.Tiles
	p.pixels(v.Data, func(dst *image.RGBA) { p.paintTiles(dst, tiles, v.grid, v.Figure.Zoom) })
	for _, i := range tiles.Outlined {
		cell := v.cell(i)
		visible := clampRect(cell.Min, cell.Max, v.Data)
		if visible.Size().X > 0 && visible.Size().Y > 0 {
			p.outline(visible, litColour, 1.3*p.Em*p.Line)
		}
	}
}

func (t Theme) paintTiles(dst *image.RGBA, tiles *figure.Tiles, grid image.Point, zoom figure.Zoom) {
	fillPixels(dst, dst.Rect, t.Background)
	width := float64(dst.Rect.Dx()) / zoom.Shown()
	height := float64(dst.Rect.Dy()) / zoom.Shown()
	size := image.Pt(int(width), int(height))
	gap := max(min(size.X/grid.X, size.Y/grid.Y)/16, 1)
	origin := dst.Rect.Min.Add(image.Pt(gap/2-int(zoom.Left*width), gap/2-int(zoom.Top*height)))
	for i := range tiles.Patches.Rows {
		column, row := i%grid.X, i/grid.X
		cell := image.Rectangle{
			Min: image.Pt(column*size.X/grid.X, row*size.Y/grid.Y),
			Max: image.Pt((column+1)*size.X/grid.X-gap, (row+1)*size.Y/grid.Y-gap),
		}
		cell = cell.Add(origin)
		if tiles.Palette == figure.Grey { // A dark frame, or white tiles would merge with the page.
			fillPixels(dst, cell.Inset(-gap), Dark.Background)
		}
		visible := cell.Intersect(dst.Rect)
		if !visible.Empty() {
			within := visible.Sub(cell.Min)
			x := windowOf(within.Min.X, within.Max.X, cell.Dx())
			y := windowOf(within.Min.Y, within.Max.Y, cell.Dy())
			t.paintImage(dst.SubImage(visible).(*image.RGBA), tileImage(tiles, i), x, y)
		}
	}
}

func tileImage(tiles *figure.Tiles, i int) figure.Image {
	patch := tiles.Patches.Row(i)
	limit := tiles.Limit
	if limit == 0 {
		limit = float64(max(slices.Max(patch), -slices.Min(patch)))
	}
	channel := func(c int) plane.Plane {
		n := tiles.W * tiles.H
		return plane.Plane{W: tiles.W, H: tiles.H, Pix: patch[c*n:][:n]}
	}
	img := figure.Image{
		Plane:   channel(0),
		Lo:      -limit,
		Hi:      limit,
		Palette: tiles.Palette,
	}
	if tiles.Colour {
		img.Colour = [3]plane.Plane{channel(0), channel(1), channel(2)}
	}
	return img
}

func fillPixels(dst *image.RGBA, r image.Rectangle, c color.Color) {
	draw.Draw(dst, r, image.NewUniform(c), image.Point{}, draw.Src)
}
