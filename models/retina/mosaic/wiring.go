package mosaic

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/statistics/orthogonal"
)

// Wiring lets short wires choose among the optima, so that no cell has to be drawn.
// The cost of locality is Doi and Lewicki's (2014) idea; the algorithm is Peel's.
type Wiring struct {
	// Bodies holds the cells' positions, on one lattice of spacing a.
	Bodies []r2.Vec
	// Start is a random optimum.
	Start matrix.Matrix

	code matrix.Matrix
	// These two have a row for each cell and a column for each cone.
	squares  matrix.Matrix // d², the squared distance in spacings
	nearness matrix.Matrix // K = exp(−d²/2)
}

// NewWiring scatters cell bodies over a patch, to share out one optimal code.
func NewWiring(rng *rand.Rand, p *Patch, code matrix.Matrix) *Wiring {
	const jitter = 0.1
	w := &Wiring{
		Bodies:   lattice(rng, CellCount, jitter),
		code:     code,
		squares:  matrix.New(CellCount, ConeCount),
		nearness: matrix.New(CellCount, ConeCount),
	}
	spacing := Spacing(CellCount)
	for cell, body := range w.Bodies {
		for i, cone := range p.Cones {
			w.squares.Set(cell, i, float32(squaredDistance(body, cone)/(spacing*spacing)))
		}
	}
	k := w.nearness.Data
	vector.Scale(k, w.squares.Data, -0.5)
	vector.Clamp(k, k, -30, 0) // Smaller products would be subnormal, and slow.
	vector.Exp(k, k)
	rotation := orthogonal.Random(rng, code.Rows, CellCount)
	w.Start = upright(matrix.Product(rotation.T(), code))
	return w
}

// Shorten returns an optimum with more of its weight near the bodies: the closest
// to W∘(K + damping). That raises ΣW²K, because ΣW² is the same for every optimum.
// Damping only shortens the step.
func (w *Wiring) Shorten(weights matrix.Matrix, damping float64) matrix.Matrix {
	target := matrix.New(CellCount, ConeCount)
	vector.Affine(target.Data, w.nearness.Data, 1, float32(damping))
	vector.MulElem(target.Data, target.Data, weights.Data)
	return upright(Closest(w.code, target))
}

// upright makes each cell's largest weight positive, in place. A cell's sign changes nothing else.
func upright(weights matrix.Matrix) matrix.Matrix {
	for i := range weights.Rows {
		cell := weights.Row(i)
		if slices.Max(cell) < vector.MaxAbs(cell) {
			vector.Scale(cell, cell, -1)
		}
	}
	return weights
}

// Nearest returns the cell whose body is nearest to a point.
func (w *Wiring) Nearest(to r2.Vec) int { return nearest(w.Bodies, to) }

// Radius returns the RMS distance of the squared weights from their bodies, in spacings.
func (w *Wiring) Radius(weights matrix.Matrix) float64 {
	moments := make([]float32, len(weights.Data))
	vector.MulElem(moments, weights.Data, w.squares.Data)
	return math.Sqrt(vector.Dot(moments, weights.Data) / SquaredWeight(weights))
}

// Surrounds returns each cell's opposing weight from 1 to 2.2 spacings out, as a share
// of its weight within 1. It is 0 for a cell with no centre, or no opposing surround.
func (w *Wiring) Surrounds(weights matrix.Matrix) []float64 {
	const outer = 2.2
	shares := make([]float64, weights.Rows)
	for cell := range shares {
		row := weights.Row(cell)
		var centre, ring float64
		for i, square := range w.squares.Row(cell) {
			switch {
			case square < 1:
				centre += float64(row[i])
			case square < outer*outer:
				ring += float64(row[i])
			}
		}
		peaksInCentre := w.squares.At(cell, slices.Index(row, slices.Max(row))) < 1
		if peaksInCentre && centre > 0 {
			shares[cell] = max(-ring/centre, 0)
		}
	}
	return shares
}
