// Package kernel holds the float32 loops that every model spends its time in:
// the matrix product, the Fourier transform and element-wise functions.
//
// The innermost loops are generated for AVX-512, AVX2 and NEON (see Variant);
// everything around them is written once. Results do not depend on the number
// of cores, though their last bits depend on the variant.
//
// Mismatched sizes are programming errors and panic.
package kernel

import "gonum.org/v1/gonum/mat"

// Matrix is a row-major float32 matrix. Copies share their elements.
type Matrix struct {
	Rows, Cols, Stride int
	Data               []float32
}

// NewMatrix returns a zero matrix.
func NewMatrix(rows, cols int) Matrix {
	return AsMatrix(rows, cols, make([]float32, rows*cols))
}

// AsMatrix views data as a matrix with no gaps between its rows.
func AsMatrix(rows, cols int, data []float32) Matrix {
	return Matrix{Rows: rows, Cols: cols, Stride: cols, Data: data[:rows*cols]}
}

// Identity returns the n×n identity.
func Identity(n int) Matrix {
	m := NewMatrix(n, n)
	for i := range n {
		m.Set(i, i, 1)
	}
	return m
}

// FromDense rounds a gonum matrix to float32.
func FromDense(d mat.Matrix) Matrix {
	m := NewMatrix(d.Dims())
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
		block.Data = m.Data[i*m.Stride+j:][:(rows-1)*m.Stride+cols]
	}
	return block
}

// Clone returns a copy with no gaps between its rows.
func (m Matrix) Clone() Matrix {
	c := NewMatrix(m.Rows, m.Cols)
	for i := range m.Rows {
		copy(c.Row(i), m.Row(i))
	}
	return c
}

// check panics unless every element of m is within Data. Assembly checks nothing.
func (m Matrix) check() {
	if m.Rows < 0 || m.Cols < 0 || m.Rows > 0 && m.Cols > 0 && (m.Stride < 0 || len(m.Data) < (m.Rows-1)*m.Stride+m.Cols) {
		panic("kernel: matrix is larger than its data")
	}
}
