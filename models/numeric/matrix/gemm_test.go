package matrix_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"peel/models/numeric/internal/looptest"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"

	"gonum.org/v1/gonum/mat"
)

// shape is that of a product of rows×depth by depth×cols.
type shape struct {
	rows  int
	depth int
	cols  int
}

func randomOperand(rng *rand.Rand, rows, cols int, transposed bool) (matrix.Operand, mat.Matrix) {
	if transposed {
		m, _ := looptest.Framed(rng, cols, rows)
		return m.T(), m.Dense().T()
	}
	m, _ := looptest.Framed(rng, rows, cols)
	return m, m.Dense()
}

func TestGemmMatchesGonum(t *testing.T) {
	looptest.EachVariant(t, func(t *testing.T, rng *rand.Rand) {
		shapes := []shape{
			{1, 1, 1},
			{1, 700, 300},
			{700, 300, 1},
			{1, 70000, 1},
			{2, 40000, 2},
			{500, 33, 100},
			{50, 2100, 37},
			{1000, 270, 3},
			{7, 300, 1001},
			{200, 1, 200},
			{97, 257, 130},
		}
		for cols := 1; cols <= 135; cols++ {
			rows := 1 + rng.IntN(60)
			depth := 1 + rng.IntN(40)
			shapes = append(shapes, shape{rows, depth, cols})
		}
		for _, s := range shapes {
			for transposes := range 4 {
				checkGemm(t, rng, s, transposes)
			}
		}
	})
}

// checkGemm compares one product with gonum's. The two bits of transposes apply to a and b.
func checkGemm(t *testing.T, rng *rand.Rand, s shape, transposes int) {
	const alpha = -0.75
	a, denseA := randomOperand(rng, s.rows, s.depth, transposes&1 != 0)
	b, denseB := randomOperand(rng, s.depth, s.cols, transposes&2 != 0)
	c, intact := looptest.Framed(rng, s.rows, s.cols)
	beta := float32(rng.IntN(3)) / 2

	var want mat.Dense
	want.Mul(denseA, denseB)
	scaleAndAdd := func(i, j int, v float64) float64 { return alpha*v + float64(beta*c.At(i, j)) }
	want.Apply(scaleAndAdd, &want)

	if beta == 0 { // What c held must then be ignored.
		c.Set(s.rows-1, s.cols-1, float32(math.NaN()))
	}
	matrix.Gemm(c, alpha, a, b, beta)
	d := looptest.Distance(c, matrix.FromDense(&want))
	tolerance := 2e-7 * float64(s.depth+2)
	if !looptest.Within(d, tolerance) || !intact() {
		t.Fatalf("%v, transposes %02b, beta %g: off by %g, frame intact: %t", s, transposes, beta, d, intact())
	}
}

func TestGemmOfEmptyMatricesOnlyScales(t *testing.T) {
	c := matrix.View(1, 2, []float32{2, 4})
	matrix.Gemm(c, 1, matrix.New(1, 0), matrix.New(0, 2), 0.5)
	if c.Data[0] != 1 || c.Data[1] != 2 {
		t.Errorf("got %v, want [1 2]", c.Data)
	}
	p := matrix.Product(matrix.New(0, 3), matrix.New(3, 2))
	if p.Rows != 0 || p.Cols != 2 {
		t.Errorf("got %d×%d, want 0×2", p.Rows, p.Cols)
	}
}

func TestGemmIgnoresCoreCountAndNesting(t *testing.T) {
	looptest.EachVariant(t, func(t *testing.T, rng *rand.Rand) {
		shapes := []shape{{900, 50, 100}, {40, 4200, 50}, {20, 300, 700}, {3000, 90, 1}, {1, 300, 2000}}
		for _, s := range shapes {
			a, _ := randomOperand(rng, s.rows, s.depth, false)
			b, _ := randomOperand(rng, s.depth, s.cols, true)
			var want matrix.Matrix
			looptest.WithCores(1, func() { want = matrix.Product(a, b) })
			looptest.WithCores(7, func() {
				parallel.Each(3, func(int) {
					d := looptest.Distance(matrix.Product(a, b), want)
					if d != 0 {
						t.Errorf("%v differs by %g", s, d)
					}
				})
			})
		}
	})
}

func TestGemmRefusesWrongSizes(t *testing.T) {
	short := matrix.Matrix{Rows: 20, Cols: 20, Stride: 20, Data: make([]float32, 399)}
	for _, a := range []matrix.Matrix{matrix.New(20, 19), matrix.New(19, 20), short} {
		multiply := func() { matrix.Mul(matrix.New(20, 20), a, matrix.Identity(20)) }
		if !looptest.Panics(multiply) {
			t.Errorf("accepted %d×%d with %d elements", a.Rows, a.Cols, len(a.Data))
		}
	}
}

func TestTransposedSwapsIndices(t *testing.T) {
	looptest.EachVariant(t, func(t *testing.T, rng *rand.Rand) {
		sizes := []int{1, 3, 4, 8, 15, 16, 17, 48, 131, 530}
		for _, rows := range sizes {
			for _, cols := range sizes {
				m, _ := looptest.Framed(rng, rows, cols)
				want := matrix.FromDense(m.Dense().T())
				if looptest.Distance(m.Transposed(), want) != 0 {
					t.Fatalf("wrong at %d×%d", rows, cols)
				}
			}
		}
	})
}
