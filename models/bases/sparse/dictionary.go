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

	gradient, velocity matrix.Matrix
	// use is each atom's Σc² in this batch, and usualUse its running average.
	// use has gaps, so that two cores never add to one cache line.
	use, usualUse []float32
	updated       bool
	// top tracks the direction that the atoms stretch most.
	top, stretched []float32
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
	for range 9 {
		d.Lipschitz()
	}
	return d
}

// Lipschitz returns L, a little more than the top eigenvalue of BBᵀ: gradient
// steps of 1/L are safe. Each call goes on with the same power iteration.
func (d *Dictionary) Lipschitz() float64 {
	const rounds, margin = 3, 1.1
	var eigenvalue float64
	for range rounds {
		clear(d.stretched)
		for k := range d.Atoms.Rows {
			vector.AddScaled(d.stretched, d.Atoms.Row(k), float32(vector.Dot(d.Atoms.Row(k), d.top)))
		}
		eigenvalue = math.Sqrt(vector.Dot(d.stretched, d.stretched))
		vector.Scale(d.top, d.stretched, float32(1/eigenvalue))
	}
	return margin * eigenvalue
}

// Update moves each atom towards the residuals of the patches that used it:
// Hebb's rule, Σc·(x − Bc), over the atom's Σc², with momentum.
func (d *Dictionary) Update(code Code, rate float32) {
	const momentum, memory = 0.6, 0.9
	parallel.Ranges(d.Atoms.Rows, max((d.Atoms.Rows+1)/2, 48), func(lo, hi int) {
		c, use := code.Coefficients.Block(0, lo, code.Coefficients.Rows, hi-lo), d.use[2*lo:][:hi-lo]
		matrix.Mul(d.gradient.RowRange(lo, hi), c.T(), code.Residual)
		clear(use)
		for i := range c.Rows {
			vector.MulAdd(use, c.Row(i), c.Row(i))
		}
		if !d.updated {
			copy(d.usualUse[lo:], use)
		}
		for k := lo; k < hi; k++ {
			atom, gradient, velocity := d.Atoms.Row(k), d.gradient.Row(k), d.velocity.Row(k)
			d.usualUse[k] = memory*d.usualUse[k] + (1-memory)*use[k-lo]
			vector.AddScaled(gradient, atom, float32(-vector.Dot(gradient, atom)))
			vector.Scale(velocity, velocity, momentum)
			vector.AddScaled(velocity, gradient, rate/max(use[k-lo], d.usualUse[k], 1e-12))
			vector.Add(atom, atom, velocity)
		}
		patches.Normalize(d.Atoms.RowRange(lo, hi))
	})
	d.updated = true
}
