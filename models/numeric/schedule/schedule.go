// Package schedule holds what the mini-batch learners share: the order of
// their batches and the decay of their rates.
package schedule

import (
	"math"

	"peel/models/numeric/matrix"
)

// Decay multiplies the learning rate at a step. It is 1 for the first third of
// the run, then falls exponentially to 0.03.
func Decay(step, steps int) float32 {
	const final = 0.03
	thirds := 3 * float64(step) / float64(steps)
	fallen := (thirds - 1) / 2 // from 0, a third of the way through, to 1 at the end
	return float32(min(1, math.Pow(final, fallen)))
}

// Batches deals out the rows of Data in order, again and again.
type Batches struct {
	Data matrix.Matrix
	next int
}

// Next returns the next size rows, or all of them if there are fewer.
func (b *Batches) Next(size int) matrix.Matrix {
	if b.next == b.Data.Rows {
		b.next = 0
	}
	end := min(b.next+size, b.Data.Rows)
	b.next = end
	return b.Data.RowRange(max(end-size, 0), end)
}
