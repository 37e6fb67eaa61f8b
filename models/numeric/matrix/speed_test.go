package matrix_test

import (
	"fmt"
	"testing"

	"peel/models/numeric/internal/looptest"
	"peel/models/numeric/matrix"
)

func BenchmarkGemm(b *testing.B) {
	shapes := []shape{
		{2500, 100, 100},
		{100, 2500, 100},
		{500, 144, 144},
		{50000, 144, 144},
		{256, 5000, 256},
		{1024, 1024, 1024},
		{32, 32, 32},
		{1000, 144, 1},
	}
	for _, s := range shapes {
		x := looptest.NoiseMatrix(s.rows, s.depth)
		y := looptest.NoiseMatrix(s.depth, s.cols)
		dst := matrix.New(s.rows, s.cols)
		run := func(form string, left, right matrix.Operand) {
			name := fmt.Sprintf("%dx%dx%d/%s", s.rows, s.depth, s.cols, form)
			b.Run(name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					matrix.Mul(dst, left, right)
				}
				operations := 2 * float64(s.rows*s.depth*s.cols) * float64(b.N)
				b.ReportMetric(operations/float64(b.Elapsed()), "GFLOP/s")
			})
		}
		run("AB", x, y)
		run("AtB", x.Transposed().T(), y)
		run("ABt", x, y.Transposed().T())
	}
}
