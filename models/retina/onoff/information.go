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
	return newObjective(m, p.V.Rows, x.Rows, false).value(ctx, p, x) / math.Ln2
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
	quietGain, quietSlope = 0.2, 0.02
)

// objective evaluates J and its gradient on batches of one size.
type objective struct {
	Model
	skipQuiet bool
	// These have a row for each cell and a column for each patch. blur is G⁻², and
	// worth is e = diag(K₂⁻¹ − K₁⁻¹), the derivative of J by ln G.
	ramps, slopes, bends, blur, worth matrix.Matrix
	units                             []float64
	// noisy is VD, and grams holds VVᵀ and VDVᵀ.
	noisy, gram matrix.Matrix
	grams       []pair
	// active lists the cells that count for each patch; order sorts the patches by their number.
	active [][]uint8
	order  []int
	parts  [shares]part
}

// part is one share's work: sums over its patches of 2J and of G·K⁻¹·G.
type part struct {
	*stack
	logRatio float64
	inverses []pair
}

func newObjective(m Model, cells, batch int, skipQuiet bool) *objective {
	perPatch := func() matrix.Matrix { return matrix.New(cells, batch) }
	o := &objective{
		Model:     m,
		skipQuiet: skipQuiet,
		ramps:     perPatch(),
		slopes:    perPatch(),
		bends:     perPatch(),
		blur:      perPatch(),
		worth:     perPatch(),
		units:     make([]float64, cells),
		noisy:     matrix.New(cells, m.noise.Cols),
		gram:      matrix.New(cells, cells),
		grams:     make([]pair, cells*cells),
	}
	for patch := range batch {
		o.active, o.order = append(o.active, make([]uint8, cells)), append(o.order, patch)
	}
	for i := range o.parts {
		o.parts[i] = part{stack: newStack(cells), inverses: make([]pair, cells*cells)}
	}
	return o
}

// value returns J in nats, and leaves what gradient needs.
func (o *objective) value(ctx context.Context, p Population, x matrix.Matrix) (nats float64) {
	o.respond(p, x)
	matrix.Mul(o.noisy, p.V, o.noise)
	for k, left := range []matrix.Matrix{p.V, o.noisy} {
		matrix.Mul(o.gram, left, p.V.T())
		for i, v := range o.gram.Data {
			o.grams[i][k] = v
		}
	}
	clear(o.worth.Data)
	parallel.Each(shares, func(share int) {
		part := &o.parts[share]
		part.logRatio = 0
		clear(part.inverses)
		for lo := share * groupSize; lo < x.Rows && ctx.Err() == nil; lo += shares * groupSize {
			o.addGroup(part, o.order[lo:min(lo+groupSize, x.Rows)])
		}
	})
	for _, part := range o.parts {
		nats += part.logRatio / float64(2*x.Rows)
	}
	return nats
}

// respond runs the cells on a batch, and finds which are active for each patch.
func (o *objective) respond(p Population, x matrix.Matrix) {
	// Gains are kept between 0.001 and about 300, where float32 can invert K.
	const leastBlur, mostBlur = 1e-5, 1e6
	matrix.Mul(o.ramps, p.V, x.T())
	quiet := make([]float32, p.V.Rows)
	for cell := range p.V.Rows {
		slopes, blur := o.slopes.Row(cell), o.blur.Row(cell)
		p.ramp(cell, o.ramps.Row(cell), slopes, o.bends.Row(cell))
		o.units[cell] = o.unit(o.ramps.Row(cell), p.Widths[cell])
		noise := float32(o.units[cell] * o.OutputNoise)
		vector.Affine(blur, slopes, 0, noise)
		vector.Div(blur, blur, slopes)
		vector.MulElem(blur, blur, blur)
		vector.Clamp(blur, blur, leastBlur, mostBlur)
		quiet[cell] = -1
		if o.skipQuiet {
			quiet[cell] = min(quietGain*noise, quietSlope)
		}
	}
	for patch, cells := range o.active {
		cells, n := cells[:len(quiet)], 0
		for cell, limit := range quiet {
			cells[n] = uint8(cell)
			if o.slopes.Data[cell*x.Rows+patch] >= limit {
				n++
			}
		}
		o.active[patch] = cells[:n]
	}
	slices.SortFunc(o.order, func(a, b int) int { return len(o.active[b]) - len(o.active[a]) })
}

