// Package luma reads decoded images as rows of linear light, and reduces
// them without ever holding a second full-size copy.
package luma

import (
	"image"

	"peel/app/input/photo/colour"
)

// Rows fills dst with row y. It is safe for concurrent use.
type Rows func(dst []float32, y int)

// Raster is an image that is converted as it is read.
type Raster struct {
	W         int
	H         int
	Luminance Rows
	// Channel prepares the rows of red, green or blue. It is nil if the image is stored in grey.
	Channel func(colour.Component) Rows
	// Alpha is the opacity, 0 to 1. It is nil if the image is opaque.
	Alpha Rows
}

// through returns r with all its kinds of rows read through wrap.
func (r Raster) through(wrap func(Rows) Rows) Raster {
	wrapped := Raster{W: r.W, H: r.H, Luminance: wrap(r.Luminance)}
	if r.Channel != nil {
		wrapped.Channel = func(c colour.Component) Rows { return wrap(r.Channel(c)) }
	}
	if r.Alpha != nil {
		wrapped.Alpha = wrap(r.Alpha)
	}
	return wrapped
}

// Window returns the part of r inside view. Any of view that r does not cover is transparent.
func (r Raster) Window(view image.Rectangle) Raster {
	whole := image.Rect(0, 0, r.W, r.H)
	if view == whole {
		return r
	}
	covered := view.Intersect(whole)
	shifted := func(rows Rows) Rows {
		return func(dst []float32, y int) {
			clear(dst)
			y += view.Min.Y
			if y >= covered.Min.Y && y < covered.Max.Y {
				row := make([]float32, r.W)
				rows(row, y)
				copy(dst[covered.Min.X-view.Min.X:], row[covered.Min.X:covered.Max.X])
			}
		}
	}
	window := r.through(shifted)
	window.W, window.H = view.Dx(), view.Dy()
	if r.Alpha == nil && covered != view {
		window.Alpha = shifted(opaque)
	}
	return window
}

func opaque(dst []float32, _ int) {
	for x := range dst {
		dst[x] = 1
	}
}

// Mosaic joins opaque colour tiles of one size, listed row by row.
func Mosaic(tiles []Raster, columns int) Raster {
	w, h := tiles[0].W, tiles[0].H
	join := func(rowsOf func(Raster) Rows) Rows {
		rows := make([]Rows, len(tiles))
		for i, tile := range tiles {
			rows[i] = rowsOf(tile)
		}
		return func(dst []float32, y int) {
			for i, row := range rows[y/h*columns:][:columns] {
				row(dst[i*w:][:w], y%h)
			}
		}
	}
	return Raster{
		W:         w * columns,
		H:         h * (len(tiles) / columns),
		Luminance: join(func(tile Raster) Rows { return tile.Luminance }),
		Channel: func(c colour.Component) Rows {
			return join(func(tile Raster) Rows { return tile.Channel(c) })
		},
	}
}
