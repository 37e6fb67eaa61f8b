package onion

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"peel/models/normalization/divnorm"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// reach is how far the neighbours lie from a pixel, along either axis.
const reach = 2

// neighbours are the offsets of the pixels within reach that come earlier.
var neighbours = [...]image.Point{
	{-2, -2}, {-1, -2}, {0, -2}, {1, -2}, {2, -2},
	{-2, -1}, {-1, -1}, {0, -1}, {1, -1}, {2, -1},
	{-2, 0}, {-1, 0},
}

// What is assumed of a pixel and of its squared residual, before any is known.
const (
	midGrey     = Levels / 2
	firstSquare = Levels * Levels / 12
)

// leastDeviation, in levels, keeps a perfect prediction from having no width.
const leastDeviation = 0.1

// standIn returns the index of pixel (x, y) in an image w wide. For a neighbour
// outside the image it returns a nearby pixel that comes before every pixel with
// that neighbour, or a negative number if there is none. Mirroring would let
// the code see the future.
func standIn(x, y, w int) int {
	switch {
	case y < 0:
		return x - reach - 1
	case x < 0:
		return (y - 1) * w
	}
	return y*w + min(x, w-1)
}

// past is an image with margins of stand-ins, so that every pixel has all its neighbours.
type past struct {
	w      int
	h      int
	padded plane.Plane
}

func newPast(p plane.Plane, first float32) past {
	padded := plane.New(p.W+2*reach, p.H+reach)
	for y := -reach; y < p.H; y++ {
		row := padded.Row(y + reach)
		for x := -reach; x < p.W+reach; x++ {
			if x == 0 && y >= 0 {
				x += copy(row[reach:], p.Row(y))
			}
			row[x+reach] = first
			i := standIn(x, y, p.W)
			if i >= 0 {
				row[x+reach] = p.Pix[i]
			}
		}
	}
	return past{p.W, p.H, padded}
}

func squaredPast(residual plane.Plane) past {
	squares := plane.New(residual.W, residual.H)
	vector.MulElem(squares.Pix, residual.Pix, residual.Pix)
	return newPast(squares, firstSquare)
}

// row returns, for each pixel of row y, the pixel at an offset from it.
func (p past) row(y int, offset image.Point) []float32 {
	row := p.padded.Row(y + reach + offset.Y)
	return row[reach+offset.X:][:p.w]
}

// weigh sets dst to constant + Σ weight·neighbour for each pixel of row y.
func weigh[T float32 | float64](dst []float32, p past, y int, weights []T, constant T) {
	vector.Affine(dst, p.row(y, neighbours[0]), float32(weights[0]), float32(constant))
	for k := 1; k < len(neighbours); k++ {
		vector.AddScaled(dst, p.row(y, neighbours[k]), float32(weights[k]))
	}
}

// sample returns about count kept pixels, and a matrix with a row for each of their neighbours.
func (p past) sample(kept mask.Mask, count int) (pixels []float32, around matrix.Matrix) {
	indices := spreadOver(kept, p.w, p.h, count)
	for column, i := range indices {
		indices[column] = (i/p.w+reach)*p.padded.W + i%p.w + reach
	}
	gather := func(dst []float32, offset image.Point) {
		shift := offset.Y*p.padded.W + offset.X
		for column, i := range indices {
			dst[column] = p.padded.Pix[i+shift]
		}
	}
	pixels = make([]float32, len(indices))
	gather(pixels, image.Point{})
	around = matrix.New(len(neighbours), len(indices))
	parallel.Each(len(neighbours), func(k int) { gather(around.Row(k), neighbours[k]) })
	return pixels, around
}

// spread returns up to count rising indices below n. Jitter by the golden ratio
// keeps them out of step with any pattern in the image.
func spread(n, count int) []int {
	indices := make([]int, min(n, count))
	for i := range indices {
		_, jitter := math.Modf(float64(i) * math.Phi)
		indices[i] = int((float64(i) + jitter) * float64(n) / float64(len(indices)))
	}
	return indices
}

