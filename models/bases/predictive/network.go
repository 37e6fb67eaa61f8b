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
	lower *sparse.Dictionary
	upper *sparse.Dictionary
	// squares and lowerCode have a row for each module; upperCode has one for each strip.
	squares   matrix.Matrix
	lowerCode sparse.Code
	upperCode sparse.Code
	blocks    []block
}

type block struct {
	fista sparse.FISTA
	// state holds all the r, and then all the q.
	state []float32
}

// The numbers of responses r to one strip, and of r and q together.
const (
	stripResponses = Modules * lowerAtoms
	stripState     = stripResponses + upperAtoms
)

// levels views a block's state as the responses r and the causes q, a strip to a row.
func levels(state []float32) (responses, causes matrix.Matrix) {
	strips := len(state) / stripState
	responses = matrix.View(strips, stripResponses, state)
	causes = matrix.View(strips, upperAtoms, state[strips*stripResponses:])
	return responses, causes
}

func newNetwork(m Model, strips int) *network {
	modules := strips * Modules
	net := &network{
		lower:     sparse.NewDictionary(m.Lower),
		upper:     sparse.NewDictionary(m.Upper),
		squares:   matrix.New(modules, Side*Side),
		lowerCode: sparse.NewCode(modules, lowerAtoms, Side*Side),
		upperCode: sparse.NewCode(strips, upperAtoms, stripResponses),
	}
	for lo := 0; lo < strips; lo += blockRows {
		rows := min(blockRows, strips-lo)
		state := make([]float32, rows*stripState)
		net.blocks = append(net.blocks, block{state: state})
	}
	return net
}

func (n *network) model() Model { return Model{Lower: n.lower.Atoms, Upper: n.upper.Atoms} }

// update moves both levels' atoms. Each is too small to share, so they take a core each.
func (n *network) update(rate float32) {
	dictionaries := [...]*sparse.Dictionary{n.lower, n.upper}
	codes := [...]sparse.Code{n.lowerCode, n.upperCode}
	parallel.Each(len(codes), func(level int) { dictionaries[level].Update(codes[level], rate) })
}

// settle runs FISTA on r and q together, and leaves the result in the two codes.
func (n *network) settle(strips matrix.Matrix, iterations int, feedback bool) {
	// |r − Qq|² curves at most as much as 2|r|² + 2|Qq|², which gives each its step.
	lowerRate := float32(1 / (n.lower.Lipschitz() + 2))
	upperRate := float32(1 / (2 * n.upper.Lipschitz()))
	u := n.lower.Atoms
	q := n.upper.Atoms
	gram := matrix.Product(u, u.T())

	parallel.Ranges(strips.Rows, blockRows, func(lo, hi int) {
		b := &n.blocks[lo/blockRows]
		lower := n.lowerCode.RowRange(lo*Modules, hi*Modules)
		upper := n.upperCode.RowRange(lo, hi)
		errors := upper.Residual
		squares := n.squares.RowRange(lo*Modules, hi*Modules)
		eachLine(strips.RowRange(lo, hi), squares, func(strip, square []float32) { copy(square, strip) })
		// Uᵀx never changes. It borrows the coefficients' place until they are known.
		drive := lower.Coefficients
		matrix.Mul(drive, squares, u.T())

		b.fista.Run(b.state, iterations, func(next, from []float32, _ int) {
			responses, causes := levels(from)
			nextResponses, nextCauses := levels(next)
			copy(next, from)
			sparse.Residual(errors, responses, causes, q)

			// r moves along Uᵀx − UᵀU·r − (r − Q·q), and shrinks.
			vector.AddScaled(nextResponses.Data, drive.Data, lowerRate)
			matrix.Gemm(byModule(nextResponses), -lowerRate, byModule(responses), gram, 1)
			vector.AddScaled(nextResponses.Data, errors.Data, -lowerRate)
			vector.SoftThreshold(nextResponses.Data, nextResponses.Data, lowerLambda*lowerRate/2)
			if feedback {
				// q moves along Qᵀ(r − Q·q), and shrinks.
				matrix.Gemm(nextCauses, upperRate, errors, q.T(), 1)
				vector.SoftThreshold(nextCauses.Data, nextCauses.Data, upperLambda*upperRate/2)
			}
		})

		responses, causes := levels(b.state)
		copy(lower.Coefficients.Data, responses.Data)
		copy(upper.Coefficients.Data, causes.Data)
		sparse.Residual(lower.Residual, squares, byModule(responses), u)
		sparse.Residual(upper.Residual, responses, causes, q)
	})
}
