package kernel

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
)

func randomOperand(rng *rand.Rand, rows, cols int, transposed bool) (Operand, mat.Matrix) {
	if transposed {
		m, _ := framed(rng, cols, rows)
		return m.T(), m.Dense().T()
	}
	m, _ := framed(rng, rows, cols)
	return m, m.Dense()
}

func TestGemmMatchesGonum(t *testing.T) {
	eachVariant(t, func(t *testing.T, rng *rand.Rand) {
		shapes := [][3]int{{1, 1, 1}, {1, 700, 300}, {700, 300, 1}, {1, 70000, 1}, {2, 40000, 2}, {500, 33, 100}, {50, 2100, 37},
			{1000, 270, 3}, {7, 300, 1001}, {200, 1, 200}, {97, 257, 130}}
		for cols := 1; cols <= 135; cols++ {
			shapes = append(shapes, [3]int{1 + rng.IntN(60), 1 + rng.IntN(40), cols})
		}
		for _, shape := range shapes {
			rows, depth, cols := shape[0], shape[1], shape[2]
			for flips := range 4 {
				a, denseA := randomOperand(rng, rows, depth, flips&1 != 0)
				b, denseB := randomOperand(rng, depth, cols, flips&2 != 0)
				c, intact := framed(rng, rows, cols)
				alpha, beta := float32(-0.75), float32(rng.IntN(3))/2
				var want mat.Dense
				want.Mul(denseA, denseB)
				want.Apply(func(i, j int, v float64) float64 {
					return float64(alpha)*v + float64(beta*c.At(i, j))
				}, &want)
				if beta == 0 {
					c.Set(rows-1, cols-1, float32(math.NaN()))
				}
				Gemm(c, alpha, a, b, beta)
				d := distance(c, FromDense(&want))
				if !within(d, 2e-7*float64(depth+2)) || !intact() {
					t.Fatalf(
						"%v, transposes %02b, beta %g: off by %g, frame intact: %t", shape, flips, beta, d, intact(),
					)
				}
			}
		}
	})
}

func TestGemmOfEmptyMatricesOnlyScales(t *testing.T) {
	c := AsMatrix(1, 2, []float32{2, 4})
	Gemm(c, 1, NewMatrix(1, 0), NewMatrix(0, 2), 0.5)
	if c.Data[0] != 1 || c.Data[1] != 2 {
		t.Errorf("got %v, want [1 2]", c.Data)
	}
	p := Product(NewMatrix(0, 3), NewMatrix(3, 2))
	if p.Rows != 0 || p.Cols != 2 {
		t.Errorf("got %d×%d, want 0×2", p.Rows, p.Cols)
	}
}

func TestGemmIgnoresCoreCountAndNesting(t *testing.T) {
	eachVariant(t, func(t *testing.T, rng *rand.Rand) {
		for _, shape := range [][3]int{{900, 50, 100}, {40, 4200, 50}, {20, 300, 700}, {3000, 90, 1}, {1, 300, 2000}} {
			a, _ := randomOperand(rng, shape[0], shape[1], false)
			b, _ := randomOperand(rng, shape[1], shape[2], true)
			var want Matrix
			withCores(1, func() { want = Product(a, b) })
			withCores(7, func() {
				Each(3, func(int) {
					d := distance(Product(a, b), want)
					if d != 0 {
						t.Errorf("%v differs by %g", shape, d)
					}
				})
			})
		}
	})
}

func TestGemmRefusesWrongSizes(t *testing.T) {
	short := Matrix{Rows: 20, Cols: 20, Stride: 20, Data: make([]float32, 399)}
	for _, a := range []Matrix{NewMatrix(20, 19), NewMatrix(19, 20), short} {
		if !panics(func() { Mul(NewMatrix(20, 20), a, Identity(20)) }) {
			t.Errorf("accepted %d×%d with %d elements", a.Rows, a.Cols, len(a.Data))
		}
	}
}

func TestTransposedSwapsIndices(t *testing.T) {
	eachVariant(t, func(t *testing.T, rng *rand.Rand) {
		sizes := []int{1, 3, 4, 8, 15, 16, 17, 48, 131, 530}
		for _, rows := range sizes {
			for _, cols := range sizes {
				m, _ := framed(rng, rows, cols)
				if distance(m.Transposed(), FromDense(m.Dense().T())) != 0 {
					t.Fatalf("wrong at %d×%d", rows, cols)
				}
			}
		}
	})
}
