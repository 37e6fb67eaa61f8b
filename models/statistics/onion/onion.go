// Package onion peels the regularities off an 8-bit image, one at a time, and
// counts the bits that each one saves.
//
// Every step is a lossless code. It gives each pixel a probability using only
// the pixels before it in raster order, so a decoder can do the same, and an
// arithmetic coder would spend −log₂ P bits on it (Shannon 1948). The cost of
// sending the code's few fitted numbers is not counted.
package onion

import (
	"context"
	"math"

	"peel/models/normalization/divnorm"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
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

// Peel fits all the steps to an image of whole levels.
func Peel(ctx context.Context, grey plane.Plane) (*Message, error) {
	c := new(Code)
	c.levels[Raw] = make([]float64, Levels)
	for level := range Levels {
		c.levels[Raw][level] = 1.0 / Levels
	}
	c.levels[Histogram] = stats.NewHistogram(grey.Pix, -0.5, Levels-0.5, Levels).Density()

	m, pixels := &Message{code: c, Grey: grey}, newPast(grey, midGrey)
	var err error
	if c.predictor, err = fitPredictor(pixels); err != nil {
		return nil, err
	}
	m.Residual = c.predictor.residuals(pixels)
	squares := squaredPast(m.Residual)
	if c.variance, err = fitVariance(ctx, squares); err != nil {
		return nil, err
	}
	m.Deviation = deviations(c.variance, squares)

	const enough = 1 << 13
	var residuals, ones, sizes []float32
	for _, i := range spread(len(grey.Pix), enough) {
		residuals, ones, sizes = append(residuals, m.Residual.Pix[i]), append(ones, 1), append(sizes, m.Deviation.Pix[i])
	}
	c.errors[Correlation] = gaussian(max(stats.RMS(m.Residual.Pix), leastDeviation))
	parallel.Each(2, func(i int) {
		c.errors[Sparsity+Step(i)] = fitStudent(ctx, residuals, [][]float32{ones, sizes}[i])
	})
	return m, ctx.Err()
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
		return c.levels[step][min(max(int(math.Round(sent)), 0), Levels-1)]
	}
	d := c.errors[step]
	width, mass := d.scale/100, []float32{0}
	d.masses(mass, []float32{float32(sent) / width}, []float32{1 / width})
	return float64(mass[0] / width)
}

// Decode rebuilds an image from what the Normalization step sends. It goes pixel
// by pixel, predicting each from those that it has already rebuilt.
func (c *Code) Decode(ctx context.Context, normalized plane.Plane) (plane.Plane, error) {
	w, h := normalized.W, normalized.H
	grey, squares := plane.New(w, h), plane.New(w, h)
	for y := 0; y < h && ctx.Err() == nil; y++ {
		for x := range w {
			mean, variance := float64(c.predictor.constant), c.variance.Constant
			for k, n := range neighbours {
				pixel, square := float32(midGrey), float32(firstSquare)
				i := standIn(x+n.X, y+n.Y, w)
				if i >= 0 {
					pixel, square = grey.Pix[i], squares.Pix[i]
				}
				mean += float64(c.predictor.weights[k] * pixel)
				variance += c.variance.Weights[k] * float64(square)
			}
			level := math.Round(mean + float64(normalized.At(x, y))*math.Sqrt(variance))
			grey.Set(x, y, float32(level))
			squares.Set(x, y, float32((level-mean)*(level-mean)))
		}
	}
	return grey, ctx.Err()
}
