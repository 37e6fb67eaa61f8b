package stats

import (
	"math"
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
)

// Interval is the span of a histogram's axis.
type Interval struct {
	Lo float64
	Hi float64
}

// Joint counts pairs (x, y) in a square grid of bins.
type Joint struct {
	X Interval
	Y Interval
	// Columns holds the histogram of y for each bin of x.
	Columns []*Histogram
	// sums and squares are Σy and Σy² in each column, including the y beyond its bins.
	sums    []float64
	squares []float64
}

// NewJoint counts the pairs whose x is in range. Neither interval may be empty.
func NewJoint(x, y []float32, across, up Interval, bins int) *Joint {
	j := &Joint{
		X:       across,
		Y:       up,
		sums:    make([]float64, bins),
		squares: make([]float64, bins),
	}
	for range bins {
		j.Columns = append(j.Columns, NewHistogram(nil, up.Lo, up.Hi, bins))
	}
	n := float32(bins)
	left := float32(across.Lo)
	perX := n / float32(across.Hi-across.Lo)
	bottom := float32(up.Lo)
	perY := n / float32(up.Hi-up.Lo)
	for i, v := range y {
		at := (x[i] - left) * perX
		if at >= 0 && at < n {
			column := j.Columns[int(at)]
			column.Total++
			j.sums[int(at)] += float64(v)
			j.squares[int(at)] += float64(v) * float64(v)
			row := (v - bottom) * perY
			if row >= 0 && row < n {
				column.Counts[int(row)]++
			}
		}
	}
	return j
}

// Marginal returns the histogram of x.
func (j *Joint) Marginal() *Histogram {
	h := &Histogram{Lo: j.X.Lo, Hi: j.X.Hi}
	for _, column := range j.Columns {
		h.Counts = append(h.Counts, column.Total)
		h.Total += column.Total
	}
	return h
}

// scatter returns Σ(y − mean)² in a column.
func (j *Joint) scatter(i int) float64 {
	count := max(j.Columns[i].Total, 1)
	return max(j.squares[i]-j.sums[i]*j.sums[i]/count, 0)
}

// Given returns the histogram of y over the columns whose middle x satisfies
// keep, and its deviation within those columns, which is NaN if they are empty.
func (j *Joint) Given(keep func(x float64) bool) (*Histogram, float64) {
	h := NewHistogram(nil, j.Y.Lo, j.Y.Hi, len(j.Columns))
	squares := 0.0
	for i, x := range j.Marginal().Centres() {
		if !keep(x) {
			continue
		}
		h.Total += j.Columns[i].Total
		squares += j.scatter(i)
		for row, count := range j.Columns[i].Counts {
			h.Counts[row] += count
		}
	}
	return h, math.Sqrt(squares / h.Total)
}

// Spreads returns the standard deviation of y in each column, or NaN if it is empty.
func (j *Joint) Spreads() []float64 {
	spreads := make([]float64, len(j.Columns))
	for i, column := range j.Columns {
		spreads[i] = math.Sqrt(j.scatter(i) / column.Total)
	}
	return spreads
}

// Counts returns the grid as it is drawn, with the largest y in row 0.
func (j *Joint) Counts() matrix.Matrix {
	return j.grid(func([]float64) float64 { return 1 })
}

// Conditional is Counts with each column scaled to its maximum, which shows the
// shape of P(y | x) however rare that x is.
func (j *Joint) Conditional() matrix.Matrix {
	return j.grid(func(counts []float64) float64 { return max(slices.Max(counts), 1) })
}

func (j *Joint) grid(divisor func(counts []float64) float64) matrix.Matrix {
	n := len(j.Columns)
	m := matrix.New(n, n)
	for i, column := range j.Columns {
		by := divisor(column.Counts)
		for row, count := range column.Counts {
			m.Set(n-1-row, i, float32(count/by))
		}
	}
	return m
}

// MutualInformation returns H(x) + H(y) − H(x, y) in bits, after ranking each
// variable into equally filled bins.
func MutualInformation(x, y []float32, bins int) float64 {
	ranked := [2][]float32{x, y}
	parallel.Each(2, func(i int) { ranked[i] = Equalize(ranked[i]) })
	unit := Interval{0, 1}
	j := NewJoint(ranked[0], ranked[1], unit, unit, bins)
	all, _ := j.Given(func(float64) bool { return true })
	entropyX := Entropy(j.Marginal().Counts)
	entropyY := Entropy(all.Counts)
	entropyBoth := Entropy(Float64s(j.Counts().Data))
	return max(entropyX+entropyY-entropyBoth, 0)
}

// ChanceInformation returns what MutualInformation gives, on average, for n
// independent pairs: (bins − 1)²/(2n·ln 2).
func ChanceInformation(n, bins int) float64 {
	return float64((bins-1)*(bins-1)) / (2 * math.Ln2 * float64(n))
}
