package onoff

import (
	"context"
	"math"
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// Bits returns the approximate information per patch in the responses to x:
//
//	J = mean ½·log₂(|K₁|/|K₂|),  K₁ = 1 + G·VVᵀ·G,  K₂ = 1 + G·VDVᵀ·G
//
// G is diagonal, and holds each cell's slope at that patch over the output noise.
// J takes the cells to be linear around each patch, and the prior to be Gaussian,
// so it is no estimate of the true information.
func (m Model) Bits(ctx context.Context, p Population, x matrix.Matrix) float64 {
	exact := newObjective(m, p.V.Rows, x.Rows, false)
	return exact.value(ctx, p, x) / math.Ln2
}

// pair holds a quantity for K₁ and for K₂.
type pair = [2]float32

const (
	// groupSize patches fill a stack.
	groupSize = lanes / len(pair{})
	// shares is how many parts a batch is worked on in. It is fixed, so that
	// rounding does not depend on the number of cores.
	shares = 2
	// A cell adds next to nothing where both its gain and its slope are below these.
	quietGain  = 0.2
	quietSlope = 0.02
)

// objective evaluates J and its gradient on batches of one size.
type objective struct {
	Model
	skipQuiet bool

	// These five have a row for each cell and a column for each patch.
	ramps  matrix.Matrix // F
	slopes matrix.Matrix // F′
	bends  matrix.Matrix // F″/(3F′)
	blur   matrix.Matrix // G⁻²
	worth  matrix.Matrix // e = diag(K₂⁻¹ − K₁⁻¹), the derivative of J by ln G

	units []float64     // each cell's F for a rate of 1
	noisy matrix.Matrix // VD
	grams []pair        // VVᵀ and VDVᵀ
	gram  matrix.Matrix // room for one matrix of that size

	active [][]uint8 // the cells that count, for each patch
	order  []int     // the patches, from the most active cells to the fewest
	parts  [shares]part
}

// part is one share's work.
type part struct {
	*stack
	logRatio float64 // the sum of 2J over its patches
	inverses []pair  // the sum of G·K⁻¹·G
}

func newObjective(m Model, cells, batch int, skipQuiet bool) *objective {
	o := &objective{
		Model:     m,
		skipQuiet: skipQuiet,
		ramps:     matrix.New(cells, batch),
		slopes:    matrix.New(cells, batch),
		bends:     matrix.New(cells, batch),
		blur:      matrix.New(cells, batch),
		worth:     matrix.New(cells, batch),
		units:     make([]float64, cells),
		noisy:     matrix.New(cells, m.noise.Cols),
		grams:     make([]pair, cells*cells),
		gram:      matrix.New(cells, cells),
	}
	for patch := range batch {
		o.active = append(o.active, make([]uint8, cells))
		o.order = append(o.order, patch)
	}
	for i := range o.parts {
		o.parts[i] = part{stack: newStack(cells), inverses: make([]pair, cells*cells)}
	}
	return o
}

// value returns J in nats, and leaves what gradient needs.
func (o *objective) value(ctx context.Context, p Population, x matrix.Matrix) (nats float64) {
	o.respond(p, x)
	o.findActive()
	o.findGrams(p)
	clear(o.worth.Data)
	parallel.Each(shares, func(share int) {
		part := &o.parts[share]
		part.logRatio = 0
		clear(part.inverses)
		// The shares take groups in turn.
		for lo := share * groupSize; lo < x.Rows && ctx.Err() == nil; lo += shares * groupSize {
			hi := min(lo+groupSize, x.Rows)
			o.addGroup(part, o.order[lo:hi])
		}
	})
	for _, part := range o.parts {
		nats += part.logRatio / float64(2*x.Rows)
	}
	return nats
}

// respond runs the cells on a batch.
func (o *objective) respond(p Population, x matrix.Matrix) {
	// Gains are kept between 0.001 and about 300, where float32 can invert K.
	const (
		leastBlur = 1e-5
		mostBlur  = 1e6
	)
	matrix.Mul(o.ramps, p.V, x.T())
	for cell := range p.V.Rows {
		ramps := o.ramps.Row(cell)
		slopes := o.slopes.Row(cell)
		p.ramp(cell, ramps, slopes, o.bends.Row(cell))
		o.units[cell] = o.unit(ramps, p.Widths[cell])

		// G⁻² is (noise / slope)².
		blur := o.blur.Row(cell)
		vector.Affine(blur, slopes, 0, o.noiseOf(cell))
		vector.Div(blur, blur, slopes)
		vector.MulElem(blur, blur, blur)
		vector.Clamp(blur, blur, leastBlur, mostBlur)
	}
}

// noiseOf returns a cell's output noise in the units of F.
func (o *objective) noiseOf(cell int) float32 { return float32(o.units[cell] * o.OutputNoise) }

// findActive lists the cells that count for each patch, and sorts the patches by their number.
func (o *objective) findActive() {
	leastSlopes := make([]float32, len(o.units))
	for cell := range leastSlopes {
		leastSlopes[cell] = -1
		if o.skipQuiet {
			leastSlopes[cell] = min(quietGain*o.noiseOf(cell), quietSlope)
		}
	}
	batch := len(o.active)
	for patch := range o.active {
		cells := o.active[patch][:len(leastSlopes)]
		count := 0
		for cell, least := range leastSlopes {
			// Writing every cell, and keeping only some, spares the processor a branch.
			cells[count] = uint8(cell)
			if o.slopes.Data[cell*batch+patch] >= least {
				count++
			}
		}
		o.active[patch] = cells[:count]
	}
	slices.SortFunc(o.order, func(a, b int) int { return len(o.active[b]) - len(o.active[a]) })
}

// findGrams sets VD, VVᵀ and VDVᵀ.
func (o *objective) findGrams(p Population) {
	matrix.Mul(o.noisy, p.V, o.noise)
	for k, left := range []matrix.Matrix{p.V, o.noisy} {
		matrix.Mul(o.gram, left, p.V.T())
		for i, v := range o.gram.Data {
			o.grams[i][k] = v
		}
	}
}

// addGroup inverts both matrices for a few patches, the first of which has the
// most active cells. It uses G·K⁻¹·G = (gram + G⁻²)⁻¹.
func (o *objective) addGroup(part *part, patches []int) {
	mostActive := len(o.active[patches[0]])
	part.reset(mostActive)
	for slot, patch := range patches {
		o.load(part, 2*slot, patch)
	}
	part.invert()
	for slot, patch := range patches {
		o.collect(part, 2*slot, patch)
	}
}

// load puts a patch's two matrices, gram + G⁻², into a lane of the stack and the next.
func (o *objective) load(part *part, lane, patch int) {
	active := o.active[patch]
	for d := range active {
		gather(part.diagonal(d)[lane:], o.grams, o.blur.Rows, active[d:], active)
	}
	for i, cell := range active {
		blur := o.blur.At(int(cell), patch)
		diagonal := elementOf(part.diagonal(0), i)
		diagonal[lane] += blur
		diagonal[lane+1] += blur
	}
}

// collect adds those lanes, once inverted, to the part's sums, and sets the patch's worth.
func (o *objective) collect(part *part, lane, patch int) {
	active := o.active[patch]
	for d := range active {
		// The stack holds minus the inverses.
		subtract(part.inverses, part.diagonal(d)[lane:], o.blur.Rows, active[d:], active)
	}
	determinantRatio := 1.0
	for i, cell := range active {
		blur := o.blur.At(int(cell), patch)
		diagonal := elementOf(part.diagonal(0), i)
		o.worth.Set(int(cell), patch, (diagonal[lane]-diagonal[lane+1])*blur)
		pivot := elementOf(part.pivots, i)
		determinantRatio *= float64(pivot[lane] / pivot[lane+1])
	}
	part.logRatio += math.Log(determinantRatio)
}

// gather copies some elements of a square table into two lanes of a diagonal.
func gather(diagonal []float32, table []pair, side int, rows, columns []uint8) {
	columns = columns[:len(rows)]
	for i, row := range rows {
		dst := (*pair)(diagonal[i*lanes : i*lanes+2])
		*dst = table[int(row)*side+int(columns[i])]
	}
}

// subtract takes two lanes of a diagonal from some elements of a square table.
func subtract(table []pair, diagonal []float32, side int, rows, columns []uint8) {
	columns = columns[:len(rows)]
	for i, row := range rows {
		sum := &table[int(row)*side+int(columns[i])]
		value := diagonal[i*lanes : i*lanes+2]
		sum[0] -= value[0]
		sum[1] -= value[1]
	}
}
