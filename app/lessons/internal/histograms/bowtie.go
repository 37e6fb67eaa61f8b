package histograms

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

const (
	// RankBins is the number of equally filled bins in which shared information is measured.
	RankBins = 16
	// Flaring is the ratio of two spreads above which they make a bow-tie.
	Flaring = 1.25
)

// JointMap shows a grid over a joint histogram's bins, on axes labelled x and y.
func JointMap(id, title string, joint *stats.Joint, grid matrix.Matrix, x, y string) *figure.Figure {
	cells := figure.Image{
		Plane: plane.FromMatrix(grid),
		Box:   figure.Box{Left: joint.X.Lo, Right: joint.X.Hi, Top: joint.Y.Hi, Bottom: joint.Y.Lo},
		Hi:    1,
	}
	return &figure.Figure{
		ID:     id,
		Title:  title,
		X:      figure.Axis{Label: x, Min: joint.X.Lo, Max: joint.X.Hi},
		Y:      figure.Axis{Label: y, Min: joint.Y.Lo, Max: joint.Y.Hi},
		Images: []figure.Image{cells},
	}
}

// MirroredSeries returns a series at ±y, in two pieces.
func MirroredSeries(name string, x, y []float64) figure.Series {
	negated := slices.Clone(y)
	floats.Scale(-1, negated)
	gap := []float64{math.NaN()}
	return figure.Series{
		Name: name,
		X:    slices.Concat(x, gap, x),
		Y:    slices.Concat(y, gap, negated),
	}
}

// BowTiePlot shows each column scaled to its maximum, with its deviation.
// Columns with few pairs are smoothed, or their noise would set the scale.
func BowTiePlot(id, title string, joint *stats.Joint, x, y string) *figure.Figure {
	columns := joint.Marginal().Centres()
	spreads := MirroredSeries("± deviation", columns, joint.Spreads())
	spreads.Size = 0.8

	f := JointMap(id, title, joint, joint.Smoothed().Conditional(), x, y)
	f.Series = []figure.Series{spreads.Styled(figure.Dots, figure.Sky)}
	return f
}

// BowTieBins is the number of columns and of rows in a bow-tie.
const BowTieBins = 41

// BowTieSpan returns the axis that holds 98% of some responses, and at least least each way.
func BowTieSpan(responses []float32, least float64) stats.Interval {
	magnitudes := make([]float32, len(responses))
	vector.Abs(magnitudes, responses)
	limit := max(stats.Quantile(magnitudes, 0.98), least)
	return stats.Interval{Lo: -limit, Hi: limit}
}
