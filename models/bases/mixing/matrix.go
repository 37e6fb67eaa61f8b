package mixing

import (
	"math"

	"peel/models/numeric/matrix"
)

// Vector is a point or a direction in the plane.
type Vector struct {
	X float64
	Y float64
}

// Unit returns the unit vector at an angle in degrees.
func Unit(degrees float64) Vector {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Vector{cos, sin}
}

// Length returns |v|.
func (v Vector) Length() float64 { return math.Hypot(v.X, v.Y) }

// Angle returns v's direction in degrees.
func (v Vector) Angle() float64 { return math.Atan2(v.Y, v.X) * 180 / math.Pi }

// Times returns k·v.
func (v Vector) Times(k float64) Vector { return Vector{k * v.X, k * v.Y} }

// Between returns the angle between two lines, from 0 to 90 degrees.
func Between(v, w Vector) float64 { return math.Abs(math.Remainder(v.Angle()-w.Angle(), 180)) }

// Matrix is a mixing matrix, as its two columns: the direction along which each source moves x.
type Matrix [2]Vector

// Identity leaves the sources unmixed.
var Identity = Matrix{{1, 0}, {0, 1}}

// The limits of Separable.
const (
	ShortestColumn = 0.1
	SmallestAngle  = 5 // degrees
)

// Separable returns a, changed if need be so that neither source is lost:
// a short column is lengthened, and the second is turned away from the first.
func (a Matrix) Separable() Matrix {
	for i, column := range a {
		if column.Length() < ShortestColumn {
			a[i] = Unit(column.Angle()).Times(ShortestColumn)
		}
	}
	gap := math.Remainder(a[1].Angle()-a[0].Angle(), 180)
	if math.Abs(gap) < SmallestAngle {
		turned := a[1].Angle() - gap + math.Copysign(SmallestAngle, gap)
		a[1] = Unit(turned).Times(a[1].Length())
	}
	return a
}

// Apply returns a·s.
func (a Matrix) Apply(s Vector) Vector {
	return Vector{
		X: a[0].X*s.X + a[1].X*s.Y,
		Y: a[0].Y*s.X + a[1].Y*s.Y,
	}
}

// Inverse returns a⁻¹. The columns must not be parallel.
func (a Matrix) Inverse() Matrix {
	determinant := a[0].X*a[1].Y - a[1].X*a[0].Y
	return Matrix{
		Vector{a[1].Y, -a[0].Y}.Times(1 / determinant),
		Vector{-a[1].X, a[0].X}.Times(1 / determinant),
	}
}

// Mix returns a·s for each row s.
func (a Matrix) Mix(pairs matrix.Matrix) matrix.Matrix {
	transposed := matrix.View(2, 2, []float32{
		float32(a[0].X), float32(a[0].Y),
		float32(a[1].X), float32(a[1].Y),
	})
	return matrix.Product(pairs, transposed)
}

// fromRows reads a basis that has one function in each row.
func fromRows(basis matrix.Matrix) (a Matrix) {
	for i := range a {
		a[i] = Vector{float64(basis.At(i, 0)), float64(basis.At(i, 1))}
	}
	return a
}

// Aligned returns an estimate with the order and signs that bring it closest
// to the truth. No blind method can know either.
func (a Matrix) Aligned(truth Matrix) Matrix {
	unmix := a.Inverse()
	first := unmix.Apply(truth[0])
	second := unmix.Apply(truth[1])
	swapped := math.Abs(first.X*second.Y) < math.Abs(first.Y*second.X)
	if swapped {
		return Matrix{a[1].Times(sign(first.Y)), a[0].Times(sign(second.X))}
	}
	return Matrix{a[0].Times(sign(first.X)), a[1].Times(sign(second.Y))}
}

func sign(v float64) float64 { return math.Copysign(1, v) }

// Error returns the mean angle in degrees by which an estimate leaves the true
// sources turned from its axes: 0 is separated, and 45 evenly mixed.
func (a Matrix) Error(truth Matrix) float64 {
	unmix := a.Aligned(truth).Inverse()
	first := Between(unmix.Apply(truth[0]), Identity[0])
	second := Between(unmix.Apply(truth[1]), Identity[1])
	return (first + second) / 2
}
