package slow

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
)

// Problem is the eigenproblem in symmetric form. With D = UᵀU, the slowest units
// are the top eigenvectors of K = U⁻ᵀ·C·U⁻¹, whose eigenvalues are 1/Δ.
type Problem struct {
	// inverse is U⁻¹.
	inverse matrix.Matrix
	k       matrix.Matrix
}

// NewProblem measures C and D on pairs of whitened frames, one pair to a row of each matrix.
func NewProblem(ctx context.Context, first, second matrix.Matrix) (Problem, error) {
	covariance, err := expandedCovariance(ctx, first)
	if err != nil {
		return Problem{}, err
	}
	change, err := pca.SecondMoment(ctx, first.Rows, terms(first.Cols), func(dst []float32, i int) {
		expandChange(dst, first.Row(i), second.Row(i))
	})
	if err != nil {
		return Problem{}, err
	}
	inverse, err := inverseFactor(ctx, change)
	if err != nil {
		return Problem{}, err
	}
	k := matrix.Product(inverse.T(), matrix.Product(covariance, inverse))
	return Problem{inverse: inverse, k: k}, nil
}

// expandedCovariance returns C.
func expandedCovariance(ctx context.Context, z matrix.Matrix) (matrix.Matrix, error) {
	size := terms(z.Cols)
	// A constant last term puts the mean in the last column.
	raw, err := pca.SecondMoment(ctx, z.Rows, size+1, func(dst []float32, i int) {
		expand(dst, z.Row(i))
		dst[size] = 1
	})
	if err != nil {
		return matrix.Matrix{}, err
	}
	covariance := matrix.New(size, size)
	for i := range size {
		for j := range size {
			means := raw.At(i, size) * raw.At(j, size)
			covariance.Set(i, j, float32(raw.At(i, j)-means))
		}
	}
	return covariance, nil
}

// expandChange writes expand(a) − expand(b).
func expandChange(dst, a, b []float32) {
	expand(dst, a)
	vector.Sub(dst[:len(b)], dst, b)
	dst = dst[len(b):]
	for i, v := range b {
		vector.AddScaled(dst[:len(b)-i], b[i:], -v)
		dst = dst[len(b)-i:]
	}
}

// inverseFactor returns U⁻¹, where D = UᵀU. It first adds a small ridge to D, against rounding.
func inverseFactor(ctx context.Context, d *mat.SymDense) (matrix.Matrix, error) {
	size := d.SymmetricDim()
	ridge := 1e-6 * mat.Trace(d) / float64(size)
	for i := range size {
		d.SetSym(i, i, d.At(i, i)+ridge)
	}
	var cholesky mat.Cholesky
	positive := cholesky.Factorize(d)
	if !positive {
		return matrix.Matrix{}, ErrDegenerate
	}
	if err := ctx.Err(); err != nil {
		return matrix.Matrix{}, err
	}
	var inverse mat.TriDense
	if err := inverse.InverseTri(cholesky.RawU()); err != nil {
		return matrix.Matrix{}, ErrDegenerate
	}
	return matrix.FromDense(&inverse), ctx.Err()
}

// DefaultSteps is the length of a run of Learn, unless its options give another.
const DefaultSteps = 20

// Options adjusts Learn. A field that is left zero takes its default.
type Options struct {
	// Steps is the number of iterations. The default is DefaultSteps.
	Steps int
	// Watch, unless nil, sees the units after each step, counted from 1.
	Watch func(step int, units Units)
}

// Learn returns the count slowest units, slowest first, by orthogonal iteration:
// it multiplies a block of random vectors by K, orthogonalises them, and repeats.
func (p Problem) Learn(ctx context.Context, rng *rand.Rand, count int, options Options) (Units, error) {
	steps := cmp.Or(options.Steps, DefaultSteps)
	// Spare vectors speed up the last of the wanted ones.
	rows := min(3*count, p.k.Rows)
	block := random.Matrix(rng, rows, p.k.Rows, 1)
	block = matrix.Product(block, p.k)

	var units Units
	for step := 1; step <= steps && ctx.Err() == nil; step++ {
		vectors, err := orthonormal(block, count)
		if err != nil {
			return Units{}, err
		}
		block = matrix.Product(vectors, p.k)
		units = p.units(vectors.RowRange(0, count), block)
		if options.Watch != nil {
			options.Watch(step, units)
		}
	}
	return units, ctx.Err()
}

// orthonormal returns at least count orthonormal rows that span those of block, the strongest first.
func orthonormal(block matrix.Matrix, count int) (matrix.Matrix, error) {
	gram := matrix.Product(block, block.T())
	variances, axes, err := pca.Eigen(pca.Symmetric(gram))
	components := pca.Components{Variances: variances, Axes: axes}
	if err != nil || components.Rank() < count {
		return matrix.Matrix{}, ErrDegenerate
	}
	white := components.Whitening(block.Rows)
	return matrix.Product(white.Filters, block), nil
}

// units turns estimates of K's eigenvectors into units of variance 1. stretched holds each vector times K.
func (p Problem) units(vectors, stretched matrix.Matrix) Units {
	units := Units{Weights: matrix.Product(vectors, p.inverse.T())}
	for i := range vectors.Rows {
		variance := vector.Dot(vectors.Row(i), stretched.Row(i))
		weights := units.Weights.Row(i)
		vector.Scale(weights, weights, float32(1/math.Sqrt(variance)))
		units.Deltas = append(units.Deltas, 1/variance)
	}
	return units
}
