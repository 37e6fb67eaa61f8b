package ica

import (
	"iter"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

const (
	// blockRows responses stay in a core's cache from one product to the next.
	blockRows = 320
	// shares is how many partial sums are kept. It is fixed, so that rounding
	// does not depend on the number of cores.
	shares = 8
)

// blocks visits one share of z's rows, a block at a time.
func blocks(z matrix.Matrix, share int) iter.Seq[matrix.Matrix] {
	return func(yield func(matrix.Matrix) bool) {
		first := share * z.Rows / shares
		end := (share + 1) * z.Rows / shares
		for lo := first; lo < end; lo += blockRows {
			block := z.RowRange(lo, min(lo+blockRows, end))
			if !yield(block) {
				return
			}
		}
	}
}

// score sets g to the derivative of a cost at the responses y, a sample to a row.
type score func(g, y matrix.Matrix, share int)

// moment measures M = mean of g(y)·yᵀ, from which every method takes its step.
type moment struct {
	score score
	parts [shares]partialSum
	// transposed is Wᵀ.
	transposed matrix.Matrix
}

// partialSum is one share of M, with room for a block's responses y and scores g.
type partialSum struct {
	y   matrix.Matrix
	g   matrix.Matrix
	sum matrix.Matrix
}

func newMoment(n int, g score) *moment {
	m := &moment{score: g}
	for i := range m.parts {
		m.parts[i] = partialSum{
			y:   matrix.New(blockRows, n),
			g:   matrix.New(blockRows, n),
			sum: matrix.New(n, n),
		}
	}
	return m
}

// of returns M for y = W·z. The next call overwrites it.
func (m *moment) of(z, w matrix.Matrix) matrix.Matrix {
	m.transposed = w.Transposed()
	parallel.Each(shares, func(share int) {
		part := &m.parts[share]
		clear(part.sum.Data)
		for block := range blocks(z, share) {
			y := part.y.RowRange(0, block.Rows)
			g := part.g.RowRange(0, block.Rows)
			matrix.GemmSerial(y, 1, block, m.transposed, 0)
			m.score(g, y, share)
			matrix.GemmSerial(part.sum, 1/float32(z.Rows), g.T(), y, 1)
		}
	})
	total := m.parts[0].sum
	for _, part := range m.parts[1:] {
		vector.Add(total.Data, total.Data, part.sum.Data)
	}
	return total
}
