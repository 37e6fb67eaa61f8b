// Package mosaic compares a patch of retina with the most informative linear
// code on the same irregular cones (Doi et al. 2012).
//
// Cones see a Gaussian 1/f² scene through the eye's blur, with covariance C, and
// add noise of variance ν. Ganglion cells sum them with weights W, one cell to a
// row, and add noise of variance 1. The patch is synthetic: it has the paper's
// numbers of cones and cells, and none of its recordings.
package mosaic

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"

	"peel/models/numeric/curve"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/retina/ganglion"
	"peel/models/statistics/orthogonal"
)

// The size of the patch. Its radius is in degrees.
const (
	ConeCount = 665
	CellCount = 145
	Radius    = 1.1
)

// Type is a type of ganglion cell. Its cells are rows First to First+Count−1 of W.
type Type struct {
	Name  string
	First int
	Count int
	// Sign is that of the centre: 1 for ON and −1 for OFF.
	Sign float32
}

// Types lists the four mosaics.
var Types = [...]Type{
	{Name: "ON parasol", First: 0, Count: 9, Sign: 1},
	{Name: "OFF parasol", First: 9, Count: 12, Sign: -1},
	{Name: "ON midget", First: 21, Count: 56, Sign: 1},
	{Name: "OFF midget", First: 77, Count: 68, Sign: -1},
}

// Patch is all that is drawn at random, or that follows from where the cones are.
type Patch struct {
	// Cones and Cells hold positions, in degrees from the middle.
	Cones []r2.Vec
	Cells []r2.Vec
	// Variances are the CellCount largest eigenvalues of C, whose eigenvectors,
	// the modes, are all that so many cells can use.
	Variances  []float64
	covariance matrix.Matrix
	modes      matrix.Matrix

	// These four have a row for each cell and a column for each cone.
	centres   matrix.Matrix // a Gaussian around the cell
	surrounds matrix.Matrix // one twice as wide
	scatter   matrix.Matrix // normal draws that roughen the centres
	noise     matrix.Matrix // normal draws for an unstructured code

	// planes holds, in pairs of rows, the planes in which Rotate turns.
	planes matrix.Matrix
}

// NewPatch scatters cones and cells, and finds the modes of the cones' signal.
func NewPatch(ctx context.Context, rng *rand.Rand) (*Patch, error) {
	// These are in spacings of each lattice.
	const (
		coneJitter  = 0.15
		cellJitter  = 0.1
		centreWidth = 0.4
	)
	p := &Patch{
		Cones:     lattice(rng, ConeCount, coneJitter),
		centres:   matrix.New(CellCount, ConeCount),
		surrounds: matrix.New(CellCount, ConeCount),
	}
	for _, t := range Types {
		width := centreWidth * Spacing(t.Count)
		for i, cell := range lattice(rng, t.Count, cellJitter) {
			p.Cells = append(p.Cells, cell)
			p.Gaussian(p.centres.Row(t.First+i), cell, width)
			p.Gaussian(p.surrounds.Row(t.First+i), cell, 2*width)
		}
	}
	p.scatter = random.Matrix(rng, CellCount, ConeCount, 1)
	p.noise = random.Matrix(rng, CellCount, ConeCount, 1)
	p.planes = orthogonal.Random(rng, CellCount, CellCount)
	p.covariance = coneCovariance(p.Cones)
	var err error
	p.Variances, p.modes, err = orthogonal.Leading(ctx, rng, p.covariance, CellCount)
	return p, err
}

// Spacing returns the distance between neighbours when n points fill the patch hexagonally.
func Spacing(n int) float64 { return Radius * math.Sqrt(2*math.Pi/math.Sqrt(3)/float64(n)) }

// lattice spreads n points like a sunflower's seeds, and moves each by jitter spacings.
func lattice(rng *rand.Rand, n int, jitter float64) []r2.Vec {
	goldenAngle := math.Pi * (3 - math.Sqrt(5))
	turn := 2 * math.Pi * rng.Float64()
	deviation := jitter * Spacing(n)
	points := make([]r2.Vec, n)
	for i := range points {
		sin, cos := math.Sincos(turn + goldenAngle*float64(i))
		radius := Radius * math.Sqrt((float64(i)+0.5)/float64(n))
		even := r2.Scale(radius, r2.Vec{X: cos, Y: sin})
		nudge := r2.Vec{X: rng.NormFloat64(), Y: rng.NormFloat64()}
		points[i] = r2.Add(even, r2.Scale(deviation, nudge))
	}
	return points
}

func squaredDistance(a, b r2.Vec) float64 { return r2.Norm2(r2.Sub(a, b)) }

// Gaussian sets dst to weights on the cones that sum to 1 and fall off around a point.
func (p *Patch) Gaussian(dst []float32, centre r2.Vec, deviation float64) {
	for i, cone := range p.Cones {
		dst[i] = float32(-squaredDistance(cone, centre) / (2 * deviation * deviation))
	}
	// The floor keeps products of weights clear of subnormal numbers, which are slow.
	vector.Clamp(dst, dst, -30, 0)
	vector.Exp(dst, dst)
	vector.Scale(dst, dst, float32(1/vector.Sum(dst)))
}

// coneCovariance returns C, with unit variances. For cones d degrees apart it is
// proportional to ∫ O(f)²·J₀(2πfd)·f/(f² + 0.1²) df.
func coneCovariance(cones []r2.Vec) matrix.Matrix {
	// The integral is tabulated for these distances, in degrees.
	const (
		step     = 0.005
		farthest = 3 * Radius
	)
	frequencies := floats.Span(make([]float64, 3000), 0.005, 29.995)
	power := make([]float64, len(frequencies))
	for i, f := range frequencies {
		blur := ganglion.Periphery.Transfer(f)
		power[i] = blur * blur * f / (f*f + 0.01)
	}
	floats.Scale(1/floats.Sum(power), power)

	// J₀ is slow, and is wanted two million times, so it is tabulated too.
	const perRadian = 100
	byDistance := make([]float64, int(farthest/step)+2)
	j0 := make([]float64, int(perRadian*2*math.Pi*floats.Max(frequencies)*(farthest+2*step)))
	for i := range j0 {
		j0[i] = math.J0(float64(i) / perRadian)
	}
	parallel.Each(len(byDistance), func(k int) {
		perFrequency := perRadian * 2 * math.Pi * float64(k) * step
		var sum float64
		for i, f := range frequencies {
			sum += power[i] * curve.At(j0, perFrequency*f)
		}
		byDistance[k] = sum
	})

	c := matrix.New(len(cones), len(cones))
	for i, a := range cones {
		for j, b := range cones {
			distance := math.Sqrt(squaredDistance(a, b))
			covariance := curve.At(byDistance, min(distance, farthest)/step)
			c.Set(i, j, float32(covariance))
		}
	}
	return c
}

// Nearest returns the cell of a type that is nearest to a point, leaving out one
// that is exactly there.
func (p *Patch) Nearest(t Type, to r2.Vec) (cell int) {
	return t.First + nearest(p.Cells[t.First:t.First+t.Count], to)
}

func nearest(points []r2.Vec, to r2.Vec) (index int) {
	least := math.Inf(1)
	for i, point := range points {
		d := squaredDistance(point, to)
		if d > 0 && d < least {
			index = i
			least = d
		}
	}
	return index
}
