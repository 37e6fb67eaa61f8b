// Package luma reads decoded images as rows of linear luminance, and reduces
// them without ever holding a second full-size copy.
package luma

import "image"

// Rows fills dst with row y. It is safe for concurrent use.
type Rows func(dst []float32, y int)

// Raster is an image that is converted as it is read.
type Raster struct {
	W         int
	H         int
	Luminance Rows
	// Alpha is the opacity, 0 to 1. It is nil if the image is opaque.
	Alpha Rows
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
	window := Raster{W: view.Dx(), H: view.Dy(), Luminance: shifted(r.Luminance)}
	switch {
	case r.Alpha != nil:
		window.Alpha = shifted(r.Alpha)
	case covered != view:
		window.Alpha = shifted(opaque)
	}
	return window
}

func opaque(dst []float32, _ int) {
	for x := range dst {
		dst[x] = 1
	}
}

// Mosaic joins opaque tiles of one size, listed row by row.
func Mosaic(tiles []Raster, columns int) Raster {
	w, h := tiles[0].W, tiles[0].H
	return Raster{
		W: w * columns,
		H: h * (len(tiles) / columns),
		Luminance: func(dst []float32, y int) {
			for i, tile := range tiles[y/h*columns:][:columns] {
				tile.Luminance(dst[i*w:][:w], y%h)
			}
		},
	}
}
