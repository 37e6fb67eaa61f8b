package histograms

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// JointMap shows a grid over a joint histogram's bins.
func JointMap(id, title string, joint *stats.Joint, grid matrix.Matrix, x, y string) *figure.Figure {
	return &figure.Figure{
		ID:    id,
		Title: title,
		X:     figure.Axis{Label: x, Min: joint.X.Lo, Max: joint.X.Hi},
		Y:     figure.Axis{Label: y, Min: joint.Y.Lo, Max: joint.Y.Hi},
		Images: []figure.Image{
			{
				Plane: plane.FromMatrix(grid),
				Box:   figure.Box{Left: joint.X.Lo, Right: joint.X.Hi, Top: joint.Y.Hi, Bottom: joint.Y.Lo},
				Hi:    1,
			},
		},
	}
}

// MirroredSeries returns a series at ±y, in two pieces.
func MirroredSeries(name string, x, y []float64) figure.Series {
	gap := []float64{math.NaN()}
	return figure.Series{
		Name: name,
		X:    slices.Concat(x, gap, x),
		Y:    slices.Concat(y, gap, floats.ScaleTo(make([]float64, len(y)), -1, y)),
	}
}

// BowTiePlot shows each column scaled to its maximum, with its deviation.
func BowTiePlot(id, title string, joint *stats.Joint, x, y string) *figure.Figure {
	f := JointMap(id, title, joint, joint.Conditional(), x, y)
	spreads := MirroredSeries(
		"± deviation", joint.Marginal().Centres(), joint.Spreads(),
	).Styled(figure.Dots, figure.Sky)
	spreads.Size = 0.8
	f.Series = []figure.Series{spreads}
	return f
}

// RankBins is the number of equally filled bins in which shared information is measured.
const RankBins = 16

// Flaring is the ratio of two spreads above which they make a bow-tie.
const Flaring = 1.25
