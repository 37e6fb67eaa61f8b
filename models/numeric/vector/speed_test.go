package vector_test

import (
	"fmt"
	"testing"

	"peel/models/numeric/internal/looptest"
	"peel/models/numeric/vector"
)

func BenchmarkElementWise(b *testing.B) {
	functions := map[string]func(dst, x []float32){
		"Tanh": vector.Tanh,
		"Exp":  vector.Exp,
		"Log":  vector.Log,
		"Abs":  vector.Abs,
		"Dot":  func(dst, x []float32) { vector.Dot(dst, x) },
	}
	for _, n := range []int{12, 4096} {
		x := looptest.Noise(looptest.Rand(), n)
		dst := make([]float32, n)
		for name, f := range functions {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					f(dst, x)
				}
			})
		}
	}
}
