package fourier

import (
	"peel/models/numeric/internal/loops"
	"peel/models/numeric/internal/scratch"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// Filters turns one spectrum into many filtered images and back, for loops that
// do so hundreds of times. It allocates nothing, and skips the columns of
// frequencies that a filter stops. One goroutine uses it at a time.
type Filters struct {
	rows int
	cols int
	// width is that of a strip of columns.
	width int
	// gains holds each filter's strips. One that is all zero is nil.
	gains [][][]float32
	// packed is a spectrum, one strip after another.
	packed Complex
}

// NewFilters prepares filters of one size, each a real gain at every frequency.
func NewFilters(gains []matrix.Matrix) *Filters {
	rows, cols := gains[0].Rows, gains[0].Cols
	f := &Filters{
		rows:   rows,
		cols:   cols,
		width:  stripWidth(rows),
		gains:  make([][][]float32, len(gains)),
		packed: NewComplex(rows, cols),
	}
	for i, gain := range gains {
		for lo := 0; lo < cols; lo += f.width {
			strip := matrix.New(rows, min(f.width, cols-lo))
			loops.CopyScaled(strip, gain.Block(0, lo, rows, strip.Cols), 1)
			if vector.MaxAbs(strip.Data) == 0 {
				strip.Data = nil
			}
			f.gains[i] = append(f.gains[i], strip.Data)
		}
	}
	return f
}

// strip views strip s of a matrix that is stored one strip after another.
func (f *Filters) strip(c Complex, s int) Complex {
	start := s * f.width * f.rows
	cols := min(f.width, f.cols-s*f.width)
	return Complex{
		Re: matrix.View(f.rows, cols, c.Re.Data[start:start+f.rows*cols]),
		Im: matrix.View(f.rows, cols, c.Im.Data[start:start+f.rows*cols]),
	}
}

// Apply sets each image, which has no gaps, to Σ gain(f)·spectrum(f)·exp(2πi·f·x).
func (f *Filters) Apply(images []Complex, spectrum Complex) {
	for s := range f.gains[0] {
		strip := f.strip(f.packed, s)
		strip.set(spectrum.block(0, s*f.width, f.rows, strip.Re.Cols))
	}
	down, across := planFor(f.rows), planFor(f.cols)
	parallel.Each(len(images), func(i int) {
		space := scratch.Borrow()
		defer space.Release()
		halfway := newStrip(space, f.rows, f.cols)
		spare := newStrip(space, f.rows, f.width)
		for s, gains := range f.gains[i] {
			if gains == nil {
				continue
			}
			strip := f.strip(halfway, s)
			strip.setFiltered(f.strip(f.packed, s).swapped(), gains)
			result, _ := down.transform(space, strip, spare.reshaped(f.rows, strip.Re.Cols))
			copy(strip.Re.Data, result.Re.Data)
			copy(strip.Im.Data, result.Im.Data)
		}
		f.eachRowStrip(space, func(lo int, lines, spare Complex) {
			height := lines.Re.Cols
			for s, gains := range f.gains[i] {
				strip := f.strip(halfway, s)
				part := lines.block(s*f.width, 0, strip.Re.Cols, height)
				if gains == nil {
					clear(part.Re.Data[:part.Re.Rows*height])
					clear(part.Im.Data[:part.Re.Rows*height])
					continue
				}
				part.setTransposed(strip.block(lo, 0, height, strip.Re.Cols))
			}
			lines, _ = across.transform(space, lines, spare)
			images[i].block(lo, 0, height, f.cols).setTransposed(lines.swapped())
		})
	})
}

// Adjoint sets spectrum to the sum of each image's transform times its gains:
// the transpose of Apply, which carries a gradient back. It overwrites the images.
func (f *Filters) Adjoint(spectrum Complex, images []Complex) {
	down, across := planFor(f.rows), planFor(f.cols)
	parallel.Each(len(images), func(i int) {
		space := scratch.Borrow()
		defer space.Release()
		halfway := newStrip(space, f.rows, f.cols)
		f.eachRowStrip(space, func(lo int, lines, spare Complex) {
			height := lines.Re.Cols
			lines.setTransposed(images[i].block(lo, 0, height, f.cols))
			lines, _ = across.transform(space, lines, spare)
			for s, gains := range f.gains[i] {
				if gains != nil {
					strip := f.strip(halfway, s)
					part := lines.block(s*f.width, 0, strip.Re.Cols, height)
					strip.block(lo, 0, height, strip.Re.Cols).setTransposed(part)
				}
			}
		})
		spare := newStrip(space, f.rows, f.width)
		for s, gains := range f.gains[i] {
			if gains != nil {
				strip := f.strip(halfway, s)
				strip, _ = down.transform(space, strip, spare.reshaped(f.rows, strip.Re.Cols))
				f.strip(images[i], s).setFiltered(strip, gains)
			}
		}
	})
	parallel.Each(len(f.gains[0]), func(s int) {
		sum := f.strip(f.packed, s)
		clear(sum.Re.Data)
		clear(sum.Im.Data)
		for i, image := range images {
			if f.gains[i][s] != nil {
				term := f.strip(image, s)
				vector.Add(sum.Re.Data, sum.Re.Data, term.Re.Data)
				vector.Add(sum.Im.Data, sum.Im.Data, term.Im.Data)
			}
		}
		spectrum.block(0, s*f.width, f.rows, sum.Re.Cols).set(sum)
	})
}

// eachRowStrip lends two strips for each few rows, from row lo on.
func (f *Filters) eachRowStrip(space *scratch.Space, work func(lo int, lines, spare Complex)) {
	most := stripWidth(f.cols)
	lines := newStrip(space, f.cols, most)
	spare := newStrip(space, f.cols, most)
	for lo := 0; lo < f.rows; lo += most {
		height := min(most, f.rows-lo)
		work(lo, lines.reshaped(f.cols, height), spare.reshaped(f.cols, height))
	}
}

// setFiltered sets c to src times gains. None of them has gaps.
func (c Complex) setFiltered(src Complex, gains []float32) {
	vector.MulElem(c.Re.Data, src.Re.Data, gains)
	vector.MulElem(c.Im.Data, src.Im.Data, gains)
}
