package stats

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"peel/models/numeric/curve"
)

// Smoothed returns the joint histogram with each column blurred by a Gaussian
// as wide as its count warrants: 0.7·deviation·n^(−1/5), a little under the
// rule of Silverman (1986). Full, narrow columns stay as they are.
func (j *Joint) Smoothed() *Joint {
	smooth := *j
	smooth.Columns = nil
	for i, spread := range j.Spreads() {
		column := *j.Columns[i]
		width := 0.7 * spread * math.Pow(column.Total, -0.2) / column.Width()
		if width > 0 {
			column.Counts = blurred(column.Counts, width)
		}
		smooth.Columns = append(smooth.Columns, &column)
	}
	return &smooth
}

// blurred returns Gaussian-weighted means of counts, with a deviation of width bins.
func blurred(counts []float64, width float64) []float64 {
	kernel := make([]float64, len(counts))
	for distance := range kernel {
		z := float64(distance) / width
		kernel[distance] = math.Exp(-z * z / 2)
	}
	means := make([]float64, len(counts))
	for i := range means {
		var sum, weights float64
		for k, count := range counts {
			weight := kernel[max(i-k, k-i)]
			sum += weight * count
			weights += weight
		}
		means[i] = sum / weights
	}
	return means
}

// SpreadFit is var(y | x) = Weight·x² + Sigma².
type SpreadFit struct {
	Weight float64
	Sigma  float64
	// Miss is the RMS factor between the curve and the outer quarter of the columns. 1 is none.
	Miss float64
}

// At returns the deviation of y at x.
func (f SpreadFit) At(x float64) float64 { return math.Sqrt(f.Weight*x*x + f.Sigma*f.Sigma) }

// FitSpreads fits the columns' deviations by least squares on their logarithms.
// A column weighs more the further out it lies, where the eye judges the curve:
// the likelihood would heed only the crowded middle, and overshoot the rest.
// The X axis must be centred on zero.
func (j *Joint) FitSpreads() SpreadFit {
	const leastCount, sections = 10, 30
	var xs, logs, weights []float64
	centres := j.Marginal().Centres()
	for i, spread := range j.Spreads() {
		if j.Columns[i].Total >= leastCount && spread > 0 {
			xs = append(xs, centres[i])
			outwards := centres[i] / j.X.Hi
			weights = append(weights, 0.1+outwards*outwards)
			logs = append(logs, math.Log(spread))
		}
	}
	if xs == nil {
		return SpreadFit{Miss: 1}
	}

	// A shape is the log of the curve's rise at the axis's end. Its best height has a closed form.
	misses := make([]float64, len(xs))
	withShape := func(shape float64) (fit SpreadFit, squares float64) {
		unit := SpreadFit{Weight: math.Expm1(2*shape) / (j.X.Hi * j.X.Hi), Sigma: 1}
		for i, x := range xs {
			misses[i] = logs[i] - math.Log(unit.At(x))
		}
		height := stat.Mean(misses, weights)
		floats.AddConst(-height, misses)
		fit = SpreadFit{Weight: unit.Weight * math.Exp(2*height), Sigma: math.Exp(height)}
		return fit, stat.Moment(2, misses, weights)
	}
	shape, _ := curve.Minimise(0, math.Log(1000), sections, func(shape float64) float64 {
		_, squares := withShape(shape)
		return squares
	})
	fit, _ := withShape(shape)

	var squares, count float64
	for i, x := range xs {
		if math.Abs(x) > 0.75*j.X.Hi {
			squares += misses[i] * misses[i]
			count++
		}
	}
	fit.Miss = math.Exp(math.Sqrt(squares / max(count, 1)))
	return fit
}