// spreadOver is spread, over the kept pixels of a w×h image.
func spreadOver(kept mask.Mask, w, h, count int) []int {
	indices := spread(w*h, int(float64(count)/kept.Share()))
	return slices.DeleteFunc(indices, func(i int) bool { return !kept.Keeps(i%w, i/w) })
}

// predictor predicts a pixel as constant + Σ weight·neighbour.
type predictor struct {
	weights  []float32
	constant float32
}

// fitPredictor solves the normal equations of least squares.
func fitPredictor(p past, o Options) (predictor, error) {
	// The ridge, in levels², settles the weights of neighbours that are always equal.
	const (
		enough = 1 << 16
		ridge  = 0.01
	)
	pixels, around := p.sample(o.Kept, enough/o.Thinning)
	n := float64(len(pixels))
	mean := stats.Mean(pixels)
	means := make([]float64, around.Rows)
	covariance := mat.NewSymDense(around.Rows, nil)
	cross := mat.NewVecDense(around.Rows, nil)
	for k := range means {
		row := around.Row(k)
		means[k] = stats.Mean(row)
		vector.Affine(row, row, 1, float32(-means[k]))
		cross.SetVec(k, vector.Dot(row, pixels)/n)
		for other := range k {
			covariance.SetSym(k, other, vector.Dot(row, around.Row(other))/n)
		}
		covariance.SetSym(k, k, vector.Dot(row, row)/n+ridge)
	}
	var weights mat.VecDense
	if err := weights.SolveVec(covariance, cross); err != nil {
		return predictor{}, fmt.Errorf("its pixels cannot be predicted from their neighbours: %w", err)
	}
	predictedMean := mat.Dot(&weights, mat.NewVecDense(len(means), means))
	fit := predictor{constant: float32(mean - predictedMean)}
	for k := range means {
		fit.weights = append(fit.weights, float32(weights.AtVec(k)))
	}
	return fit, nil
}

// byRows returns the w×h plane whose rows fill writes, using every core.
func byRows(w, h int, fill func(row []float32, y int)) plane.Plane {
	p := plane.New(w, h)
	parallel.Ranges(h, 32, func(lo, hi int) {
		for y := lo; y < hi; y++ {
			fill(p.Row(y), y)
		}
	})
	return p
}

func (f predictor) residuals(p past) plane.Plane {
	return byRows(p.w, p.h, func(row []float32, y int) {
		weigh(row, p, y, f.weights, f.constant)
		vector.Sub(row, p.row(y, image.Point{}), row)
	})
}

// fitVariance predicts each squared residual from its neighbours'.
func fitVariance(ctx context.Context, squares past, o Options) (divnorm.Model, error) {
	const enough = 1 << 15
	var samples divnorm.Samples
	samples.Squares, samples.Features = squares.sample(o.Kept, enough/o.Thinning)
	vector.Affine(samples.Squares, samples.Squares, 1, leastDeviation*leastDeviation)
	// The updates are slow to reach either extreme, so they start from the better
	// one: a variance that is all local, as in a photo, or all constant, as in noise.
	start := divnorm.Uniform(len(neighbours), 1.0/float64(len(neighbours)), 0.1)
	constant := divnorm.Uniform(len(neighbours), 0.001, stats.Mean(samples.Squares))
	localCost, _ := samples.Cost(start)
	cost, _ := samples.Cost(constant)
	if cost < localCost {
		start = constant
	}
	return samples.Fit(ctx, start, o.VarianceSteps)
}

func deviations(variance divnorm.Model, squares past) plane.Plane {
	return byRows(squares.w, squares.h, func(row []float32, y int) {
		weigh(row, squares, y, variance.Weights, variance.Constant)
		vector.Sqrt(row, row)
	})
}
