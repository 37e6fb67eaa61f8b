package spikes

import (
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/signal/wave"
)

// hop is the number of times that one row of a matrix product correlates.
const hop = 16

// dictionary is a set of kernels, prepared for pursuit.
type dictionary struct {
	kernels matrix.Matrix
	// delayed has a column for each kernel at each delay below hop.
	delayed matrix.Matrix
	// overlaps correlates the kernels with themselves, laid end to end in spaced.
	overlaps correlator
	spaced   []float32
	places   []place
}

// place locates the samples lo to hi of a kernel, outside which it is zero. The
// kernel's first sample would be at origin.
type place struct {
	origin int
	lo     int
	hi     int
}

// set prepares kernels, reusing the buffers of the last set, which had the same shape.
func (d *dictionary) set(kernels matrix.Matrix) {
	count := kernels.Rows
	length := kernels.Cols
	d.kernels = kernels
	if d.delayed.Data == nil {
		d.delayed = matrix.New(length+hop-1, hop*count)
	}
	samples := kernels.Transposed()
	for t := range length {
		for delay := range hop {
			copy(d.delayed.Row(t + delay)[delay*count:], samples.Row(t))
		}
	}

	gap := make([]float32, length-1)
	d.spaced = append(d.spaced[:0], gap...)
	d.places = d.places[:0]
	for k := range count {
		lo, hi := wave.Support(kernels.Row(k), 0)
		d.places = append(d.places, place{origin: len(d.spaced) - lo, lo: lo, hi: hi})
		d.spaced = append(d.spaced, kernels.Row(k)[lo:hi]...)
		d.spaced = append(d.spaced, gap...)
	}
	d.overlaps.correlate(d, d.spaced)
}

// correlator holds every kernel's correlation with a sound, a row for each time.
type correlator struct {
	matrix.Matrix
	// windows holds stretches of the sound, hop samples apart, and store the matrix's numbers.
	windows []float32
	store   []float32
}

func resized(x []float32, n int) []float32 { return slices.Grow(x[:0], n)[:n] }

func (c *correlator) correlate(d *dictionary, x []float32) {
	times := max(len(x)-d.kernels.Cols+1, 0)
	width := d.delayed.Rows
	rows := (times + hop - 1) / hop
	c.windows = resized(c.windows, rows*width)
	c.store = resized(c.store, rows*d.delayed.Cols)
	windows := matrix.View(rows, width, c.windows)
	for r := range rows {
		row := windows.Row(r)
		copied := copy(row, x[r*hop:])
		clear(row[copied:])
	}
	if rows > 0 {
		products := matrix.View(rows, d.delayed.Cols, c.store)
		matrix.Mul(products, windows, d.delayed)
	}
	c.Matrix = matrix.View(times, d.kernels.Rows, c.store)
}
