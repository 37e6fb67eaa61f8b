package compress

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"math"
	"sort"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/uses/wavelet"
)

// layer is a coder that writes real bytes. Each knows more about images than the last.
type layer int

const (
	byJPEG layer = iota
	byMarginals
	byContext
	layerCount
)

// layerNames gives each layer's name in values and figure IDs, and its title.
var layerNames = [layerCount]lesson.Label{
	byJPEG:      {Name: "jpeg", Text: "JPEG"},
	byMarginals: {Name: "wavelet", Text: "Wavelets"},
	byContext:   {Name: "context", Text: "With context"},
}

// coder writes one image, and reads it back. Its setting is a step or a quality.
type coder interface {
	// within returns the best bytes that fit a budget, or the fewest if none do.
	within(ctx context.Context, budget int) ([]byte, error)
	encode(setting float64) ([]byte, error)
	decode(data []byte) (plane.Plane, error)
	// settings span the lesson's rates, from the lowest up.
	settings() []float64
}

// newCoders prepares every layer for an image. JPEG's blocks start shift pixels outside it.
func newCoders(p plane.Plane, shift int) (coders [layerCount]coder, err error) {
	encoder, err := wavelet.New(p)
	return [layerCount]coder{
		byJPEG:      newJPEGCoder(p, shift),
		byMarginals: waveletCoder{encoder, wavelet.Marginal, len(p.Pix)},
		byContext:   waveletCoder{encoder, wavelet.Context, len(p.Pix)},
	}, err
}

type waveletCoder struct {
	encoder *wavelet.Encoder
	model   wavelet.Model
	pixels  int
}

func (c waveletCoder) within(ctx context.Context, budget int) ([]byte, error) {
	code, err := c.encoder.Within(ctx, c.model, budget)
	return code.Bytes, err
}

func (c waveletCoder) encode(step float64) ([]byte, error) {
	return c.encoder.Encode(c.model, step).Bytes, nil
}

func (waveletCoder) decode(data []byte) (plane.Plane, error) {
	p, err := wavelet.Decode(data)
	vector.Clamp(p.Pix, p.Pix, 0, 1)
	return p, err
}

func (c waveletCoder) settings() (steps []float64) {
	for _, rate := range []float64{0.04, 0.12, 0.3, 0.6, 1.2, 2.4, 5} {
		steps = append(steps, c.encoder.Guess(bytesAt(rate, c.pixels)))
	}
	return steps
}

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
	const bestQuality = 100
	// A failure ends the search, and recurs below.
	quality := sort.Search(bestQuality, func(below int) bool {
		data, err := c.encode(float64(below + 1))
		return err != nil || ctx.Err() != nil || len(data) > budget
	})
	return c.encode(float64(max(quality, 1)))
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

func bytesAt(rate float64, pixels int) int { return int(rate * float64(pixels) / 8) }
