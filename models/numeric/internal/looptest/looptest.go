// Package looptest holds what the tests of matrix, vector, fourier and parallel share.
package looptest

import (
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"peel/models/numeric/internal/loops"
	"peel/models/numeric/matrix"
)

// Rand returns a generator that always starts alike.
func Rand() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// EachVariant runs test on every variant that this processor has.
func EachVariant(t *testing.T, test func(t *testing.T, rng *rand.Rand)) {
	chosen := loops.Active()
	defer loops.Use(chosen)
	for _, variant := range loops.Supported() {
		loops.Use(variant)
		t.Run(variant.String(), func(t *testing.T) { test(t, Rand()) })
	}
}

// WithCores calls do as though the machine had so many cores.
func WithCores(cores int, do func()) {
	before := runtime.GOMAXPROCS(cores)
	defer runtime.GOMAXPROCS(before)
	do()
}

// Noise returns n values between −1 and 1.
func Noise(rng *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = 2*rng.Float32() - 1
	}
	return x
}

// NoiseMatrix returns a matrix of Noise, the same at every call.
func NoiseMatrix(rows, cols int) matrix.Matrix {
	return matrix.View(rows, cols, Noise(Rand(), rows*cols))
}

// Framed returns a random matrix inside a frame of NaN, which spoils any result
// that reads it, and a function that reports whether the frame is still there.
func Framed(rng *rand.Rand, rows, cols int) (m matrix.Matrix, intact func() bool) {
	frame := matrix.New(rows+2, cols+3)
	for i := range frame.Data {
		frame.Data[i] = float32(math.NaN())
	}
	m = frame.Block(1, 1, rows, cols)
	for i := range rows {
		copy(m.Row(i), Noise(rng, cols))
	}
	intact = func() bool {
		numbers := 0
		for _, v := range frame.Data {
			if !math.IsNaN(float64(v)) {
				numbers++
			}
		}
		return numbers == rows*cols
	}
	return m, intact
}

// Distance is the largest difference between elements, or NaN.
func Distance(a, b matrix.Matrix) (worst float64) {
	if a.Rows != b.Rows || a.Cols != b.Cols {
		return math.NaN()
	}
	for i := range a.Rows {
		for j, v := range a.Row(i) {
			difference := float64(v - b.At(i, j))
			worst = max(worst, math.Abs(difference))
		}
	}
	return worst
}

// Within is false for a distance of NaN.
func Within(distance, tolerance float64) bool { return distance <= tolerance }

// Panics reports whether do does.
func Panics(do func()) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	do()
	return false
}
