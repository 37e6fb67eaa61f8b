package sparse

import (
	"context"
	"math"
	"sync"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// blockRows patches stay in a core's cache through all their iterations.
const blockRows = 126

// coder infers coefficients for a fixed number of patches, reusing its buffers.
//
// A gradient step from u is u + Bᵀ(x − B·u)/L. Written as u·(I − BᵀB/L) + Bᵀx/L
// it is one product in place of two, which pays below twofold overcompleteness.
type coder struct {
	dictionary *Dictionary
	penalty    Penalty
	code       Code
	// lipschitz is L, as the last encode found it.
	lipschitz float64
	// columns is the atoms transposed.
	columns matrix.Matrix
	// recurrent is I − BᵀB/L, if that pays.
	recurrent  matrix.Matrix
	workspaces sync.Pool
}

// workspace is what one core needs for a block of patches.
type workspace struct {
	fista FISTA
	// drive is Bᵀx/L, the part of a gradient step that never changes.
	drive matrix.Matrix
}

func newCoder(d *Dictionary, penalty Penalty, patches int) *coder {
	atoms := d.Atoms.Rows
	pixels := d.Atoms.Cols
	c := &coder{
		dictionary: d,
		penalty:    penalty,
		code:       NewCode(patches, atoms, pixels),
	}
	if atoms < 2*pixels {
		c.recurrent = matrix.New(atoms, atoms)
	}
	c.workspaces.New = func() any { return &workspace{drive: matrix.New(blockRows, atoms)} }
	return c
}

// encode returns the code of x. The next call overwrites it.
func (c *coder) encode(ctx context.Context, x matrix.Matrix, iterations int) Code {
	atoms := c.dictionary.Atoms
	c.lipschitz = c.dictionary.Lipschitz()
	rate := float32(1 / c.lipschitz)
	c.columns = atoms.Transposed()
	if c.recurrent.Rows > 0 {
		matrix.Gemm(c.recurrent, -rate, atoms, c.columns, 0)
		for k := range atoms.Rows {
			c.recurrent.Set(k, k, c.recurrent.At(k, k)+1)
		}
	}
	// Below p = 1 the energy has many local minima. Starting from p = 1 finds better ones.
	tau := c.penalty.Lambda / (2 * c.lipschitz)
	late := Shrinkage(tau, c.penalty.P)
	early := late
	if c.penalty.P < 1 {
		early = Shrinkage(tau, 1)
	}

	parallel.Ranges(x.Rows, blockRows, func(lo, hi int) {
		work := c.workspaces.Get().(*workspace)
		defer c.workspaces.Put(work)
		block := x.RowRange(lo, hi)
		code := c.code.RowRange(lo, hi)
		drive := work.drive.RowRange(0, block.Rows)
		matrix.GemmSerial(drive, rate, block, c.columns, 0)

		work.fista.Run(code.Coefficients.Data, iterations, func(next, u []float32, i int) {
			copy(next, drive.Data)
			// In iteration 0, u is zero and adds nothing.
			if i > 0 && ctx.Err() == nil {
				c.addRecurrence(next, u, rate, code.Residual)
			}
			if 2*i < iterations {
				early(next)
			} else {
				late(next)
			}
		})
		Residual(code.Residual, block, code.Coefficients, atoms)
	})
	return c.code
}

// roughIterations is enough to learn from. FISTA needs a number that grows as √L,
// and more if a weak or soft penalty leaves many atoms in use.
func (c *coder) roughIterations() int {
	const fewest, most = 6, 8
	if c.penalty.P > 1 || c.penalty.Lambda < 1.5 {
		return most
	}
	needed := int(math.Round(2.4 * math.Sqrt(c.lipschitz)))
	return min(max(needed, fewest), most)
}

// addRecurrence adds u·(I − rate·BᵀB) to next. It may overwrite spare, which has a row for each patch.
func (c *coder) addRecurrence(next, u []float32, rate float32, spare matrix.Matrix) {
	atoms := c.dictionary.Atoms
	from := matrix.View(spare.Rows, atoms.Rows, u)
	to := matrix.View(spare.Rows, atoms.Rows, next)
	if c.recurrent.Rows > 0 {
		matrix.GemmSerial(to, 1, from, c.recurrent, 1)
		return
	}
	vector.Add(next, next, u)
	matrix.GemmSerial(spare, 1, from, atoms, 0)
	matrix.GemmSerial(to, -rate, spare, c.columns, 1)
}

// Residual sets dst to x − coefficients·atoms, on one core.
func Residual(dst, x, coefficients, atoms matrix.Matrix) {
	for i := range x.Rows {
		copy(dst.Row(i), x.Row(i))
	}
	matrix.GemmSerial(dst, -1, coefficients, atoms, 1)
}
