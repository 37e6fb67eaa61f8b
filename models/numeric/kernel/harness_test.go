package kernel

import (
	"math"
	"math/rand/v2"
	"runtime"
	"testing"
)

// eachVariant runs test on every variant that this processor has.
func eachVariant(t *testing.T, test func(t *testing.T, rng *rand.Rand)) {
	defer func(chosen variant) { active = chosen }(active)
	for _, active = range supported() {
		t.Run(active.String(), func(t *testing.T) { test(t, rand.New(rand.NewPCG(1, 2))) })
	}
}

func withCores(cores int, do func()) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	do()
}

func noise(rng *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = 2*rng.Float32() - 1
	}
	return x
}

// framed returns a random matrix inside a frame of NaN, which spoils any result
// that reads it, and a function that reports whether the frame is still there.
func framed(rng *rand.Rand, rows, cols int) (m Matrix, intact func() bool) {
	frame := NewMatrix(rows+2, cols+3)
	for i := range frame.Data {
		frame.Data[i] = float32(math.NaN())
	}
	m = frame.Block(1, 1, rows, cols)
	for i := range rows {
		copy(m.Row(i), noise(rng, cols))
	}
	return m, func() bool {
		numbers := 0
		for _, v := range frame.Data {
			if !math.IsNaN(float64(v)) {
				numbers++
			}
		}
		return numbers == rows*cols
	}
}

// distance is the largest difference between elements, or NaN.
func distance(a, b Matrix) (worst float64) {
	if a.Rows != b.Rows || a.Cols != b.Cols {
		return math.NaN()
	}
	for i := range a.Rows {
		for j, v := range a.Row(i) {
			worst = max(worst, math.Abs(float64(v-b.At(i, j))))
		}
	}
	return worst
}

func within(distance, tolerance float64) bool { return distance <= tolerance }

func panics(do func()) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	do()
	return false
}