// addGroup inverts both matrices for a few patches, the first of which has the
// most active cells. It uses G·K⁻¹·G = (gram + G⁻²)⁻¹.
func (o *objective) addGroup(part *part, patches []int) {
	cells := o.blur.Rows
	part.reset(len(o.active[patches[0]]))
	for slot, patch := range patches {
		active, lane := o.active[patch], 2*slot
		for d := range active {
			gather(part.diagonal(d)[lane:], o.grams, cells, active[d:], active)
		}
		for i, cell := range active {
			diagonal, blur := elementOf(part.diagonal(0), i), o.blur.At(int(cell), patch)
			diagonal[lane] += blur
			diagonal[lane+1] += blur
		}
	}
	part.invert()
	for slot, patch := range patches {
		active, lane, ratio := o.active[patch], 2*slot, 1.0
		for d := range active {
			subtract(part.inverses, part.diagonal(d)[lane:], cells, active[d:], active)
		}
		for i, cell := range active {
			diagonal, pivot := elementOf(part.diagonal(0), i), elementOf(part.pivots, i)
			o.worth.Set(int(cell), patch, (diagonal[lane]-diagonal[lane+1])*o.blur.At(int(cell), patch))
			ratio *= float64(pivot[lane] / pivot[lane+1])
		}
		part.logRatio += math.Log(ratio)
	}
}

// gather copies some elements of a square table into two lanes of a diagonal.
func gather(diagonal []float32, table []pair, side int, rows, columns []uint8) {
	columns = columns[:len(rows)]
	for i, row := range rows {
		*(*pair)(diagonal[i*lanes : i*lanes+2]) = table[int(row)*side+int(columns[i])]
	}
}

// subtract takes two lanes of a diagonal from some elements of a square table.
func subtract(table []pair, diagonal []float32, side int, rows, columns []uint8) {
	columns = columns[:len(rows)]
	for i, row := range rows {
		sum, value := &table[int(row)*side+int(columns[i])], diagonal[i*lanes:i*lanes+2]
		sum[0] -= value[0]
		sum[1] -= value[1]
	}
}

// gradient sets dst to the derivatives of the J last evaluated. With λ = mean(e)/m,
// where m is the mean of F, the derivative by a filter's output is Z = 3e(1 − p − q) − λF′:
//
//	∂V = mean(G·K₁⁻¹·G)·V − mean(G·K₂⁻¹·G)·VD + mean(Z·xᵀ)
//	∂c = −mean(Z)
//	∂w = mean[1.5e(coth 1.5w − F′) − λ(p + q)/2]
//
// The part of ∂V that would only lengthen a filter is removed.
func (o *objective) gradient(dst, p Population, x matrix.Matrix) {
	const half = sharpness / 2.0
	cells, batch, byOutput := p.V.Rows, float64(x.Rows), o.ramps
	for cell := range cells {
		e, slopes, bends, z := o.worth.Row(cell), o.slopes.Row(cell), o.bends.Row(cell), byOutput.Row(cell)
		meanWorth, width := vector.Sum(e)/batch, float64(p.Widths[cell])
		price := meanWorth / o.units[cell]
		cost := price * (1 - vector.Sum(bends)/batch) / 2
		if o.Cost == PeakRate {
			price, cost = 0, meanWorth/width
		}
		vector.MulElem(z, e, bends)
		vector.AddScaled(z, slopes, float32(-price/sharpness))
		dst.Centres[cell] = float32(-sharpness * vector.Sum(z) / batch)
		dst.Widths[cell] = float32(half*(meanWorth/math.Tanh(half*width)-vector.Dot(e, slopes)/batch) - cost)
	}
	matrix.Gemm(dst.V, float32(sharpness/batch), byOutput, x, 0)
	for k, right := range []matrix.Matrix{p.V, o.noisy} {
		for i := range cells {
			for j := range i + 1 {
				var sum float32
				for share := range o.parts {
					sum += o.parts[share].inverses[i*cells+j][k]
				}
				o.gram.Data[i*cells+j], o.gram.Data[j*cells+i] = sum, sum
			}
		}
		matrix.Gemm(dst.V, float32(float64(1-2*k)/batch), o.gram, right, 1)
	}
	for cell := range cells {
		vector.AddScaled(dst.V.Row(cell), p.V.Row(cell), float32(-vector.Dot(dst.V.Row(cell), p.V.Row(cell))))
	}
}
