package compress

import (
	"context"

	"peel/app/lesson"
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
	// sketch quickly gives a part of the image about as within would, and about the length of the whole.
	sketch(ctx context.Context, part plane.Plane, budget int) (decoded plane.Plane, length int, err error)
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

// sketch gives the part the share of the budget that it would get in the whole.
func (c waveletCoder) sketch(ctx context.Context, part plane.Plane, budget int) (plane.Plane, int, error) {
	encoder, err := wavelet.New(part)
	if err != nil {
		return plane.Plane{}, 0, err
	}
	code, err := encoder.Within(ctx, c.model, encoder.Spends(c.encoder.Guess(budget)))
	if err != nil {
		return plane.Plane{}, 0, err
	}
	decoded, err := c.decode(code.Bytes)
	return decoded, budget, err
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

func bytesAt(rate float64, pixels int) int { return int(rate * float64(pixels) / 8) }
