// Package sparse is Olshausen and Field's (1996) sparse coding. It explains each
// patch x as a sum of atoms B weighted by coefficients c, and minimises
//
//	E = |x − B·c|² + λ·Σ|c|ᵖ
//
// quickly over c, for each patch, and slowly over B. Patches, atoms and the
// coefficients of one patch are all rows of matrices.
package sparse

import (
	"context"

	"peel/models/numeric/matrix"
	"peel/models/numeric/schedule"
	"peel/models/numeric/vector"
)

// Steps is the length of a run of Learn.
const Steps = 150

// Code is a set of patches written in atoms: x = Coefficients·atoms + Residual.
type Code struct{ Coefficients, Residual matrix.Matrix }

// SquaredError returns the mean of |x − B·c|² over patches.
func (c Code) SquaredError() float64 {
	return vector.Dot(c.Residual.Data, c.Residual.Data) / float64(c.Residual.Rows)
}

// Energy returns the mean of E over patches.
func (c Code) Energy(penalty Penalty) float64 {
	return c.SquaredError() + penalty.Cost(c.Coefficients.Data)/float64(c.Coefficients.Rows)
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
	return newCoder(NewDictionary(atoms), penalty, x.Rows).encode(ctx, x, iterations), ctx.Err()
}

// Learn returns the atoms learned from patches x, which must be in random
// order. watch, unless nil, sees the atoms after each step, counted from 1, with
// the code that they were updated from. It must clone what it keeps.
func Learn(
	ctx context.Context,
	x, start matrix.Matrix,
	penalty Penalty,
	watch func(step int, atoms matrix.Matrix, code Code),
) (matrix.Matrix, error) {
	const batchSize, iterations = 500, 8
	dictionary, batches := NewDictionary(start), schedule.Batches{Data: x}
	coder := newCoder(dictionary, penalty, min(batchSize, x.Rows))
	for step := 0; step < Steps && ctx.Err() == nil; step++ {
		code := coder.encode(ctx, batches.Next(batchSize), iterations)
		dictionary.Update(code, schedule.Decay(step, Steps))
		if watch != nil {
			watch(step+1, dictionary.Atoms, code)
		}
	}
	return dictionary.Atoms, ctx.Err()
}
