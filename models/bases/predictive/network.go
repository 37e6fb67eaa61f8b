package predictive

import (
	"peel/models/bases/sparse"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// blockRows strips settle together, on one core.
const blockRows = 125

// network settles a fixed number of strips at a time, reusing its buffers.
type network struct {
	lower, upper *sparse.Dictionary
	// squares and lowerCode have a row for each module; upperCode has one for each strip.
	squares              matrix.Matrix
	lowerCode, upperCode sparse.Code
	blocks               []block
}

type block struct {
	fista sparse.FISTA
	// state holds all the r, and then all the q.
	state []float32
}

func newNetwork(m Model, strips int) *network {
	modules := strips * Modules
	net := &network{
		lower:     sparse.NewDictionary(m.Lower),
		upper:     sparse.NewDictionary(m.Upper),
		squares:   matrix.New(modules, Side*Side),
		lowerCode: sparse.Code{Coefficients: matrix.New(modules, lowerAtoms), Residual: matrix.New(modules, Side*Side)},
		upperCode: sparse.Code{
			Coefficients: matrix.New(strips, upperAtoms),
			Residual:     matrix.New(strips, Modules*lowerAtoms),
		},
	}
	for lo := 0; lo < strips; lo += blockRows {
		net.blocks = append(net.blocks, block{
			state: make([]float32, min(blockRows, strips-lo)*(Modules*lowerAtoms+upperAtoms)),
		})
	}
	return net
}

func (n *network) model() Model { return Model{n.lower.Atoms, n.upper.Atoms} }

// settle runs FISTA on r and q together, and leaves the result in the two codes.
func (n *network) settle(strips matrix.Matrix, iterations int, feedback bool) {
	// |r − Qq|² curves at most as much as 2|r|² + 2|Qq|², which gives each its step.
	lowerRate, upperRate := float32(1/(n.lower.Lipschitz()+2)), float32(1/(2*n.upper.Lipschitz()))
	u, q := n.lower.Atoms, n.upper.Atoms
	gram := matrix.Product(u, u.T())
	parallel.Ranges(strips.Rows, blockRows, func(lo, hi int) {
		b, rows := &n.blocks[lo/blockRows], hi-lo
		levels := func(state []float32) (lower, upper matrix.Matrix) {
			return matrix.View(rows, q.Cols, state), matrix.View(rows, q.Rows, state[rows*q.Cols:])
		}
		squares, errors := n.squares.RowRange(lo*Modules, hi*Modules), n.upperCode.Residual.RowRange(lo, hi)
		eachLine(strips.RowRange(lo, hi), squares, func(strip, square []float32) { copy(square, strip) })
		drive := n.lowerCode.Coefficients.RowRange(lo*Modules, hi*Modules)
		matrix.Mul(drive, squares, u.T())

		b.fista.Run(b.state, iterations, func(next, from []float32, _ int) {
			responses, causes := levels(from)
			nextResponses, nextCauses := levels(next)
			copy(next, from)
			sparse.Residual(errors, responses, causes, q)
			vector.AddScaled(nextResponses.Data, drive.Data, lowerRate)
			matrix.Gemm(byModule(nextResponses), -lowerRate, byModule(responses), gram, 1)
			vector.AddScaled(nextResponses.Data, errors.Data, -lowerRate)
			vector.SoftThreshold(nextResponses.Data, nextResponses.Data, lowerLambda*lowerRate/2)
			if feedback {
				matrix.Gemm(nextCauses, upperRate, errors, q.T(), 1)
				vector.SoftThreshold(nextCauses.Data, nextCauses.Data, upperLambda*upperRate/2)
			}
		})

		responses, causes := levels(b.state)
		copy(n.lowerCode.Coefficients.RowRange(lo*Modules, hi*Modules).Data, responses.Data)
		copy(n.upperCode.Coefficients.RowRange(lo, hi).Data, causes.Data)
		sparse.Residual(n.lowerCode.Residual.RowRange(lo*Modules, hi*Modules), squares, byModule(responses), u)
		sparse.Residual(errors, responses, causes, q)
	})
}
