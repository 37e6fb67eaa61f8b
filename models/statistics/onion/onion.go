// Package onion peels the regularities off an 8-bit image, one at a time, and
// counts the bits that each one saves.
//
// Every step is a lossless code. It gives each pixel a probability using only
// the pixels before it in raster order, so a decoder can do the same, and an
// arithmetic coder would spend −log₂ P bits on it (Shannon 1948). The cost of
// sending the code's few fitted numbers is not counted.
package onion

import (
	"cmp"
	"context"
	"math"
	"slices"

	"peel/models/normalization/divnorm"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// Step is a code, named for the last regularity that it knows.
type Step int

// The steps.
const (
	Raw           Step = iota // all levels are equally likely
	Histogram                 // some levels are more common
	Correlation               // neighbours predict the pixel, with a Gaussian error
	Sparsity                  // the error has heavy tails
	Normalization             // the neighbours' errors predict its size
	Steps                     // how many there are
)

// Levels is the number of values that a pixel can take.
const Levels = 256

// Code holds all that is fitted to an image.
type Code struct {
	// levels holds the probability of each level, for the first two steps.
	levels    [Correlation][]float64
	predictor predictor
	variance  divnorm.Model
	// errors holds the density of what each later step sends.
	errors [Steps]density
}

// Message is an image as a Code sees it.
type Message struct {
	code *Code
	kept mask.Mask
	// Grey holds whole levels from 0 to 255.
	Grey plane.Plane
	// Residual is each pixel less its prediction.
	Residual plane.Plane
	// Deviation is the predicted size of each residual.
	Deviation plane.Plane
}

// Quantize rounds an image whose values run from 0 to 1 to whole levels.
func Quantize(p plane.Plane) plane.Plane {
	grey := plane.New(p.W, p.H)
	vector.Affine(grey.Pix, p.Pix, Levels-1, 0.5)
	vector.Clamp(grey.Pix, grey.Pix, 0, Levels-1)
	for i, v := range grey.Pix {
		grey.Pix[i] = float32(int32(v))
	}
	return grey
}

// Options sets what is fitted, and how long the fits search. A field left at zero takes its default.
type Options struct {
	// VarianceSteps is the number of updates to the prediction of an error's size. The default is 30.
	VarianceSteps int
	// TailSteps is the number of golden sections that find how heavy the tails are. The default is 8.
	TailSteps int
	// ScaleSteps is the number that find the scale, for each of those. The default is 13.
	ScaleSteps int
	// Thinning divides the number of pixels that each fit samples. The default is 1.
	Thinning int
	// Kept says which pixels the code is fitted to and costed on. The default is all.
	Kept mask.Mask
}

// Peel fits all the steps to an image of whole levels.
func (o Options) Peel(ctx context.Context, grey plane.Plane) (*Message, error) {
	o.VarianceSteps = cmp.Or(o.VarianceSteps, 30)
	o.TailSteps = cmp.Or(o.TailSteps, 8)
	o.ScaleSteps = cmp.Or(o.ScaleSteps, 13)
	o.Thinning = cmp.Or(o.Thinning, 1)

	c := new(Code)
	m := &Message{code: c, kept: o.Kept, Grey: grey}
	c.levels[Raw] = slices.Repeat([]float64{1.0 / Levels}, Levels)
	c.levels[Histogram] = stats.NewHistogram(o.Kept.Select(grey), -0.5, Levels-0.5, Levels).Density()

	var err error
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	pixels := newPast(grey, midGrey)
	c.predictor, err = fitPredictor(pixels, o)
	if err != nil {
		return nil, err
	}
	m.Residual = c.predictor.residuals(pixels)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}

	squares := squaredPast(m.Residual)
	c.variance, err = fitVariance(ctx, squares, o)
	if err != nil {
		return nil, err
	}
	m.Deviation = deviations(c.variance, squares)

	m.fitErrors(ctx, o)
	return m, ctx.Err()
}

// fitErrors fits the densities of what the last three steps send.
func (m *Message) fitErrors(ctx context.Context, o Options) {
	const enough = 1 << 13
	deviation := max(stats.RMS(m.kept.Select(m.Residual)), leastDeviation)
	m.code.errors[Correlation] = gaussian(deviation)

	var residuals []float32
	var sizes [Steps][]float32
	for _, i := range spreadOver(m.kept, m.Grey.W, m.Grey.H, enough/o.Thinning) {
		residuals = append(residuals, m.Residual.Pix[i])
		sizes[Sparsity] = append(sizes[Sparsity], 1)
		sizes[Normalization] = append(sizes[Normalization], m.Deviation.Pix[i])
	}
	parallel.Each(2, func(i int) {
		step := Sparsity + Step(i)
		m.code.errors[step] = fitStudent(ctx, residuals, sizes[step], o)
	})
}

// Code returns the code that the message is in.
func (m *Message) Code() *Code { return m.code }

// Sent returns what a step sends: the pixels, their residuals, or the residuals
// over their predicted deviations. It may share the message's pixels.
func (m *Message) Sent(step Step) plane.Plane {
	switch step {
	case Raw, Histogram:
		return m.Grey
	case Correlation, Sparsity:
		return m.Residual
	}
	normalized := plane.New(m.Grey.W, m.Grey.H)
	vector.Div(normalized.Pix, m.Residual.Pix, m.Deviation.Pix)
	return normalized
}

// Density returns the probability density that a step assumes for what it sends.
func (c *Code) Density(step Step, sent float64) float64 {
	if step < Correlation {
		level := int(math.Round(sent))
		level = min(max(level, 0), Levels-1)
		return c.levels[step][level]
	}
	d := c.errors[step]
	// The density is the mass of a narrow bin over its width.
	width := d.scale / 100
	centre := []float32{float32(sent) / width}
	size := []float32{1 / width}
	mass := []float32{0}
	d.masses(mass, centre, size)
	return float64(mass[0] / width)
}

// Decode rebuilds an image from what the Normalization step sends. It goes pixel
// by pixel, predicting each from those that it has already rebuilt.
func (c *Code) Decode(ctx context.Context, normalized plane.Plane) (plane.Plane, error) {
	w, h := normalized.W, normalized.H
	grey := plane.New(w, h)
	squares := plane.New(w, h)
	for y := 0; y < h && ctx.Err() == nil; y++ {
		for x := range w {
			mean, variance := c.predict(grey, squares, x, y)
			residual := float64(normalized.At(x, y)) * math.Sqrt(variance)
			level := math.Round(mean + residual)
			grey.Set(x, y, float32(level))
			squares.Set(x, y, float32((level-mean)*(level-mean)))
		}
	}
	return grey, ctx.Err()
}

// predict returns what the earlier pixels, and their squared residuals, say of pixel (x, y).
func (c *Code) predict(grey, squares plane.Plane, x, y int) (mean, variance float64) {
	mean = float64(c.predictor.constant)
	variance = c.variance.Constant
	for k, n := range neighbours {
		pixel := float32(midGrey)
		square := float32(firstSquare)
		i := standIn(x+n.X, y+n.Y, grey.W)
		if i >= 0 {
			pixel = grey.Pix[i]
			square = squares.Pix[i]
		}
		mean += float64(c.predictor.weights[k] * pixel)
		variance += c.variance.Weights[k] * float64(square)
	}
	return mean, variance
}
