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
)

// Spike is one kernel, scaled by Amplitude, whose first sample is at Time.
type Spike struct {
	Kernel    int
	Time      int
	Amplitude float32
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
	var p pursuit
	return p.encode(ctx, &d, x, count)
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
	const checkEvery = 256
	p.correlate(d, x)
	blocks := (len(p.Data) + blockSize - 1) / blockSize
	p.peaks = resized(p.peaks, blocks)
	p.refreshPeaks(0, len(p.Data))

	code := make(Code, 0, count)
	for len(code) < count {
		if len(code)%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		peak := vector.MaxAbs(p.peaks)
		if peak == 0 {
			break
		}
		s := p.spikeAt(peak)
		code = append(code, s)
		p.remove(d, s)
	}
	return code, nil
}

// blockSize correlations share one peak.
const blockSize = 1024

func (p *pursuit) block(b int) []float32 {
	end := min((b+1)*blockSize, len(p.Data))
	return p.Data[b*blockSize : end]
}

// refreshPeaks follows a change to the correlations lo to hi−1.
func (p *pursuit) refreshPeaks(lo, hi int) {
	for b := lo / blockSize; b*blockSize < hi; b++ {
		p.peaks[b] = vector.MaxAbs(p.block(b))
	}
}

// spikeAt returns the spike whose correlation has the largest magnitude, peak.
func (p *pursuit) spikeAt(peak float32) Spike {
	b := locate(p.peaks, peak)
	i := b*blockSize + locate(p.block(b), peak)
	return Spike{
		Kernel:    i % p.Cols,
		Time:      i / p.Cols,
		Amplitude: p.Data[i],
	}
}

// remove takes a spike out of the correlations, at the times when a kernel overlaps it.
func (p *pursuit) remove(d *dictionary, s Spike) {
	at := d.places[s.Kernel]
	first := max(s.Time+at.lo-d.kernels.Cols+1, 0)
	end := min(s.Time+at.hi, p.Rows)
	nearby := p.Data[first*p.Cols : end*p.Cols]
	overlaps := d.overlaps.Data[(at.origin+first-s.Time)*p.Cols:]
	vector.AddScaled(nearby, overlaps, -s.Amplitude)
	p.refreshPeaks(first*p.Cols, end*p.Cols)
}

// locate returns the index of the first element of x whose magnitude is peak, the largest.
func locate(x []float32, peak float32) (i int) {
	const scanned = 32
	for len(x) > scanned {
		half := len(x) / 2
		if vector.MaxAbs(x[:half]) == peak {
			x = x[:half]
		} else {
			i += half
			x = x[half:]
		}
	}
	return i + slices.IndexFunc(x, func(v float32) bool { return v == peak || v == -peak })
}
