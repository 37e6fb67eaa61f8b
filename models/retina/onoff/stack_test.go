package onoff

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
)

// put writes a symmetric matrix into one lane.
func (s *stack) put(lane int, a matrix.Matrix) {
	for i := range s.n {
		for j := range i + 1 {
			s.at(i, j)[lane] = a.At(i, j)
		}
	}
}

// result reads one lane of an inverted stack.
func (s *stack) result(lane int) (inverse *mat.Dense, determinant float64) {
	inverse = mat.NewDense(s.n, s.n, nil)
	determinant = 1
	for i := range s.n {
		for j := range s.n {
			negated := s.at(max(i, j), min(i, j))[lane]
			inverse.Set(i, j, -float64(negated))
		}
		determinant *= float64(elementOf(s.pivots, i)[lane])
	}
	return inverse, determinant
}

func TestAStackInvertsAsGonumDoes(t *testing.T) {
	rng := random.New(1, "stack")
	s := newStack(20)
	for _, n := range []int{20, 1, 7} {
		s.reset(n)
		var matrices [lanes]*mat.Dense
		for lane := range matrices {
			root := matrix.New(n, n)
			random.FillNormal(rng, root.Data, 1)
			a := matrix.Identity(n)
			matrix.Gemm(a, 1, root, root.T(), 1)
			s.put(lane, a)
			matrices[lane] = a.Dense()
		}
		s.invert()
		for lane, a := range matrices {
			inverse, determinant := s.result(lane)
			var product mat.Dense
			product.Mul(a, inverse)
			if !mat.EqualApprox(&product, matrix.Identity(n).Dense(), 1e-4) {
				t.Fatalf("lane %d of size %d has the wrong inverse", lane, n)
			}
			if math.Abs(determinant/mat.Det(a)-1) > 1e-4 {
				t.Fatalf("lane %d of size %d has the wrong determinant", lane, n)
			}
		}
	}
}
