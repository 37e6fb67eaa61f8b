package onion

import (
	"context"
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"peel/models/numeric/curve"
	"peel/models/numeric/vector"
	"peel/models/statistics/stats"
)

// cells is the number of pieces in each half of a density's table.
const cells = 512

// escape is the least probability of a level, so that none is impossible. All
// 256 of them together are far below the rounding of a sum to 1.
const escape = 0x1p-100

// density is a symmetric distribution of some scale. Its cumulative function at
// u·scale is tabulated against u/(1+|u|) and interpolated. That is a distribution
// in its own right, so the masses of disjoint bins never add up to more than 1.
type density struct {
	table *[2*cells + 2]float32
	scale float32
}

func tabulate(cdf func(float64) float64, scale float64) density {
	d := density{table: new([2*cells + 2]float32), scale: float32(scale)}
	for i := range cells + 1 {
		var tail float64
		if i > 0 {
			u := 1 - cells/float64(i)
			tail = max(cdf(u), escape)
		}
		d.table[i] = float32(tail)
		d.table[2*cells-i] = float32(1 - tail)
	}
	d.table[2*cells+1] = 1
	return d
}

func gaussian(deviation float64) density { return tabulate(distuv.UnitNormal.CDF, deviation) }

func student(freedom float64) density {
	return tabulate(distuv.StudentsT{Sigma: 1, Nu: freedom}.CDF, 1)
}

// batch is how many values are worked on at once.
const batch = 512

// addBelow adds weight·P(size·X < x + shift) to dst, for each x and its size.
func (d density) addBelow(dst []float32, weight float32, x []float32, shift float32, sizes []float32) {
	var buffers [2][batch]float32
	for lo := 0; lo < len(dst); lo += batch {
		out := dst[lo:min(lo+batch, len(dst))]
		// The place in the table is 1 + x/(s+|x|), rearranged to keep the lower tail precise.
		place := buffers[0][:len(out)]
		divisor := buffers[1][:len(out)]
		vector.Affine(place, x[lo:], 1, shift)
		vector.Abs(divisor, place)
		vector.Add(place, place, divisor)
		vector.AddScaled(place, sizes[lo:], d.scale)
		vector.AddScaled(divisor, sizes[lo:], d.scale)
		vector.Div(place, place, divisor)
		for i, at := range place {
			at *= cells
			cell := int32(at)
			below, above := d.table[cell], d.table[cell+1]
			fraction := at - float32(cell)
			out[i] += weight * (below + fraction*(above-below))
		}
	}
}

// masses sets dst to the probability that size·X is within ½ of each x. It
// works in the lower tail, where small probabilities are not lost to rounding.
func (d density) masses(dst, x, sizes []float32) {
	var buffer [batch]float32
	clear(dst)
	for lo := 0; lo < len(dst); lo += batch {
		lower := buffer[:min(batch, len(dst)-lo)]
		vector.Abs(lower, x[lo:])
		vector.Scale(lower, lower, -1)
		out := dst[lo:][:len(lower)]
		d.addBelow(out, 1, lower, 0.5, sizes[lo:])
		d.addBelow(out, -1, lower, -0.5, sizes[lo:])
	}
}

// toBits replaces each probability by its cost.
func toBits(p []float32) {
	vector.Clamp(p, p, escape, 1)
	vector.Log(p, p)
	vector.Scale(p, p, -1/math.Ln2)
}

// fitStudent returns the Student t that codes residuals of the given sizes in the fewest bits.
func fitStudent(ctx context.Context, residuals, sizes []float32, o Options) density {
	costs := make([]float32, len(residuals))
	// rescaled finds the best scale for some degrees of freedom.
	rescaled := func(logFreedom float64) (d density, bits float64) {
		d = student(math.Exp(logFreedom))
		if ctx.Err() != nil {
			return d, 0
		}
		bitsAtScale := func(logScale float64) float64 {
			d.scale = float32(math.Exp(logScale))
			d.masses(costs, residuals, sizes)
			toBits(costs)
			return stats.Mean(costs)
		}
		logScale, bits := curve.Minimise(math.Log(0.01), math.Log(Levels), o.ScaleSteps, bitsAtScale)
		d.scale = float32(math.Exp(logScale))
		return d, bits
	}
	bitsAtFreedom := func(logFreedom float64) float64 {
		_, bits := rescaled(logFreedom)
		return bits
	}
	logFreedom, _ := curve.Minimise(math.Log(0.5), math.Log(200), o.TailSteps, bitsAtFreedom)
	d, _ := rescaled(logFreedom)
	return d
}
