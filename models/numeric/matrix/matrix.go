// Package matrix holds the float32 matrix and its product, where most models
// spend their time. Results do not depend on the number of cores, though their
// last bits depend on the instructions in use (see vector.Variant).
//
// Mismatched sizes are programming errors and panic.
package matrix

import (
	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/internal/loops"
	"peel/models/numeric/internal/scratch"
	"peel/models/numeric/parallel"
)

// Matrix is a row-major float32 matrix. Copies share their elements.
type Matrix struct {
	Rows   int
	Cols   int
	Stride int // how far apart in Data the rows start
	Data   []float32
}

// New returns a zero matrix.
func New(rows, cols int) Matrix {
	return View(rows, cols, make([]float32, rows*cols))
}

// View views data as a matrix with no gaps between its rows.
func View(rows, cols int, data []float32) Matrix {
	return Matrix{Rows: rows, Cols: cols, Stride: cols, Data: data[:rows*cols]}
}

// temporary returns a matrix of arbitrary contents, which lasts as long as space is held.
func temporary(space *scratch.Space, rows, cols int) Matrix {
	return View(rows, cols, space.Floats(rows*cols))
}

// Identity returns the n×n identity.
func Identity(n int) Matrix {
	m := New(n, n)
	for i := range n {
		m.Set(i, i, 1)
	}
	return m
}

// FromDense rounds a gonum matrix to float32.
func FromDense(d mat.Matrix) Matrix {
	m := New(d.Dims())
	for i := range m.Rows {
		for j := range m.Cols {
			m.Set(i, j, float32(d.At(i, j)))
		}
	}
	return m
}

// Dense copies m to float64, for gonum's decompositions.
func (m Matrix) Dense() *mat.Dense {
	d := mat.NewDense(m.Rows, m.Cols, nil)
	for i := range m.Rows {
		row := d.RawRowView(i)
		for j, v := range m.Row(i) {
			row[j] = float64(v)
		}
	}
	return d
}

// At returns the element in row i and column j.
func (m Matrix) At(i, j int) float32 { return m.Data[i*m.Stride+j] }

// Set stores v in row i and column j.
func (m Matrix) Set(i, j int, v float32) { m.Data[i*m.Stride+j] = v }

// Row returns row i, sharing its elements.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Stride:][:m.Cols:m.Cols] }

// RowRange returns rows lo to hi−1, sharing their elements.
func (m Matrix) RowRange(lo, hi int) Matrix { return m.Block(lo, 0, hi-lo, m.Cols) }

// Block returns the rows×cols block whose corner is (i, j), sharing its elements.
func (m Matrix) Block(i, j, rows, cols int) Matrix {
	block := Matrix{Rows: rows, Cols: cols, Stride: m.Stride}
	if rows > 0 {
		start := i*m.Stride + j
		length := (rows-1)*m.Stride + cols
		block.Data = m.Data[start:][:length]
	}
	return block
}

// Clone returns a copy with no gaps between its rows.
func (m Matrix) Clone() Matrix {
	c := New(m.Rows, m.Cols)
	for i := range m.Rows {
		copy(c.Row(i), m.Row(i))
	}
	return c
}

// Transposed returns a copy of mᵀ. In a product, use T, which copies nothing.
func (m Matrix) Transposed() Matrix {
	const side = 128 // a block and its transpose stay in the cache
	loops.Check(m)
	t := New(m.Cols, m.Rows)
	blocksAcross := max(1, 512/max(m.Rows, 1)) // A short matrix needs wide pieces to be worth sharing.
	parallel.Ranges(m.Cols, blocksAcross*side, func(lo, hi int) {
		for i := 0; i < m.Rows; i += side {
			rows := min(side, m.Rows-i)
			dst := t.Block(lo, i, hi-lo, rows)
			src := m.Block(i, lo, rows, hi-lo)
			loops.Transpose(dst, src)
		}
	})
	return t
}
