// Package vector holds fast element-wise functions and sums of float32 slices.
//
// They run on the calling goroutine, over len(dst) elements. dst may be one of
// the inputs, and a shorter input panics. Tanh, Exp and Log are right to a few
// units in the last place.
package vector

import (
	"iter"
	"math"

	"peel/models/numeric/internal/loops"
)

// Variant names the instructions in use here and in matrix and fourier: avx512, avx2,
// neon, simd128 or go. It is the fastest that the processor has, unless PEEL_KERNEL names another.
func Variant() string { return loops.Active().String() }

// Tanh sets dst to tanh x.
func Tanh(dst, x []float32) {
	for from, to := range stretches(len(dst)) {
		loops.Tanh(dst[from:to], x[from:to])
	}
}

// Exp sets dst to eˣ. Below x = −87 that may be 0: denormal numbers are slow.
func Exp(dst, x []float32) {
	for from, to := range stretches(len(dst)) {
		loops.Exp(dst[from:to], x[from:to])
	}
}

// Log sets dst to ln x.
func Log(dst, x []float32) {
	for from, to := range stretches(len(dst)) {
		loops.Ln(dst[from:to], x[from:to])
	}
}

// Sqrt sets dst to √x.
func Sqrt(dst, x []float32) {
	for from, to := range stretches(len(dst)) {
		loops.Sqrt(dst[from:to], x[from:to])
	}
}

// Abs sets dst to |x|.
func Abs(dst, x []float32) {
	for from, to := range stretches(len(dst)) {
		loops.Abs(dst[from:to], x[from:to])
	}
}

// Add sets dst to x + y.
func Add(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		loops.Add(dst[from:to], x[from:to], y[from:to])
	}
}

// Sub sets dst to x − y.
func Sub(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		loops.Sub(dst[from:to], x[from:to], y[from:to])
	}
}

// MulElem sets dst to x·y.
func MulElem(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		loops.MulElem(dst[from:to], x[from:to], y[from:to])
	}
}

// Div sets dst to x/y.
func Div(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		loops.Div(dst[from:to], x[from:to], y[from:to])
	}
}

// MulAdd sets dst to dst + x·y.
func MulAdd(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		loops.MulAdd(dst[from:to], x[from:to], y[from:to])
	}
}

// Max sets dst to the larger of x and y.
func Max(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		loops.Larger(dst[from:to], x[from:to], y[from:to])
	}
}

// Affine sets dst to scale·x + offset.
func Affine(dst, x []float32, scale, offset float32) {
	for from, to := range stretches(len(dst)) {
		loops.Affine(dst[from:to], x[from:to], scale, offset)
	}
}

// AddScaled sets dst to dst + scale·x.
func AddScaled(dst, x []float32, scale float32) {
	for from, to := range stretches(len(dst)) {
		loops.AddScaled(dst[from:to], x[from:to], scale)
	}
}

// Clamp sets dst to x limited to [lo, hi].
func Clamp(dst, x []float32, lo, hi float32) {
	for from, to := range stretches(len(dst)) {
		loops.Clamp(dst[from:to], x[from:to], lo, hi)
	}
}

// SoftThreshold sets dst to sign(x)·max(|x| − tau, 0).
func SoftThreshold(dst, x []float32, tau float32) {
	for from, to := range stretches(len(dst)) {
		loops.Shrink(dst[from:to], x[from:to], -tau, tau)
	}
}

// Scale sets dst to scale·x.
func Scale(dst, x []float32, scale float32) { Affine(dst, x, scale, 0) }

// Sum returns Σx, added in float64.
func Sum(x []float32) (total float64) {
	for from, to := range stretches(len(x)) {
		total += loops.Sum(x[from:to])
	}
	return total
}

// Dot returns Σx·y, multiplied and added in float64.
func Dot(x, y []float32) (total float64) {
	for from, to := range stretches(len(x)) {
		total += loops.Dot(x[from:to], y[from:to])
	}
	return total
}

// MaxAbs returns the largest magnitude in x, or 0 if it is empty.
func MaxAbs(x []float32) float32 {
	var lanes [loops.MostLanes]float32
	var peak uint32 // Magnitudes sort as their bits do, and integers need no branch.
	for from, to := range stretches(len(x)) {
		loops.Peaks(lanes[:], x[from:to])
		for _, v := range lanes[:loops.Lanes()] {
			peak = max(peak, math.Float32bits(v))
		}
	}
	return math.Float32frombits(peak)
}

// stretches cuts 0 … n into ranges that take some microseconds each. Assembly
// cannot be preempted, so a longer call would hold up the garbage collector,
// and with it every goroutine.
func stretches(n int) iter.Seq2[int, int] {
	const length = 1 << 16
	return func(yield func(from, to int) bool) {
		for from := 0; from < n; from += length {
			to := min(from+length, n)
			if !yield(from, to) {
				return
			}
		}
	}
}
