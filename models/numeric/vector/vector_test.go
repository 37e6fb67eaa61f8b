package vector_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"peel/models/numeric/internal/looptest"
	"peel/models/numeric/vector"
)

var awkwardLengths = []int{0, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 63, 100, 1<<16 + 21}

// agrees allows a relative error, and asks for the same infinities and NaNs.
func agrees(got float32, want, relative, absolute float64) bool {
	switch {
	case got == float32(want):
		return true
	case math.IsNaN(want):
		return math.IsNaN(float64(got))
	case math.IsInf(want, 0):
		return false
	}
	return math.Abs(float64(got)-want) <= relative*math.Abs(want)+absolute
}

func TestFunctionsMatchMathOverAllFloats(t *testing.T) {
	infinity := float32(math.Inf(1))
	x := []float32{0, 1, -1, 88.7, 88.8, -86.9, -87.4, -104}
	x = append(x, math.MaxFloat32, math.SmallestNonzeroFloat32, infinity, -infinity)
	for bits := uint64(0); bits < 1<<32; bits += 20011 {
		x = append(x, math.Float32frombits(uint32(bits)))
	}
	functions := map[string]struct {
		got      func(dst, x []float32)
		want     func(float64) float64
		relative float64
		absolute float64
	}{
		"Tanh": {vector.Tanh, math.Tanh, 5e-7, 1e-44},
		"Exp":  {vector.Exp, math.Exp, 2e-7, 2e-38},
		"Log":  {vector.Log, math.Log, 3e-7, 0},
		"Sqrt": {vector.Sqrt, math.Sqrt, 0, 0},
		"Abs":  {vector.Abs, math.Abs, 0, 0},
	}
	looptest.EachVariant(t, func(t *testing.T, _ *rand.Rand) {
		for name, f := range functions {
			y := make([]float32, len(x))
			f.got(y, x)
			for i, v := range x {
				want := f.want(float64(v))
				if !agrees(y[i], want, f.relative, f.absolute) {
					t.Errorf("%s(%g) = %g, want %g", name, v, y[i], want)
					break
				}
			}
		}
	})
}

func TestTanhSaturatesExactly(t *testing.T) {
	looptest.EachVariant(t, func(t *testing.T, _ *rand.Rand) {
		x := []float32{-1e30, -20, 0, 20, 1e30}
		vector.Tanh(x, x)
		if !slices.Equal(x, []float32{-1, -1, 0, 1, 1}) {
			t.Errorf("got %v", x)
		}
	})
}

func TestArithmeticTouchesExactlyItsElements(t *testing.T) {
	type formula func(d, x, y float64) float64
	cases := map[string]struct {
		got  func(dst, x, y []float32)
		want formula
	}{
		"Add":     {vector.Add, func(_, x, y float64) float64 { return x + y }},
		"Sub":     {vector.Sub, func(_, x, y float64) float64 { return x - y }},
		"MulElem": {vector.MulElem, func(_, x, y float64) float64 { return x * y }},
		"Div":     {vector.Div, func(_, x, y float64) float64 { return x / y }},
		"Max":     {vector.Max, func(_, x, y float64) float64 { return max(x, y) }},
		"MulAdd":  {vector.MulAdd, func(d, x, y float64) float64 { return d + x*y }},
		"Affine": {
			func(d, x, _ []float32) { vector.Affine(d, x, 0.5, -1) },
			func(_, x, _ float64) float64 { return x/2 - 1 },
		},
		"Scale": {
			func(d, _, _ []float32) { vector.Scale(d, d, 3) },
			func(d, _, _ float64) float64 { return 3 * d },
		},
		"AddScaled": {
			func(d, x, _ []float32) { vector.AddScaled(d, x, -2) },
			func(d, x, _ float64) float64 { return d - 2*x },
		},
		"Clamp": {
			func(d, x, _ []float32) { vector.Clamp(d, x, -0.25, 0.5) },
			func(_, x, _ float64) float64 { return min(max(x, -0.25), 0.5) },
		},
		"SoftThreshold": {
			func(d, x, _ []float32) { vector.SoftThreshold(d, x, 0.5) },
			func(_, x, _ float64) float64 { return math.Copysign(max(math.Abs(x)-0.5, 0), x) },
		},
	}
	looptest.EachVariant(t, func(t *testing.T, rng *rand.Rand) {
		for _, n := range awkwardLengths {
			x := looptest.Noise(rng, n)
			y := looptest.Noise(rng, n)
			before := looptest.Noise(rng, n+17)
			for name, c := range cases {
				dst := slices.Clone(before)
				c.got(dst[1:n+1], x, y)
				for i := range n {
					want := c.want(float64(before[i+1]), float64(x[i]), float64(y[i]))
					if !agrees(dst[i+1], want, 1e-7, 1e-7) {
						t.Fatalf("%s of %d: element %d is %g, want %g", name, n, i, dst[i+1], want)
					}
				}
				if dst[0] != before[0] || !slices.Equal(dst[n+1:], before[n+1:]) {
					t.Fatalf("%s of %d wrote outside", name, n)
				}
			}
		}
	})
}

func TestSumAndDotKeepDoublePrecision(t *testing.T) {
	looptest.EachVariant(t, func(t *testing.T, rng *rand.Rand) {
		for _, n := range awkwardLengths {
			x := looptest.Noise(rng, n+16)[:n]
			y := looptest.Noise(rng, n+16)
			var sum, dot float64
			for i, v := range x {
				sum += float64(v)
				dot += float64(v) * float64(y[i])
			}
			gotSum := vector.Sum(x)
			gotDot := vector.Dot(x, y)
			if !looptest.Within(math.Abs(gotSum-sum)+math.Abs(gotDot-dot), 1e-10) {
				t.Errorf("%d elements: got %g and %g, want %g and %g", n, gotSum, gotDot, sum, dot)
			}
		}
	})
}

func TestMaxAbsFindsAPeakAnywhere(t *testing.T) {
	looptest.EachVariant(t, func(t *testing.T, rng *rand.Rand) {
		for _, n := range awkwardLengths[1:] {
			for _, at := range []int{0, n / 2, n - 1} {
				x := looptest.Noise(rng, n+1)
				x[at] = -2
				x[n] = 3
				if vector.MaxAbs(x[:n]) != 2 {
					t.Errorf("missed element %d of %d", at, n)
				}
			}
		}
	})
}

func TestShortInputPanics(t *testing.T) {
	long := make([]float32, 9)
	short := make([]float32, 8)
	if !looptest.Panics(func() { vector.Add(long, long, short) }) {
		t.Error("read past the end")
	}
}
