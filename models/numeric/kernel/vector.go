package kernel

import (
	"iter"
	"math"
)

// The element-wise functions run on the calling goroutine, over len(dst)
// elements. dst may be one of the inputs. Tanh, Exp and Log are right to a few
// units in the last place.

// Tanh sets dst to tanh x.
func Tanh(dst, x []float32) {
	for from, to := range stretches(len(dst)) {
		tanh(dst[from:to], x[from:to])
	}
}

// Exp sets dst to eˣ. Below x = −87 that may be 0: denormal numbers are slow.
func Exp(dst, x []float32) {
	for from, to := range stretches(len(dst)) {
		exp(dst[from:to], x[from:to])
	}
}

// Log sets dst to ln x.
func Log(dst, x []float32) {
	for from, to := range stretches(len(dst)) {
		ln(dst[from:to], x[from:to])
	}
}

// Sqrt sets dst to √x.
func Sqrt(dst, x []float32) {
	for from, to := range stretches(len(dst)) {
		sqrt(dst[from:to], x[from:to])
	}
}

// Abs sets dst to |x|.
func Abs(dst, x []float32) {
	for from, to := range stretches(len(dst)) {
		abs(dst[from:to], x[from:to])
	}
}

// Add sets dst to x + y.
func Add(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		add(dst[from:to], x[from:to], y[from:to])
	}
}

// Sub sets dst to x − y.
func Sub(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		sub(dst[from:to], x[from:to], y[from:to])
	}
}

// MulElem sets dst to x·y.
func MulElem(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		mulElem(dst[from:to], x[from:to], y[from:to])
	}
}

// Div sets dst to x/y.
func Div(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		div(dst[from:to], x[from:to], y[from:to])
	}
}

// MulAdd sets dst to dst + x·y.
func MulAdd(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		mulAdd(dst[from:to], x[from:to], y[from:to])
	}
}

// Max sets dst to the larger of x and y.
func Max(dst, x, y []float32) {
	for from, to := range stretches(len(dst)) {
		larger(dst[from:to], x[from:to], y[from:to])
	}
}

// Affine sets dst to scale·x + offset.
func Affine(dst, x []float32, scale, offset float32) {
	for from, to := range stretches(len(dst)) {
		affine(dst[from:to], x[from:to], scale, offset)
	}
}

// AddScaled sets dst to dst + scale·x.
func AddScaled(dst, x []float32, scale float32) {
	for from, to := range stretches(len(dst)) {
		addScaled(dst[from:to], x[from:to], scale)
	}
}

// Clamp sets dst to x limited to [lo, hi].
func Clamp(dst, x []float32, lo, hi float32) {
	for from, to := range stretches(len(dst)) {
		clamp(dst[from:to], x[from:to], lo, hi)
	}
}

// SoftThreshold sets dst to sign(x)·max(|x| − tau, 0).
func SoftThreshold(dst, x []float32, tau float32) {
	for from, to := range stretches(len(dst)) {
		shrink(dst[from:to], x[from:to], -tau, tau)
	}
}

// Scale sets dst to scale·x.
func Scale(dst, x []float32, scale float32) { Affine(dst, x, scale, 0) }

// Sum returns Σx, added in float64.
func Sum(x []float32) (total float64) {
	for from, to := range stretches(len(x)) {
		total += sum(x[from:to])
	}
	return total
}

// Dot returns Σx·y, multiplied and added in float64.
func Dot(x, y []float32) (total float64) {
	for from, to := range stretches(len(x)) {
		total += dot(x[from:to], y[from:to])
	}
	return total
}

// MaxAbs returns the largest magnitude in x, or 0 if it is empty.
func MaxAbs(x []float32) float32 {
	var lanes [mostLanes]float32
	var peak uint32 // Magnitudes sort as their bits do, and integers need no branch.
	for from, to := range stretches(len(x)) {
		peaks(lanes[:], x[from:to])
		for _, v := range lanes[:variants[active].lanes] {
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
		for from := 0; from < n && yield(from, min(from+length, n)); from += length {
		}
	}
}
