package luma

import (
	"context"
	"errors"
	"image"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// ErrInvisible reports an image with nothing to see.
var ErrInvisible = errors.New("every pixel is transparent, so there is no picture")

// bandRows is the number of output rows made at once. Neighbouring bands
// both convert the input of six rows, so a band must be much taller.
const bandRows = 96

// Fit returns the luminance, reduced in linear light if a side exceeds longSide.
// Transparent pixels are blended with the mean of the visible ones.
func (r Raster) Fit(ctx context.Context, longSide int) (plane.Plane, error) {
	return r.resize(ctx, r.fitSize(longSide))
}

func (r Raster) fitSize(longSide int) image.Point { return image.Pt(plane.FitSize(r.W, r.H, longSide)) }

func (r Raster) resize(ctx context.Context, size image.Point) (plane.Plane, error) {
	if r.Alpha != nil {
		var err error
		if r, err = r.flatten(ctx); err != nil {
			return plane.Plane{}, err
		}
	}
	out := plane.New(size.X, size.Y)
	fill := func(band matrix.Matrix, top int) {
		for y := range band.Rows {
			r.Luminance(band.Row(y), top+y)
		}
	}
	if out.W != r.W || out.H != r.H {
		down := plane.Lanczos.Taps(r.H, out.H)
		across := plane.Lanczos.Across(r.W, out.W)
		fill = func(band matrix.Matrix, top int) {
			across.Resample(band, func(wide matrix.Matrix) { r.mixRows(ctx, wide, down[top:][:band.Rows]) })
		}
	}
	parallel.Ranges(out.H, bandRows, func(lo, hi int) {
		if ctx.Err() == nil {
			band := out.Matrix().RowRange(lo, hi)
			fill(band, lo)
			vector.Clamp(band.Data, band.Data, 0, 1) // Lanczos overshoots at edges.
		}
	})
	return out, ctx.Err()
}

// mixRows converts each input row once, and adds it to the outputs that it reaches.
func (r Raster) mixRows(ctx context.Context, mixed matrix.Matrix, taps []plane.Tap) {
	row := make([]float32, r.W)
	for y, open := taps[0].First, 0; open < len(taps) && ctx.Err() == nil; y++ {
		r.Luminance(row, y)
		for i := open; i < len(taps) && taps[i].First <= y; i++ {
			vector.AddScaled(mixed.Row(i), row, taps[i].Weights[y-taps[i].First])
			if y+1 == taps[i].End() {
				open++
			}
		}
	}
}

// flatten returns r over a background of its alpha-weighted mean, which adds the least false contrast.
func (r Raster) flatten(ctx context.Context) (Raster, error) {
	light, cover := make([]float32, r.H), make([]float32, r.H)
	parallel.Ranges(r.H, bandRows, func(lo, hi int) {
		luminance, alpha := make([]float32, r.W), make([]float32, r.W)
		for y := lo; y < hi && ctx.Err() == nil; y++ {
			r.Luminance(luminance, y)
			r.Alpha(alpha, y)
			light[y] = float32(vector.Dot(luminance, alpha))
			cover[y] = float32(vector.Sum(alpha))
		}
	})
	if err := ctx.Err(); err != nil {
		return Raster{}, err
	}
	visible := vector.Sum(cover)
	if visible == 0 {
		return Raster{}, ErrInvisible
	}
	mean := float32(vector.Sum(light) / visible)
	return Raster{
		W: r.W,
		H: r.H,
		Luminance: func(dst []float32, y int) {
			alpha := make([]float32, len(dst))
			r.Alpha(alpha, y)
			r.Luminance(dst, y)
			vector.Affine(dst, dst, 1, -mean)
			vector.MulElem(dst, dst, alpha)
			vector.Affine(dst, dst, 1, mean)
		},
	}, nil
}
