package onoff

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/stat"

	"peel/models/statistics/stats"
)

// leastCentres is the fewest centres whose regularity is measured.
const leastCentres = 5

// Centres returns where the cells lie, in pixels from the middle of the patch.
func Centres(fields []Field) []r2.Vec {
	const middle = (Side - 1) / 2.0
	centres := make([]r2.Vec, len(fields))
	for i, f := range fields {
		centres[i] = r2.Vec{X: f.X - middle, Y: f.Y - middle}
	}
	return centres
}

// Regularity returns the mean distance to the nearest neighbour, over its standard
// deviation. It has none for a few centres, or equal distances.
func Regularity(centres []r2.Vec) (regularity float64, ok bool) {
	if len(centres) < leastCentres {
		return 0, false
	}
	nearest := slices.Repeat([]float64{math.Inf(1)}, len(centres))
	for i, a := range centres {
		for k, b := range centres[:i] {
			d := r2.Norm(r2.Sub(a, b))
			nearest[i] = min(nearest[i], d)
			nearest[k] = min(nearest[k], d)
		}
	}
	mean, deviation := stat.MeanStdDev(nearest, nil)
	return mean / deviation, deviation > 1e-9
}

// ChanceRegularity returns the range that holds nine in ten of the regularities of
// n centres thrown at random on a disc. It is near 1.9 for many, and wide for few.
func ChanceRegularity(rng *rand.Rand, n int) (low, median, high float64) {
	const throws = 400
	regularities := make([]float64, throws)
	centres := make([]r2.Vec, n)
	for throw := range regularities {
		for i := range centres {
			sin, cos := math.Sincos(2 * math.Pi * rng.Float64())
			centres[i] = r2.Scale(math.Sqrt(rng.Float64()), r2.Vec{X: cos, Y: sin})
		}
		regularities[throw], _ = Regularity(centres)
	}
	return stats.Quantile(regularities, 0.05), stats.Median(regularities), stats.Quantile(regularities, 0.95)
}
