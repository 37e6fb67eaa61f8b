package retinaonoff

import (
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/retina/onoff"
	"peel/models/statistics/stats"
)

// census describes a population.
type census struct {
	// fields has an element for each cell.
	fields []onoff.Field
	// order lists the ON cells, then the OFF cells.
	order    []int
	on       int
	off      int
	compact  int
	surround int
	// orientation and threshold are medians.
	orientation float64
	threshold   float64
}

func (s *snapshot) census() census {
	c := censusOf(s.Filters(s.cells))
	c.threshold = stats.Median(s.cells.Thresholds())
	return c
}

// censusOf describes filters alone, and so leaves the threshold out.
func censusOf(filters matrix.Matrix) (c census) {
	var off []int
	var orientations []float64
	for cell := range filters.Rows {
		f := onoff.Describe(filters.Row(cell))
		c.fields, orientations = append(c.fields, f), append(orientations, f.Orientation)
		if f.On {
			c.order = append(c.order, cell)
		} else {
			off = append(off, cell)
		}
		if f.Compact() {
			c.compact++
		}
		if f.Surround {
			c.surround++
		}
	}
	c.on, c.off = len(c.order), len(off)
	c.order = append(c.order, off...)
	c.orientation = stats.Median(orientations)
	return c
}

// tiles returns the filters as flattened squares, the ON cells first.
func (c census) tiles() matrix.Matrix {
	tiles := matrix.New(len(c.order), onoff.Side*onoff.Side)
	for i, cell := range c.order {
		copy(tiles.Row(i), c.fields[cell].Weights.Pix)
	}
	return tiles
}

// kind returns the fields of the ON cells, or of the OFF cells.
func (c census) kind(on bool) []onoff.Field {
	return slices.DeleteFunc(slices.Clone(c.fields), func(f onoff.Field) bool { return f.On != on })
}

// group is some cells whose regularity is measured. Its name is that in the cat's table.
type group struct {
	name   string
	label  string
	fields []onoff.Field
}

func (c census) groups() []group {
	return []group{{"on", "ON", c.kind(true)}, {"off", "OFF", c.kind(false)}, {"mixed", "both", c.fields}}
}

func (g group) regularity() (float64, bool) { return onoff.Regularity(onoff.Centres(g.fields)) }

// retinal reports whether most filters are round spots.
func (c census) retinal() bool { return 2*c.compact > len(c.fields) && c.orientation < 0.4 }

// rectified reports whether the typical cell ignores most outputs below the mean.
func (c census) rectified() bool { return c.threshold > -0.5 }
