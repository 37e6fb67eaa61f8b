package lbfgs

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// history holds the last few steps s and their changes of gradient y. The two-loop
// recursion runs on their inner products (Chen, Wang and Zhou 2014), so a step
// reads the long vectors only twice, on every core.
type history struct {
	// vectors has s in row 2·slot and y in the next.
	vectors matrix.Matrix
	// withChanges has, in row slot, that y's inner product with each vector.
	withChanges *mat.Dense
	// withGradient is the present gradient's inner product with each vector.
	withGradient []float64
	// slots lists the pairs in use, oldest first.
	slots []int
	// free lists the other slots.
	free []int
}

func newHistory(pairs, n int) *history {
	// Rows a power of two apart would compete for the same cache sets.
	const gap = 48
	h := &history{
		vectors:     matrix.New(2*pairs, n+gap).Block(0, 0, 2*pairs, n),
		withChanges: mat.NewDense(pairs, 2*pairs, nil),
	}
	for slot := range pairs {
		h.free = append(h.free, slot)
	}
	return h
}

// add records a step. One along which the function does not curve upwards is left out.
func (h *history) add(x, oldX, gradient, oldGradient []float32) {
	if len(h.free) == 0 {
		h.free = append(h.free, h.slots[0])
		h.slots = slices.Delete(h.slots, 0, 1)
	}
	slot := h.free[0]
	step := h.vectors.Row(2 * slot)
	change := h.vectors.Row(2*slot + 1)
	count := h.vectors.Rows
	sums := eachPiece(len(x), 2*count, func(lo, hi int, sums []float64) {
		vector.Sub(step[lo:hi], x[lo:], oldX[lo:])
		vector.Sub(change[lo:hi], gradient[lo:], oldGradient[lo:])
		vector.DotRuns(sums[:count], change[lo:hi], h.vectors.Data[lo:], h.vectors.Stride)
		vector.DotRuns(sums[count:], gradient[lo:hi], h.vectors.Data[lo:], h.vectors.Stride)
	})
	h.withGradient = sums[count:]
	h.withChanges.SetRow(slot, sums[:count])
	for _, other := range h.slots {
		h.withChanges.Set(other, 2*slot+1, sums[2*other+1])
	}
	if h.curvature(slot) > 0 {
		h.slots = append(h.slots, slot)
		h.free = h.free[1:]
	}
}

// curvature returns s·y.
func (h *history) curvature(slot int) float64 { return h.withChanges.At(slot, 2*slot) }

// direction sets dst to the quasi-Newton step. With no history it goes straight down, by firstStep.
func (h *history) direction(dst, gradient []float32, firstStep float64) {
	if len(h.slots) == 0 {
		vector.Scale(dst, gradient, float32(-firstStep/math.Sqrt(vector.Dot(gradient, gradient))))
		return
	}
	// The direction is −scale·gradient + Σ weights·vectors. A y meets only the s's of older pairs.
	weights := make([]float64, h.vectors.Rows)
	alphas := make([]float64, len(h.slots))
	for i, slot := range slices.Backward(h.slots) {
		along := -h.withGradient[2*slot]
		for _, newer := range h.slots[i+1:] {
			along += weights[2*newer+1] * h.withChanges.At(newer, 2*slot)
		}
		alphas[i] = along / h.curvature(slot)
		weights[2*slot+1] = -alphas[i]
	}
	newest := h.slots[len(h.slots)-1]
	scale := h.curvature(newest) / h.withChanges.At(newest, 2*newest+1)
	floats.Scale(scale, weights)
	for i, slot := range h.slots {
		along := floats.Dot(weights, h.withChanges.RawRowView(slot)) - scale*h.withGradient[2*slot+1]
		weights[2*slot] = alphas[i] - along/h.curvature(slot)
	}
	narrow := make([]float32, len(weights))
	for i, weight := range weights {
		narrow[i] = float32(weight)
	}
	parallel.Ranges(len(dst), grain, func(lo, hi int) {
		vector.Scale(dst[lo:hi], gradient[lo:], float32(-scale))
		vector.AddRuns(dst[lo:hi], h.vectors.Data[lo:], narrow, h.vectors.Stride)
	})
}
