// Package wavelet is an image codec that uses what is known of wavelet coefficients: that each band
// has heavy tails, and that a coefficient's size follows its neighbours' (Buccigrossi & Simoncelli 1999).
//
// It rounds the 9/7 wavelet transform with one step, and sends the whole numbers through an adaptive
// arithmetic coder. The bytes hold all that decoding needs. They are for use within one run: the
// model's last bits depend on the processor, so they are no file format.
package wavelet

import (
	"encoding/binary"
	"errors"
	"math"

	"peel/models/signal/plane"
)

// Model is what a coder knows of the coefficients.
type Model uint8

const (
	// Marginal learns one histogram for each band.
	Marginal Model = iota
	// Context predicts each coefficient's size and sign from those already sent.
	Context
)

// header starts the bytes.
type header struct {
	W     uint16
	H     uint16
	Step  float32
	Low   float32
	Model Model
	// FirstLevel is the mean of the sizes that were rounded to 1, in units of 1/firstLevelUnits step.
	FirstLevel uint8
}

const firstLevelUnits = 128

var headerBytes = binary.Size(header{})

// MostSide and MostPixels bound an image.
const (
	MostSide   = math.MaxUint16
	MostPixels = 1 << 27
)

var (
	errSize  = errors.New("the wavelet coder takes images of 1 to 65,535 pixels a side, and 2²⁷ in all")
	errBytes = errors.New("these are not the bytes of a wavelet coder")
)

func fits(w, h int) bool { return min(w, h) > 0 && max(w, h) <= MostSide && w*h <= MostPixels }

// Encoder holds an image's transform, ready for any step. It is safe for concurrent use.
type Encoder struct {
	w      int
	h      int
	bands  Bands
	census census
}

// New transforms an image.
func New(p plane.Plane) (*Encoder, error) {
	if !fits(p.W, p.H) {
		return nil, errSize
	}
	bands := Analyse(p)
	return &Encoder{w: p.W, h: p.H, bands: bands, census: newCensus(bands)}, nil
}

// Code is an encoded image, and the step that was used.
type Code struct {
	Bytes []byte
	Step  float64
}

// Encode rounds the coefficients with a step, and codes them.
func (e *Encoder) Encode(model Model, step float64) Code {
	step = max(step, e.census.finestStep())
	head := header{W: uint16(e.w), H: uint16(e.h), Step: float32(step), Low: e.bands.Low, Model: model}
	p := pass{stream: newWriter(make([]byte, headerBytes)), model: model, step: head.Step}
	p.run(e.bands)
	bytes := p.finish()
	head.FirstLevel = uint8(min(firstLevelUnits*p.firstSum/float64(max(p.firstCount, 1))+0.5, math.MaxUint8))
	_, _ = binary.Encode(bytes, binary.LittleEndian, head) // Its room was made above.
	return Code{Bytes: bytes, Step: step}
}

// Decode rebuilds an image from its bytes alone.
func Decode(bytes []byte) (plane.Plane, error) {
	bands, _, err := read(bytes, false)
	if err != nil {
		return plane.Plane{}, err
	}
	return bands.Image(), nil
}

// Explain decodes the bytes, and tells what each coefficient cost.
func Explain(bytes []byte) (Explanation, error) {
	_, explanation, err := read(bytes, true)
	return explanation, err
}

func read(bytes []byte, explain bool) (Bands, Explanation, error) {
	var head header
	length, err := binary.Decode(bytes, binary.LittleEndian, &head)
	w, h := int(head.W), int(head.H)
	if err != nil || !fits(w, h) || head.Model > Context {
		return Bands{}, Explanation{}, errBytes
	}
	p := pass{
		stream:     newReader(bytes[length:]),
		model:      head.Model,
		step:       head.Step,
		firstLevel: float32(head.FirstLevel) / firstLevelUnits,
	}
	if explain {
		p.explanation = newExplanation(w, h, p.position())
	}
	bands := newBands(w, h)
	bands.Low = head.Low
	p.run(bands)
	return bands, p.explanation, nil
}
