package codec

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// Coder holds an image's coefficients in one basis.
type Coder struct {
	// Basis has one orthonormal function per row.
	Basis matrix.Matrix
	// Curve runs from a step that rounds everything to zero to the finest step.
	Curve []Cost

	// coefficients has one row for each function and one column for each block.
	coefficients matrix.Matrix
	largest      [Size]float32
	layout       layout
}

// Cost is what a step spends and what it loses.
type Cost struct {
	Step float64
	// Bits is the entropy of each rounded coefficient.
	Bits [Size]float64
	// Error is the mean squared error, which an orthonormal basis makes the same
	// for coefficients and for pixels.
	Error float64
}

// Rate returns the bits per pixel.
func (c Cost) Rate() float64 { return floats.Sum(c.Bits[:]) / Size }

// New transforms the blocks and measures their rate–distortion curve.
func New(ctx context.Context, blocks Blocks, basis matrix.Matrix) (*Coder, error) {
	c := transform(blocks, basis)
	c.Curve = c.curve(ctx)
	return c, ctx.Err()
}

// SketchBlocks is the most blocks that a sketch measures its curve on.
const SketchBlocks = 1024

// Sketch is a quick New, whose curve is that of evenly spaced blocks. Cost and Decode still use them all.
func Sketch(ctx context.Context, blocks Blocks, basis matrix.Matrix) (*Coder, error) {
	few := Blocks{Matrix: matrix.New(min(blocks.Rows, SketchBlocks), Size)}
	for i := range few.Rows {
		copy(few.Row(i), blocks.Row(i*blocks.Rows/few.Rows))
	}
	c := transform(blocks, basis)
	c.Curve = transform(few, basis).curve(ctx)
	return c, ctx.Err()
}

// transform returns a coder that has no curve yet.
func transform(blocks Blocks, basis matrix.Matrix) *Coder {
	c := &Coder{
		Basis:        basis,
		coefficients: matrix.Product(basis, blocks.T()),
		layout:       blocks.layout,
	}
	parallel.Each(Size, func(k int) { c.largest[k] = vector.MaxAbs(c.coefficients.Row(k)) })
	return c
}

func (c *Coder) curve(ctx context.Context) (curve []Cost) {
	// The curve ends beyond 8 bits, or at a step finer than a 12-bit image has.
	const (
		highestRate = 8
		finestStep  = 1.0 / 4096
	)

	// A step of over twice the largest coefficient rounds them all to zero.
	largest := float64(slices.Max(c.largest[:]))
	step := max(2.001*largest, finestStep)
	for ctx.Err() == nil {
		cost := c.Cost(step)
		curve = append(curve, cost)
		rate := cost.Rate()
		if rate > highestRate || step < finestStep {
			break
		}
		// The curve bends only at low rates, where few levels are in use.
		if rate > 0.05 && rate < 2 {
			step /= 1.2
		} else {
			step /= 1.7
		}
	}
	return curve
}

// round sets dst to the whole numbers nearest x/step.
func round(dst, x []float32, step float64) {
	// A float32 this large has no fractional digits, so adding it rounds.
	const whole = 3 << 22
	vector.Affine(dst, x, float32(1/step), whole)
	vector.Affine(dst, dst, 1, -whole)
}

// entropy returns that of whole numbers from −reach to reach. Most are equal, so neighbours
// are counted in separate lanes, where one count need not wait for the last.
func entropy(levels []float32, reach int) float64 {
	const lanes = 4
	tallies := make([][lanes]int32, 2*reach+1)
	for i, level := range levels {
		bin := uint(int(level) + reach)
		if bin < uint(len(tallies)) {
			tallies[bin][uint(i)%lanes]++
		}
	}
	counts := make([]float64, len(tallies))
	for bin, tally := range tallies {
		counts[bin] = float64(tally[0] + tally[1] + tally[2] + tally[3])
	}
	return stats.Entropy(counts)
}

// Cost quantises the coefficients with a step.
func (c *Coder) Cost(step float64) Cost {
	cost := Cost{Step: step}
	var squares [Size]float64
	parallel.Ranges(Size, Side, func(lo, hi int) {
		levels := make([]float32, c.coefficients.Cols)
		for k := lo; k < hi; k++ {
			row := c.coefficients.Row(k)
			round(levels, row, step)
			largest := float64(c.largest[k])
			if largest >= step/2 {
				cost.Bits[k] = entropy(levels, int(math.Ceil(largest/step)))
			}
			vector.Scale(levels, levels, float32(step))
			squares[k] = stats.MeanSquaredError(levels, row)
		}
	})
	cost.Error = floats.Sum(squares[:]) / Size
	return cost
}

// AtRate returns the cost of the step that spends closest to rate bits per
// pixel, from up to tries interpolations. An image with few grey levels may
// have no step that comes close.
func (c *Coder) AtRate(rate float64, tries int) Cost {
	const closeEnough = 0.002
	above := slices.IndexFunc(c.Curve, func(cost Cost) bool { return cost.Rate() > rate })
	if above < 1 {
		return c.Curve[len(c.Curve)-1]
	}
	miss := func(cost Cost) float64 { return math.Abs(cost.Rate() - rate) }
	coarse, fine := c.Curve[above-1], c.Curve[above]
	for range tries {
		if min(miss(coarse), miss(fine)) <= closeEnough*rate {
			break
		}
		// Rate is nearly linear in the logarithm of the step.
		part := miss(coarse) / (miss(coarse) + miss(fine))
		step := coarse.Step * math.Pow(fine.Step/coarse.Step, part)
		between := c.Cost(step)
		if between.Rate() > rate {
			fine = between
		} else {
			coarse = between
		}
	}
	if miss(fine) < miss(coarse) {
		return fine
	}
	return coarse
}

// Decode returns the image rebuilt from coefficients quantised with a step.
func (c *Coder) Decode(step float64) plane.Plane {
	blocks := Blocks{Matrix: matrix.New(c.coefficients.Cols, Size), layout: c.layout}
	parallel.Ranges(blocks.Rows, 512, func(lo, hi int) {
		levels := matrix.New(Size, hi-lo)
		for k := range Size {
			round(levels.Row(k), c.coefficients.Row(k)[lo:hi], step)
		}
		matrix.Gemm(blocks.RowRange(lo, hi), float32(step), levels.T(), c.Basis, 0)
	})
	return blocks.Image()
}

// RateFor returns the rate at which the curve first comes down to a mean
// squared error, or its last rate if it never does.
func (c *Coder) RateFor(meanSquaredError float64) float64 {
	i := slices.IndexFunc(c.Curve, func(cost Cost) bool { return cost.Error <= meanSquaredError })
	switch i {
	case -1:
		return c.Curve[len(c.Curve)-1].Rate()
	case 0:
		return 0
	}
	coarse, fine := c.Curve[i-1], c.Curve[i]
	// Rate is nearly linear in decibels.
	wanted := stats.PSNR(meanSquaredError) - stats.PSNR(coarse.Error)
	span := stats.PSNR(fine.Error) - stats.PSNR(coarse.Error)
	part := wanted / max(span, math.SmallestNonzeroFloat64)
	return coarse.Rate() + part*(fine.Rate()-coarse.Rate())
}
