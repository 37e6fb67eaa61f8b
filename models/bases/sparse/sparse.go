// Package sparse is Olshausen and Field's (1996) sparse coding. It explains each
// patch x as a sum of atoms B weighted by coefficients c, and minimises
//
//	E = |x − B·c|² + λ·Σ|c|ᵖ
//
// quickly over c, for each patch, and slowly over B. Patches, atoms and the
// coefficients of one patch are all rows of matrices.
package sparse

import (
	"cmp"
	"context"

	"peel/models/numeric/matrix"
	"peel/models/numeric/schedule"
	"peel/models/numeric/vector"
)

// Code is a set of patches written in atoms: x = Coefficients·atoms + Residual.
type Code struct {
	Coefficients matrix.Matrix
	Residual     matrix.Matrix
}

// NewCode returns a code of zeros.
func NewCode(patches, atoms, pixels int) Code {
	return Code{
		Coefficients: matrix.New(patches, atoms),
		Residual:     matrix.New(patches, pixels),
	}
}

// RowRange views the code of patches lo to hi−1.
func (c Code) RowRange(lo, hi int) Code {
	return Code{
		Coefficients: c.Coefficients.RowRange(lo, hi),
		Residual:     c.Residual.RowRange(lo, hi),
	}
}

// SquaredError returns the mean of |x − B·c|² over patches.
func (c Code) SquaredError() float64 {
	return vector.Dot(c.Residual.Data, c.Residual.Data) / float64(c.Residual.Rows)
}

// Energy returns the mean of E over patches.
func (c Code) Energy(penalty Penalty) float64 {
	meanCost := penalty.Cost(c.Coefficients.Data) / float64(c.Coefficients.Rows)
	return c.SquaredError() + meanCost
}

// Active returns the mean number of coefficients in a patch that are not zero.
func (c Code) Active() float64 {
	var count int
	for _, v := range c.Coefficients.Data {
		if v != 0 {
			count++
		}
	}
	return float64(count) / float64(c.Coefficients.Rows)
}

// Encode finds the coefficients of each patch, to convergence.
func Encode(ctx context.Context, x, atoms matrix.Matrix, penalty Penalty) (Code, error) {
	const iterations = 80
	coder := newCoder(NewDictionary(atoms), penalty, x.Rows)
	code := coder.encode(ctx, x, iterations)
	return code, ctx.Err()
}

// DefaultSteps is the length of a run of Learn, unless its options give another.
const DefaultSteps = 150

// Options adjusts Learn. A field that is left zero takes its default.
type Options struct {
	// Steps is the number of updates of the atoms. The default is DefaultSteps.
	Steps int
	// Rate is the learning rate, before schedule.Decay lowers it. The default is 0.75/λ and
	// at most 1, because the residuals that move the atoms grow with λ.
	Rate float64
	// BatchSize is the number of patches in one step. The default is 500.
	BatchSize int
	// Iterations is the number of FISTA steps that find a batch's code. The default is 8,
	// or down to 6 where the code settles sooner.
	Iterations int
	// Watch, unless nil, sees the atoms after each step, counted from 1, with the
	// code that they were updated from. It must clone what it keeps.
	Watch func(step int, atoms matrix.Matrix, code Code)
}

// Learn returns the atoms learned from patches x, which must be in random order.
func Learn(ctx context.Context, x, start matrix.Matrix, penalty Penalty, options Options) (matrix.Matrix, error) {
	steps := cmp.Or(options.Steps, DefaultSteps)
	rate := float32(cmp.Or(options.Rate, min(0.75/penalty.Lambda, 1)))
	batchSize := cmp.Or(options.BatchSize, 500)

	dictionary := NewDictionary(start)
	batches := schedule.Batches{Data: x}
	coder := newCoder(dictionary, penalty, min(batchSize, x.Rows))
	for step := 0; step < steps && ctx.Err() == nil; step++ {
		iterations := cmp.Or(options.Iterations, coder.roughIterations())
		code := coder.encode(ctx, batches.Next(batchSize), iterations)
		dictionary.Update(code, rate*schedule.Decay(step, steps))
		if options.Watch != nil {
			options.Watch(step+1, dictionary.Atoms, code)
		}
	}
	return dictionary.Atoms, ctx.Err()
}
