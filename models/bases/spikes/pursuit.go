// Package spikes codes a sound as a few kernels placed at any times,
//
//	x(t) = Σ aᵢ·φ_kᵢ(t − tᵢ) + residual,
//
// and learns the kernels that need the fewest (Smith & Lewicki 2006).
package spikes

import (
	"context"
	"math"
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/wave"
)

// Spike is one kernel, scaled by Amplitude, whose first sample is at Time.
type Spike struct {
	Kernel, Time int
	Amplitude    float32
}

// Code is a list of spikes in the order found, so every prefix is a code too.
type Code []Spike

// AddTo adds scale times the coded sound to x.
func (c Code) AddTo(x []float32, kernels matrix.Matrix, scale float32) {
	for _, s := range c {
		vector.AddScaled(x[s.Time:][:kernels.Cols], kernels.Row(s.Kernel), scale*s.Amplitude)
	}
}

// SNR returns the code's fidelity in dB, for a sound of the given energy. Each
// spike takes the square of its amplitude from the residual's energy.
func (c Code) SNR(energy float64) float64 {
	const rounding = 1e-6
	residual := energy
	for _, s := range c {
		residual -= float64(s.Amplitude) * float64(s.Amplitude)
	}
	return 10 * math.Log10(energy/max(residual, rounding*energy))
}

// Encode finds up to count spikes in x by matching pursuit (Mallat & Zhang 1993).
// Each row of kernels has unit length, and is placed only where it fits inside x.
func Encode(ctx context.Context, kernels matrix.Matrix, x []float32, count int) (Code, error) {
	var d dictionary
	d.set(kernels)
	return new(pursuit).encode(ctx, &d, x, count)
}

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
type place struct{ origin, lo, hi int }

func (d *dictionary) set(kernels matrix.Matrix) {
	count, length := kernels.Rows, kernels.Cols
	d.kernels = kernels
	if d.delayed.Data == nil {
		d.delayed = matrix.New(length+hop-1, hop*count)
	}
	samples, gap := kernels.Transposed(), make([]float32, length-1)
	for t := range length {
		for delay := range hop {
			copy(d.delayed.Row(t + delay)[delay*count:], samples.Row(t))
		}
	}
	d.spaced, d.places = append(d.spaced[:0], gap...), d.places[:0]
	for k := range count {
		lo, hi := wave.Support(kernels.Row(k), 0)
		d.places = append(d.places, place{len(d.spaced) - lo, lo, hi})
		d.spaced = append(append(d.spaced, kernels.Row(k)[lo:hi]...), gap...)
	}
	d.overlaps.correlate(d, d.spaced)
}

// correlator holds every kernel's correlation with a sound, a row for each time.
type correlator struct {
	matrix.Matrix
	windows, store []float32
}

func resized(x []float32, n int) []float32 { return slices.Grow(x[:0], n)[:n] }

func (c *correlator) correlate(d *dictionary, x []float32) {
	times, width := max(len(x)-d.kernels.Cols+1, 0), d.delayed.Rows
	rows := (times + hop - 1) / hop
	c.windows, c.store = resized(c.windows, rows*width), resized(c.store, rows*d.delayed.Cols)
	windows := matrix.View(rows, width, c.windows)
	for r := range rows {
		row := windows.Row(r)
		clear(row[copy(row, x[r*hop:]):])
	}
	if rows > 0 {
		matrix.Mul(matrix.View(rows, d.delayed.Cols, c.store), windows, d.delayed)
	}
	c.Matrix = matrix.View(times, d.kernels.Rows, c.store)
}

// pursuit keeps its buffers from one sound to the next.
type pursuit struct {
	correlator
	// peaks holds the largest magnitude in each block of correlations.
	peaks []float32
}

// encode correlates once. Removing a spike from the sound then only subtracts
// its kernel's overlaps from the correlations nearby.
func (p *pursuit) encode(ctx context.Context, d *dictionary, x []float32, count int) (Code, error) {
	const block, checkEvery = 1024, 256
	p.correlate(d, x)
	all, width := p.Data, p.Cols
	blockAt := func(b int) []float32 { return all[b*block : min((b+1)*block, len(all))] }
	refresh := func(lo, hi int) {
		for b := lo / block; b*block < hi; b++ {
			p.peaks[b] = vector.MaxAbs(blockAt(b))
		}
	}
	p.peaks = resized(p.peaks, (len(all)+block-1)/block)
	refresh(0, len(all))

	code := make(Code, 0, count)
	for len(code) < count {
		if len(code)%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		peak := vector.MaxAbs(p.peaks)
		if peak == 0 {
			break
		}
		b := locate(p.peaks, peak)
		i := b*block + locate(blockAt(b), peak)
		s := Spike{Kernel: i % width, Time: i / width, Amplitude: all[i]}
		code = append(code, s)

		at := d.places[s.Kernel]
		first, end := max(s.Time+at.lo-d.kernels.Cols+1, 0), min(s.Time+at.hi, p.Rows)
		vector.AddScaled(all[first*width:end*width], d.overlaps.Data[(at.origin+first-s.Time)*width:], -s.Amplitude)
		refresh(first*width, end*width)
	}
	return code, nil
}

// locate returns the index of the first element of x whose magnitude is peak, the largest.
func locate(x []float32, peak float32) (i int) {
	const scanned = 32
	for len(x) > scanned {
		half := len(x) / 2
		if vector.MaxAbs(x[:half]) == peak {
			x = x[:half]
		} else {
			i, x = i+half, x[half:]
		}
	}
	return i + slices.IndexFunc(x, func(v float32) bool { return v == peak || v == -peak })
}
