package sparse

import (
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
)

// RandomAtoms returns count rows of noise, each with mean 0 and length 1.
func RandomAtoms(rng *rand.Rand, count, size int) matrix.Matrix {
	atoms := random.Matrix(rng, count, size, 1)
	patches.RemoveMeans(atoms)
	patches.Normalize(atoms)
	return atoms
}

// Dictionary is a set of unit-length atoms that is being learned.
type Dictionary struct {
	Atoms matrix.Matrix

	gradient matrix.Matrix
	velocity matrix.Matrix
	// use is each atom's Σc² in this batch. It has gaps, so that two cores never add to one cache line.
	use []float32
	// usualUse is the running average of use, once updated is true.
	usualUse []float32
	updated  bool
	// top tracks the direction that the atoms stretch most, and stretched is BBᵀ·top.
	top       []float32
	stretched []float32
}

// NewDictionary starts from a copy of atoms.
func NewDictionary(atoms matrix.Matrix) *Dictionary {
	d := &Dictionary{
		Atoms:     atoms.Clone(),
		gradient:  matrix.New(atoms.Rows, atoms.Cols),
		velocity:  matrix.New(atoms.Rows, atoms.Cols),
		use:       make([]float32, 2*atoms.Rows),
		usualUse:  make([]float32, atoms.Rows),
		top:       make([]float32, atoms.Cols),
		stretched: make([]float32, atoms.Cols),
	}
	random.FillNormal(random.New(0, "power iteration"), d.top, 1)
	const warmUp = 9
	for range warmUp {
		d.Lipschitz()
	}
	return d
}

// Lipschitz returns L, a little more than the top eigenvalue of BBᵀ: gradient
// steps of 1/L are safe. Each call goes on with the same power iteration.
func (d *Dictionary) Lipschitz() float64 {
	const (
		rounds = 3
		margin = 1.1
	)
	var eigenvalue float64
	for range rounds {
		clear(d.stretched)
		for k := range d.Atoms.Rows {
			atom := d.Atoms.Row(k)
			match := vector.Dot(atom, d.top)
			vector.AddScaled(d.stretched, atom, float32(match))
		}
		eigenvalue = math.Sqrt(vector.Dot(d.stretched, d.stretched))
		vector.Scale(d.top, d.stretched, float32(1/eigenvalue))
	}
	return margin * eigenvalue
}

// Update moves each atom towards the residuals of the patches that used it:
// Hebb's rule, Σc·(x − Bc), over the atom's Σc², with momentum.
func (d *Dictionary) Update(code Code, rate float32) {
	const fewestPerCore = 48
	half := (d.Atoms.Rows + 1) / 2
	parallel.Ranges(d.Atoms.Rows, max(half, fewestPerCore), func(lo, hi int) {
		c := code.Coefficients.Block(0, lo, code.Coefficients.Rows, hi-lo)
		matrix.GemmSerial(d.gradient.RowRange(lo, hi), 1, c.T(), code.Residual, 0)

		use := d.use[2*lo:][:hi-lo]
		clear(use)
		for i := range c.Rows {
			vector.MulAdd(use, c.Row(i), c.Row(i))
		}
		if !d.updated {
			copy(d.usualUse[lo:], use)
		}

		for k := lo; k < hi; k++ {
			d.move(k, use[k-lo], rate)
		}
		patches.Normalize(d.Atoms.RowRange(lo, hi))
	})
	d.updated = true
}

// move takes atom k one step along its gradient. use is its Σc² in this batch.
func (d *Dictionary) move(k int, use, rate float32) {
	const (
		momentum = 0.6
		memory   = 0.9
	)
	atom := d.Atoms.Row(k)
	gradient := d.gradient.Row(k)
	velocity := d.velocity.Row(k)

	// The part of the gradient that lies along the atom would only change its length.
	along := vector.Dot(gradient, atom)
	vector.AddScaled(gradient, atom, float32(-along))

	// A batch that barely uses an atom must not move it far.
	d.usualUse[k] = memory*d.usualUse[k] + (1-memory)*use
	trust := max(use, d.usualUse[k], 1e-12)

	vector.Scale(velocity, velocity, momentum)
	vector.AddScaled(velocity, gradient, rate/trust)
	vector.Add(atom, atom, velocity)
}
