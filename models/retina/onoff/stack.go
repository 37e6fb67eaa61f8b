package onoff

import (
	"peel/models/numeric/vector"
)

// lanes is how many matrices a stack holds.
const lanes = 32

// element is one element of every matrix in a stack.
type element = [lanes]float32

// stack inverts small symmetric positive definite matrices side by side, so that
// each step is one long vector operation. It stores their lower triangles
// diagonal by diagonal, where an outer product is a product of shifted vectors.
type stack struct {
	n int
	// diagonals holds the index of each diagonal's first element.
	diagonals []int
	data      []float32
	// pivots has an element for each row; their product is the determinant.
	pivots []float32
	// column is the pivot's column, and scaled is that over minus the pivot.
	column []float32
	scaled []float32
}

// newStack returns a stack for matrices of up to most rows.
func newStack(most int) *stack {
	triangle := most * (most + 1) / 2
	return &stack{
		diagonals: make([]int, most+1),
		data:      make([]float32, triangle*lanes),
		pivots:    make([]float32, most*lanes),
		column:    make([]float32, most*lanes),
		scaled:    make([]float32, most*lanes),
	}
}

// reset fills the stack with n×n identities.
func (s *stack) reset(n int) {
	s.n = n
	for d := range n {
		s.diagonals[d+1] = s.diagonals[d] + n - d
	}
	clear(s.data[:s.diagonals[n]*lanes])
	main := s.data[:n*lanes]
	vector.Affine(main, main, 0, 1)
}

// diagonal returns the elements d rows below the main diagonal.
func (s *stack) diagonal(d int) []float32 {
	return s.data[s.diagonals[d]*lanes : s.diagonals[d+1]*lanes]
}

// at returns row i and column j, for i ≥ j.
func (s *stack) at(i, j int) *element { return elementOf(s.data, s.diagonals[i-j]+j) }

// elementOf returns the i-th element of a vector of them.
func elementOf(vector []float32, i int) *element { return (*element)(vector[i*lanes:]) }

// invert replaces every matrix by minus its inverse, with the sweep operator
// (Goodnight 1979).
func (s *stack) invert() {
	var minusOne, reciprocal element
	vector.Affine(minusOne[:], minusOne[:], 0, -1)
	end := s.n * lanes
	for k := range s.n {
		pivot := elementOf(s.pivots, k)
		*pivot = *s.at(k, k)
		vector.Div(reciprocal[:], minusOne[:], pivot[:])
		for i := range s.n {
			a := s.at(max(i, k), min(i, k))
			*elementOf(s.column, i) = *a
			*a = element{}
			*elementOf(s.scaled, i) = reciprocal
		}
		// With −1 in the pivot's place, the one update also refills its row and column.
		*elementOf(s.column, k) = minusOne
		vector.MulElem(s.scaled[:end], s.scaled[:end], s.column[:end])
		for d := range s.n {
			vector.MulAdd(s.diagonal(d), s.scaled[d*lanes:end], s.column[:end-d*lanes])
		}
	}
}
