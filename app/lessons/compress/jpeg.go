package compress

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/jpeg"
	"math"
	"slices"
	"sort"

	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/codec"
)

// jpegCoder is baseline JPEG, with the standard's example tables.
type jpegCoder struct {
	grey  *image.Gray
	shift int
}

func newJPEGCoder(p plane.Plane, shift int) jpegCoder {
	p = p.Pad(shift, shift, p.W+shift, p.H+shift)
	grey := image.NewGray(image.Rect(0, 0, p.W, p.H))
	for i, v := range p.Pix {
		grey.Pix[i] = uint8(v*pictures.GreyLevels + 0.5)
	}
	return jpegCoder{grey, shift}
}

func (c jpegCoder) within(ctx context.Context, budget int) ([]byte, error) {
	quality, err := bestQuality(ctx, budget, func(quality float64) (int, error) {
		data, err := c.encode(quality)
		return len(data), err
	})
	if err != nil {
		return nil, err
	}
	return c.encode(quality)
}

// bestQuality returns the highest whose length fits a budget, or else the lowest.
func bestQuality(ctx context.Context, budget int, length func(quality float64) (int, error)) (_ float64, err error) {
	const highest = 100
	quality := sort.Search(highest, func(below int) bool {
		n, failure := length(float64(below + 1))
		err = cmp.Or(err, failure, ctx.Err())
		return err != nil || n > budget
	})
	return float64(max(quality, 1)), err
}

// sketch finds the quality on some rows of blocks, which hardly depend on each other.
func (c jpegCoder) sketch(ctx context.Context, part plane.Plane, budget int) (none plane.Plane, _ int, err error) {
	const (
		mostRows = 6
		tables   = 330 // bytes
	)
	rows := slices.Collect(slices.Chunk(c.grey.Pix, codec.Side*c.grey.Stride))
	pixels := slices.Concat(stats.Thin(rows, mostRows)...)
	few := jpegCoder{grey: &image.Gray{
		Pix:    pixels,
		Stride: c.grey.Stride,
		Rect:   image.Rect(0, 0, c.grey.Stride, len(pixels)/c.grey.Stride),
	}}
	length := func(quality float64) (int, error) {
		data, err := few.encode(quality)
		return tables + int(float64(len(data)-tables)*float64(len(c.grey.Pix))/float64(len(pixels))), err
	}
	quality, err := bestQuality(ctx, budget, length)
	if err != nil {
		return none, 0, err
	}
	whole, _ := length(quality) // The search has just coded these rows.
	own := newJPEGCoder(part, c.shift)
	data, err := own.encode(quality)
	if err != nil {
		return none, 0, err
	}
	decoded, err := own.decode(data)
	return decoded, whole, err
}

func (c jpegCoder) encode(quality float64) ([]byte, error) {
	var data bytes.Buffer
	err := jpeg.Encode(&data, c.grey, &jpeg.Options{Quality: int(math.Round(quality))})
	return data.Bytes(), err
}

func (c jpegCoder) decode(data []byte) (plane.Plane, error) {
	decoded, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return plane.Plane{}, err
	}
	grey := decoded.(*image.Gray) // It was written from one.
	p := plane.New(grey.Rect.Dx()-c.shift, grey.Rect.Dy()-c.shift)
	for y := range p.H {
		row := p.Row(y)
		for x, level := range grey.Pix[grey.PixOffset(c.shift, y+c.shift):][:p.W] {
			row[x] = float32(level) * (1.0 / pictures.GreyLevels)
		}
	}
	return p, nil
}

func (jpegCoder) settings() []float64 { return []float64{1, 5, 12, 25, 50, 75, 90, 96, 100} }
