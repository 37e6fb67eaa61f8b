package kernel

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func randomMatrix(rows, cols int) Matrix {
	return AsMatrix(rows, cols, noise(rand.New(rand.NewPCG(1, 2)), rows*cols))
}

func BenchmarkGemm(b *testing.B) {
	for _, s := range [][3]int{
		{2500, 100, 100},
		{100, 2500, 100},
		{500, 144, 144},
		{50000, 144, 144},
		{256, 5000, 256},
		{1024, 1024, 1024},
		{32, 32, 32},
		{1000, 144, 1},
	} {
		x, y, dst := randomMatrix(s[0], s[1]), randomMatrix(s[1], s[2]), NewMatrix(s[0], s[2])
		xt, yt := x.Transposed(), y.Transposed()
		run := func(name string, multiply func()) {
			b.Run(fmt.Sprintf("%dx%dx%d/%s", s[0], s[1], s[2], name), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					multiply()
				}
				b.ReportMetric(2*float64(s[0]*s[1]*s[2])*float64(b.N)/float64(b.Elapsed()), "GFLOP/s")
			})
		}
		run("AB", func() { Mul(dst, x, y) })
		run("AtB", func() { Mul(dst, xt.T(), y) })
		run("ABt", func() { Mul(dst, x, yt.T()) })
	}
}

func BenchmarkRealFFT(b *testing.B) {
	for _, s := range [][2]int{
		{1024, 1024},
		{683, 1024},
		{499, 257},
		{512, 512},
		{770, 1001},
		{32, 32},
		{1, 65536},
		{1, 100003},
	} {
		m := randomMatrix(s[0], s[1])
		b.Run(fmt.Sprintf("%dx%d", s[0], s[1]), func(b *testing.B) {
			for b.Loop() {
				RealFFT(m)
			}
		})
	}
}

func BenchmarkElementWise(b *testing.B) {
	for _, n := range []int{12, 4096} {
		x, dst := randomMatrix(1, n).Data, make([]float32, n)
		for name, f := range map[string]func(dst, x []float32){
			"Tanh": Tanh,
			"Exp":  Exp,
			"Log":  Log,
			"Abs":  Abs,
			"Dot":  func(dst, x []float32) { Dot(dst, x) },
		} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					f(dst, x)
				}
			})
		}
	}
}
