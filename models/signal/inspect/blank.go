package inspect

import (
	"image"
	"math"

	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
)

// cell is the range of one cell's values.
type cell struct {
	lo float32
	hi float32
}

func (c cell) clipped() bool { return c.lo >= 1-1.5*level || c.hi <= 1.5*level }

// flat allows for rounding alone: a camera's noise is many times larger.
func (c cell) flat() bool { return c.hi-c.lo <= level/20 }

// joins reports whether two blank cells belong to one area.
func (c cell) joins(other cell) bool {
	if c.clipped() {
		return other.clipped() && (c.lo > 0.5) == (other.lo > 0.5)
	}
	return other.flat() && math.Abs(float64(c.lo-other.lo)) <= level/20
}

// grid is a picture's cells, in reading order.
type grid struct {
	cells  []cell
	bounds image.Rectangle
}

func newGrid(p plane.Plane) grid {
	cols, rows := mask.Grid(p.W, p.H)
	g := grid{make([]cell, cols*rows), image.Rect(0, 0, cols, rows)}
	highest := make([]float32, p.W)
	// The lowest value is the highest of the negatives.
	lowest := make([]float32, p.W)
	negative := make([]float32, p.W)
	spare := make([]float32, p.W)
	for row := range rows {
		top := row * mask.Cell
		copy(highest, p.Row(top))
		vector.Scale(lowest, highest, -1)
		for y := top + 1; y < min(top+mask.Cell, p.H); y++ {
			vector.Max(highest, highest, p.Row(y))
			vector.Scale(negative, p.Row(y), -1)
			vector.Max(lowest, lowest, negative)
		}
		gatherHighest(highest, spare)
		gatherHighest(lowest, spare)
		cells := g.cells[row*cols:][:cols]
		for col := range cells {
			cells[col] = cell{-lowest[col*mask.Cell], highest[col*mask.Cell]}
		}
	}
	return g
}

// gatherHighest replaces each value by the highest within a cell's width from it.
func gatherHighest(x, spare []float32) {
	for shift := 1; shift < min(mask.Cell, len(x)); shift *= 2 {
		n := copy(spare, x[shift:])
		vector.Max(x[:n], x[:n], spare[:n])
	}
}

func (g grid) index(at image.Point) int { return at.Y*g.bounds.Dx() + at.X }

// area floods outwards from a blank cell, and marks what it visits in seen. It
// also returns the share of the area's rim that lies beside a clear step.
func (g grid) area(start image.Point, seen []bool, spare []image.Point) (members []image.Point, abrupt float64) {
	const clearStep = 6 * level
	first := g.cells[g.index(start)]
	members = append(spare[:0], start)
	seen[g.index(start)] = true
	var rim, steps float64
	for i := 0; i < len(members); i++ {
		for _, way := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			next := members[i].Add(way)
			beyond := next.Add(way)
			switch {
			case !next.In(g.bounds):
			case first.joins(g.cells[g.index(next)]):
				if !seen[g.index(next)] {
					seen[g.index(next)] = true
					members = append(members, next)
				}
			case beyond.In(g.bounds):
				rim++
				a, b := g.cells[g.index(next)], g.cells[g.index(beyond)]
				if max(a.hi, b.hi)-first.lo > clearStep || first.lo-min(a.lo, b.lo) > clearStep {
					steps++
				}
			}
		}
	}
	return members, steps / max(rim, 1)
}

// Blank returns the mask that leaves out large areas in which nothing was
// recorded: those clipped to black or white, and those of exactly one grey that
// end in a step, as a caption's box does. A smooth sky is kept, even where
// compression has cut it into flat bands, because those end gently.
func Blank(p plane.Plane) mask.Mask {
	const leastShare, leastCells = 0.005, 36
	g := newGrid(p)
	least := max(int(leastShare*float64(len(g.cells))), leastCells)
	seen := make([]bool, len(g.cells))
	var blank []bool
	var spare []image.Point
	for i, c := range g.cells {
		if seen[i] || !c.flat() && !c.clipped() {
			continue
		}
		members, abrupt := g.area(image.Pt(i%g.bounds.Dx(), i/g.bounds.Dx()), seen, spare)
		spare = members
		if len(members) < least || !c.clipped() && abrupt < 0.6 {
			continue
		}
		if blank == nil {
			blank = make([]bool, len(g.cells))
		}
		for _, at := range members {
			blank[g.index(at)] = true
		}
	}
	if blank == nil {
		return mask.Mask{}
	}
	inside := mask.New(p.W, p.H, func(col, row int) bool { return blank[g.index(image.Pt(col, row))] })
	// The cells around an area are partly blank too.
	return inside.Clear(mask.Cell)
}
