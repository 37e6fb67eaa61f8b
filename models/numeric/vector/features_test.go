package vector_test

import (
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"

	"peel/models/numeric/internal/looptest"
	"peel/models/numeric/vector"
)

func TestRunsMatchOneRunAtATime(t *testing.T) {
	looptest.EachVariant(t, func(t *testing.T, rng *rand.Rand) {
		for i, n := range awkwardLengths {
			count := 1 + i%11
			step := 1 + rng.IntN(40)
			x := looptest.Noise(rng, n+1)
			runs := looptest.Noise(rng, n+(count-1)*step)
			weights := looptest.Noise(rng, count)
			sums := make([]float64, count)
			vector.DotRuns(sums, x[:n], runs, step)
			got := slices.Clone(x)
			want := slices.Clone(x)
			vector.AddRuns(got[:n], runs, weights, step)
			for k, sum := range sums {
				vector.AddScaled(want[:n], runs[k*step:], weights[k])
				if !agrees(float32(sum), vector.Dot(x[:n], runs[k*step:]), 1e-5, 1e-5) {
					t.Errorf("DotRuns of %d: run %d gives %g", n, k, sum)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("AddRuns of %d runs of %d differs", count, n)
			}
		}
	})
}

func TestDoublePhaseAndItsSlope(t *testing.T) {
	const n = 37
	looptest.EachVariant(t, func(t *testing.T, rng *rand.Rand) {
		noise := func() []float32 { return looptest.Noise(rng, n) }
		re, im := noise(), noise()
		size, doubledRe, doubledIm := noise(), noise(), noise()
		bySize, byRe, byIm := noise(), noise(), noise()
		vector.DoublePhase(size, doubledRe, doubledIm, re, im)
		slopeRe, slopeIm := slices.Clone(re), slices.Clone(im)
		vector.DoublePhaseSlope(slopeRe, slopeIm, bySize, byRe, byIm)
		doubled := func(z complex128) complex128 { return cmplx.Rect(cmplx.Abs(z), 2*cmplx.Phase(z)) }
		for i := range n {
			f := func(z complex128) float64 {
				d := doubled(z)
				return float64(bySize[i])*cmplx.Abs(z) + float64(byRe[i])*real(d) + float64(byIm[i])*imag(d)
			}
			const h = 1e-6
			z := complex128(complex(re[i], im[i]))
			got := []float32{size[i], doubledRe[i], doubledIm[i], slopeRe[i], slopeIm[i]}
			want := []float64{
				cmplx.Abs(z),
				real(doubled(z)),
				imag(doubled(z)),
				(f(z+h) - f(z-h)) / (2 * h),
				(f(z+h*1i) - f(z-h*1i)) / (2 * h),
			}
			for k := range got {
				if !agrees(got[k], want[k], 0, 2e-6) {
					t.Errorf("at %v: got %v, want %v", z, got, want)
				}
			}
		}
	})
}
