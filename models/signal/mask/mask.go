// Package mask says which pixels of an image are measured.
package mask

import (
	"image"
	"math/rand/v2"

	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Cell is the side of the squares that a mask keeps or leaves out.
const Cell = 4

// Mask leaves out some cells of an image. The zero Mask keeps every pixel of any image.
type Mask struct {
	w    int
	h    int
	cols int
	// out says of each cell, in reading order, whether it is left out.
	out []bool
	// sums is a summed-area table of the cells left out, one larger than the grid each way.
	sums []int32
}

// Grid returns how many cells cover a w×h image.
func Grid(w, h int) (cols, rows int) { return (w + Cell - 1) / Cell, (h + Cell - 1) / Cell }

// New returns the mask of a w×h image that leaves out the cells for which out is true.
func New(w, h int, out func(col, row int) bool) Mask {
	cols, rows := Grid(w, h)
	stride := cols + 1
	sums := make([]int32, stride*(rows+1))
	cells := make([]bool, cols*rows)
	for row := range rows {
		var inRow int32
		for col := range cols {
			if out(col, row) {
				cells[row*cols+col] = true
				inRow++
			}
			sums[(row+1)*stride+col+1] = sums[row*stride+col+1] + inRow
		}
	}
	if sums[len(sums)-1] == 0 {
		return Mask{}
	}
	return Mask{w: w, h: h, cols: cols, out: cells, sums: sums}
}

// Whole reports whether every pixel is kept.
func (m Mask) Whole() bool { return m.sums == nil }

// Share returns the fraction of the image that is kept.
func (m Mask) Share() float64 {
	if m.Whole() {
		return 1
	}
	cols, rows := Grid(m.w, m.h)
	return 1 - float64(m.sums[len(m.sums)-1])/float64(cols*rows)
}

// Holds reports whether all of r that lies in the image is kept.
func (m Mask) Holds(r image.Rectangle) bool {
	return m.holds(r.Min.X, r.Min.Y, r.Max.X, r.Max.Y)
}

// holds is Holds for the loops that visit every cell, to which copying the mask would be most of the work.
func (m *Mask) holds(left, top, right, bottom int) bool {
	left, top = max(left, 0), max(top, 0)
	right, bottom = min(right, m.w), min(bottom, m.h)
	if left >= right || top >= bottom {
		return true
	}
	left, top = left/Cell, top/Cell
	right, bottom = Grid(right, bottom)
	above := top * (m.cols + 1)
	below := bottom * (m.cols + 1)
	return m.sums[below+right]-m.sums[below+left] == m.sums[above+right]-m.sums[above+left]
}

// Keeps reports whether pixel (x, y) is kept.
func (m Mask) Keeps(x, y int) bool {
	// A negative number is a very large one without its sign. Loops over pixels need this inlined.
	return uint(x) >= uint(m.w) || uint(y) >= uint(m.h) || !m.out[y/Cell*m.cols+x/Cell]
}

func (m Mask) keepsCell(col, row int) bool { return !m.out[row*m.cols+col] }

func cellBounds(col, row int) image.Rectangle {
	return image.Rect(col*Cell, row*Cell, (col+1)*Cell, (row+1)*Cell)
}

// Clear returns the mask that also leaves out whatever lies within reach pixels
// of what m leaves out, where a filter would still see it. If that would take
// over three quarters of what m keeps, the reach is halved until it does not.
func (m Mask) Clear(reach int) Mask {
	for ; !m.Whole() && reach > 0; reach /= 2 {
		narrower := New(m.w, m.h, func(col, row int) bool {
			return !m.holds(col*Cell-reach, row*Cell-reach, (col+1)*Cell+reach, (row+1)*Cell+reach)
		})
		if narrower.Share() >= m.Share()/4 {
			return narrower
		}
	}
	return m
}

// Crop returns the mask of a part of the image.
func (m Mask) Crop(r image.Rectangle) Mask {
	if m.Whole() {
		return m
	}
	return New(r.Dx(), r.Dy(), func(col, row int) bool {
		left, top := r.Min.X+col*Cell, r.Min.Y+row*Cell
		return !m.holds(left, top, left+Cell, top+Cell)
	})
}

// Trim returns the mask of the image without border pixels on each side.
func (m Mask) Trim(border int) Mask { return m.Crop(image.Rect(0, 0, m.w, m.h).Inset(border)) }

// Resize returns the mask of the image resampled to w×h.
func (m Mask) Resize(w, h int) Mask {
	if m.Whole() || w == m.w && h == m.h {
		return m
	}
	lefts, rights := sources(m.w, w)
	tops, bottoms := sources(m.h, h)
	return New(w, h, func(col, row int) bool { return !m.holds(lefts[col], tops[row], rights[col], bottoms[row]) })
}

// Sample is Resize, but keeps each cell whose middle was kept. Resize would leave nothing of thin strips.
func (m Mask) Sample(w, h int) Mask {
	if m.Whole() {
		return m
	}
	return New(w, h, func(col, row int) bool {
		x := min(col*Cell+Cell/2, w-1)
		y := min(row*Cell+Cell/2, h-1)
		return !m.Keeps(x*m.w/w, y*m.h/h)
	})
}

// sources returns where each cell of a resampled line starts and ends in the original.
func sources(from, to int) (starts, ends []int) {
	for start := 0; start < to; start += Cell {
		starts = append(starts, start*from/to)
		ends = append(ends, ((start+Cell)*from+to-1)/to)
	}
	return starts, ends
}

// Select returns the kept pixels of a plane of the image's size, in reading
// order. If all are kept, they are p's own.
func (m Mask) Select(p plane.Plane) []float32 {
	if m.Whole() {
		return p.Pix
	}
	if p.W != m.w || p.H != m.h {
		panic("mask: the plane is not of the mask's size")
	}
	kept := make([]float32, 0, int(m.Share()*float64(len(p.Pix)))+p.W*Cell)
	m.eachRun(func(y, from, to int) { kept = append(kept, p.Row(y)[from:to]...) })
	return kept
}

// eachRun visits every unbroken run of kept pixels in a row, in reading order.
func (m Mask) eachRun(visit func(y, from, to int)) {
	cols, rows := Grid(m.w, m.h)
	var runs [][2]int
	for row := range rows {
		runs = runs[:0]
		start := 0
		for col := range cols + 1 {
			if col < cols && m.keepsCell(col, row) {
				continue
			}
			if col > start {
				runs = append(runs, [2]int{start * Cell, min(col*Cell, m.w)})
			}
			start = col + 1
		}
		for y := row * Cell; y < min((row+1)*Cell, m.h); y++ {
			for _, run := range runs {
				visit(y, run[0], run[1])
			}
		}
	}
}

// LeftOut returns a plane that is 1 where a pixel is left out, and 0 elsewhere.
// It is empty if none is.
func (m Mask) LeftOut() plane.Plane {
	if m.Whole() {
		return plane.Plane{}
	}
	out := plane.New(m.w, m.h)
	vector.Affine(out.Pix, out.Pix, 0, 1)
	m.eachRun(func(y, from, to int) { clear(out.Row(y)[from:to]) })
	return out
}

// Place returns the corner of a box of the given size, at a random place in an
// image of the given size, where all of the box is kept. If such places are too
// rare to find, the box is anywhere.
func (m Mask) Place(rng *rand.Rand, imageSize, box image.Point) (corner image.Point) {
	const tries = 200
	for range tries {
		corner.Y = rng.IntN(imageSize.Y - box.Y + 1)
		corner.X = rng.IntN(imageSize.X - box.X + 1)
		if m.Whole() || m.holds(corner.X, corner.Y, corner.X+box.X, corner.Y+box.Y) {
			break
		}
	}
	return corner
}
