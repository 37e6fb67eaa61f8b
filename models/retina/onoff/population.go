package onoff

import (
	"math"
	"math/rand/v2"
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
)

// Cost is the limit on a cell's firing.
type Cost int

// The costs.
const (
	MeanRate Cost = iota // each cell's mean rate is 1
	PeakRate             // each cell's greatest rate is peakRate
)

const (
	peakRate = 20
	// sharpness sets how abruptly a ramp bends.
	sharpness = 3
	// The widths of a ramp, in deviations of its input.
	leastWidth = 2
	startWidth = 3
	mostWidth  = 12
)

// Model is the problem that a population has to solve.
type Model struct {
	*Data
	// OutputNoise is the deviation of the noise added to each rate.
	OutputNoise float64
	Cost        Cost
}

// Population has a row or an element for each cell.
type Population struct {
	// V holds unit filters on whitened patches, so that each output z has variance 1.
	V matrix.Matrix
	// A cell's ramp rises from Centres − Widths/2 to Centres + Widths/2.
	Centres []float32
	Widths  []float32
}

// RandomFilters returns filters of white noise.
func RandomFilters(rng *rand.Rand, cells int) matrix.Matrix {
	return random.Matrix(rng, cells, Pixels, 1)
}

// Start returns cells with the given filters on pixels, and symmetric sigmoids.
func (d *Data) Start(filters matrix.Matrix) Population {
	v := matrix.Product(filters, d.colour)
	patches.Normalize(v)
	return Population{
		V:       v,
		Centres: make([]float32, v.Rows),
		Widths:  slices.Repeat([]float32{startWidth}, v.Rows),
	}
}

// Filters returns the cells' filters on pixels, VT.
func (d *Data) Filters(p Population) matrix.Matrix { return matrix.Product(p.V, d.whiten) }

// Clone returns a copy.
func (p Population) Clone() Population {
	return Population{
		V:       p.V.Clone(),
		Centres: slices.Clone(p.Centres),
		Widths:  slices.Clone(p.Widths),
	}
}

// Thresholds returns the filter output at which each ramp starts to rise.
func (p Population) Thresholds() []float32 {
	thresholds := slices.Clone(p.Centres)
	vector.AddScaled(thresholds, p.Widths, -0.5)
	return thresholds
}

// ramp turns a cell's filter outputs z into F(z), in place:
//
//	F = (softplus(a) − softplus(b))/3,  a = 3(z − c + w/2),  b = 3(z − c − w/2)
//
// It sets slope to F′ = p − q and bend to F″/(3F′) = 1 − p − q, where p and q are
// the logistic functions of a and b.
func (p Population) ramp(cell int, z, slope, bend []float32) {
	centre := p.Centres[cell]
	width := p.Widths[cell]

	// z becomes exp(a), and ratio is exp(b)/exp(a).
	vector.Affine(z, z, sharpness, sharpness*(width/2-centre))
	vector.Clamp(z, z, -30, 60)
	vector.Exp(z, z)
	ratio := math.Exp(-sharpness * float64(width))

	// bend becomes 1/(1 − q), and z becomes 1/(1 − p).
	vector.Affine(bend, z, float32(ratio), 1)
	vector.Affine(z, z, 1, 1)

	// slope becomes 1 − p, bend becomes 1 − q, and z becomes F.
	vector.Affine(slope, z, 0, 1)
	vector.Div(slope, slope, z)
	vector.Div(z, z, bend)
	vector.MulElem(bend, z, slope)
	vector.Log(z, z)
	vector.Scale(z, z, 1.0/sharpness)

	// slope becomes p − q, and bend becomes 1 − p − q.
	vector.Sub(slope, bend, slope)
	vector.Affine(bend, bend, 2, -1)
	vector.Sub(bend, bend, slope)
}

// unit returns the value of F that the cost makes a rate of 1.
func (m Model) unit(ramps []float32, width float32) float64 {
	if m.Cost == PeakRate {
		return float64(width) / peakRate
	}
	const silence = 1e-5
	mean := vector.Sum(ramps) / float64(len(ramps))
	return max(mean, silence)
}

// Outputs returns each cell's filter outputs for the test patches, a cell to a row.
func (d *Data) Outputs(p Population) matrix.Matrix { return matrix.Product(p.V, d.Test.T()) }

// Rates returns a cell's nonlinearity at z, given its row of Outputs.
func (m Model) Rates(p Population, cell int, outputs, z []float32) []float32 {
	ramps := slices.Concat(outputs, z)
	slopes := make([]float32, len(ramps))
	bends := make([]float32, len(ramps))
	p.ramp(cell, ramps, slopes, bends)
	unit := m.unit(ramps[:len(outputs)], p.Widths[cell])
	rates := make([]float32, len(z))
	vector.Scale(rates, ramps[len(outputs):], float32(1/unit))
	return rates
}
