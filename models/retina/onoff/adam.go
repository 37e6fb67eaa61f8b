package onoff

import (
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

// adam is Adam (Kingma & Ba 2015) with one second moment for each cell, so that a
// filter's step keeps the direction of its gradient.
type adam struct {
	momentum matrix.Matrix // the running mean of the gradient, a cell to a row
	squares  []float64     // the running mean of each cell's squared gradient
}

// newAdam returns the optimiser for so many values in each cell.
func newAdam(cells, size int) adam {
	return adam{
		momentum: matrix.New(cells, size),
		squares:  make([]float64, cells),
	}
}

// ascend moves values up their gradient. Steps count from 1.
func (a adam) ascend(values, gradient []float32, step int, rate float64) {
	const (
		memory       = 0.9
		squareMemory = 0.99
		tiny         = 1e-8
	)
	vector.Scale(a.momentum.Data, a.momentum.Data, memory)
	vector.AddScaled(a.momentum.Data, gradient, 1-memory)

	// Both means start from zero, so early ones are too small by these factors.
	momentumBias := 1 - math.Pow(memory, float64(step))
	squareBias := 1 - math.Pow(squareMemory, float64(step))
	rate *= math.Sqrt(squareBias) / momentumBias

	size := a.momentum.Cols
	for cell := range a.squares {
		g := gradient[cell*size:][:size]
		meanSquare := vector.Dot(g, g) / float64(size)
		a.squares[cell] += (1 - squareMemory) * (meanSquare - a.squares[cell])
		stride := rate / (math.Sqrt(a.squares[cell]) + tiny)
		vector.AddScaled(values[cell*size:][:size], a.momentum.Row(cell), float32(stride))
	}
}
