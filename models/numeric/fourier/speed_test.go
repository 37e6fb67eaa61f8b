package fourier

import (
	"fmt"
	"testing"

	"peel/models/numeric/internal/looptest"
)

func BenchmarkRealFFT(b *testing.B) {
	sizes := []size{
		{1024, 1024},
		{683, 1024},
		{499, 257},
		{512, 512},
		{770, 1001},
		{448, 1504},
		{32, 32},
		{1, 65536},
		{1, 100003},
	}
	for _, s := range sizes {
		m := looptest.NoiseMatrix(s.rows, s.cols)
		name := fmt.Sprintf("%dx%d", s.rows, s.cols)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				RealFFT(m)
			}
		})
	}
}
