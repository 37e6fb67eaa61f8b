package luma

import (
	"context"
	"image"

	"peel/app/input/photo/colour"
	"peel/models/signal/plane"
)

// inColour returns a w×h raster, given the way to read its rows in any space.
func inColour(w, h int, space colour.Space, rows func(colour.Space) Rows) Raster {
	return Raster{
		W:         w,
		H:         h,
		Luminance: rows(space),
		Channel:   func(c colour.Component) Rows { return rows(space.Measuring(c)) },
	}
}

// FitColour is Fit for the red, green and blue of an image whose Channel is not nil.
// Colours outside the sRGB gamut are clipped to it.
func (r Raster) FitColour(ctx context.Context, longSide int) (rgb [3]plane.Plane, err error) {
	return r.fitColour(ctx, r.fitSize(longSide))
}

// Sketch is a quick FitColour for a thumbnail: it reads only two rows for each that it makes.
func (r Raster) Sketch(ctx context.Context, longSide int) (rgb [3]plane.Plane, err error) {
	size := r.fitSize(longSide)
	rows := min(r.H, 2*size.Y)
	sparse := r.through(func(all Rows) Rows {
		return func(dst []float32, y int) { all(dst, (2*y+1)*r.H/(2*rows)) }
	})
	sparse.H = rows
	return sparse.fitColour(ctx, size)
}

func (r Raster) fitColour(ctx context.Context, size image.Point) (rgb [3]plane.Plane, err error) {
	for i := range rgb {
		r.Luminance = r.Channel(colour.Red + colour.Component(i))
		rgb[i], err = r.resize(ctx, size)
		if err != nil {
			break
		}
	}
	return rgb, err
}
