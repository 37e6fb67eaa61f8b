package plane

import (
	"slices"
	"sync"

	"peel/models/numeric/matrix"
)

// Across resamples rows to another length. Matrix products do that faster than
// taps do, although most of their weights are zero.
type Across struct {
	from   int
	blocks []block
}

// block is neighbouring taps as the columns of a matrix, whose rows are the inputs from first on.
type block struct {
	first   int
	weights matrix.Matrix
}

// blockColumns is the number of outputs made by one product.
const blockColumns = 32

// Across prepares to turn rows of from samples into rows of to samples.
func (f Filter) Across(from, to int) Across {
	a := Across{from: from}
	for group := range slices.Chunk(f.Taps(from, to), blockColumns) {
		first := group[0].First
		weights := matrix.New(group[len(group)-1].End()-first, len(group))
		for column, tap := range group {
			for k, w := range tap.Weights {
				weights.Set(tap.First-first+k, column, w)
			}
		}
		a.blocks = append(a.blocks, block{first, weights})
	}
	return a
}

// buffers spares the collector, to which the rows would be as much work as the whole image.
var buffers = sync.Pool{New: func() any { return new([]float32) }}

// Resample sets dst from as many rows of the old length, which fill is lent as zeros.
func (a Across) Resample(dst matrix.Matrix, fill func(rows matrix.Matrix)) {
	buffer := buffers.Get().(*[]float32)
	defer buffers.Put(buffer)
	*buffer = append((*buffer)[:0], make([]float32, dst.Rows*a.from)...)
	rows := matrix.View(dst.Rows, a.from, *buffer)
	fill(rows)
	for i, b := range a.blocks {
		outputs := dst.Block(0, i*blockColumns, dst.Rows, b.weights.Cols)
		inputs := rows.Block(0, b.first, dst.Rows, b.weights.Rows)
		matrix.GemmSerial(outputs, 1, inputs, b.weights, 0)
	}
}
