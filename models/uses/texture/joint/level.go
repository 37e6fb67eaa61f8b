package joint

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/pyramid"
)

// level takes the averages of one scale of a pyramid, and carries a gradient back through them.
type level struct {
	*pyramid.Level
	*recipe
	// darkest and lightest are the range of the source's pixels, less their mean.
	darkest  float32
	lightest float32
	// wrapped holds each lagged feature, continued round its borders by reach.
	wrapped []matrix.Matrix
	ones    []float32
	// partial holds each piece's sums.
	partial  []float64
	averages []float64
	// weights are the slopes along the sums.
	weights []float32
}

func newLevel(w, h, scale int) *level {
	l := &level{Level: pyramid.NewLevel(w, h, scale), recipe: &recipes[scale]}
	for range l.lagged {
		// The spare row is read at the last row's longest lags, and multiplied by zero.
		l.wrapped = append(l.wrapped, matrix.New(l.H+2*reach+1, l.W+2*reach))
	}
	rows := l.pieceRows()
	l.ones = slices.Repeat([]float32{1}, rows*l.W)
	l.partial = make([]float64, (l.H+rows-1)/rows*l.sums)
	l.averages = make([]float64, l.sums)
	l.weights = make([]float32, l.sums)
	return l
}

func (l *level) finest() bool { return l.Pixels.Pix != nil }

// span is some features in a row.
type span struct {
	first feature
	end   feature
}

// spans lists the features that the level has.
func (l *level) spans() []span {
	switch {
	case l.finest():
		return []span{{low, features}}
	case l.Parents != nil:
		return []span{{low, high}}
	case l.Bands != nil:
		return []span{{low, parentSize}, {even, parentDoubled}, {doubled, high}}
	}
	return []span{{low, size}}
}

// average sets the averages to those of the image with a spectrum.
func (l *level) average(spectrum fourier.Complex) {
	l.Analyse(spectrum)
	clear(l.partial)
	spans := l.spans()
	l.eachPiece(func(p *piece) {
		l.makeFeatures(p)
		v := p.values
		sums := l.partial[p.index*l.sums:]
		for _, s := range spans {
			vector.DotRuns(sums[s.first:s.end], l.ones[:v.length], v.from(s.first), v.stride)
		}
		for _, group := range l.products {
			vector.DotRuns(sums[group.sum:][:group.count], v.row(group.a), v.from(group.b), v.stride)
		}
		for i, group := range l.lagged {
			l.wrap(l.wrapped[i], p, v.row(group.feature))
		}
	})
	l.eachPiece(l.sumLags)
	clear(l.averages)
	for sums := range slices.Chunk(l.partial, l.sums) {
		floats.AddScaled(l.averages, 1/float64(l.W*l.H), sums)
	}
}

// wrap copies a piece's rows of a feature to every place that they have in a wrapped plane.
func (l *level) wrap(wrapped matrix.Matrix, p *piece, values []float32) {
	for y := p.top; y < p.bottom; y++ {
		src := values[(y-p.top)*l.W:][:l.W]
		for at := (y + reach) % l.H; at < l.H+2*reach; at += l.H {
			dst := wrapped.Row(at)
			copy(dst[reach:], src)
			for x := range reach {
				dst[x] = src[l.W-reach+x]
				dst[reach+l.W+x] = src[x]
			}
		}
	}
}

// sumLags treats the piece's rows as one run, with zeros between them.
func (l *level) sumLags(p *piece) {
	sums := l.partial[p.index*l.sums:]
	clear(p.spare)
	for i, group := range l.lagged {
		wrapped := l.wrapped[i]
		for y := p.top; y < p.bottom; y++ {
			copy(p.spare[(y-p.top)*wrapped.Stride:][:l.W], wrapped.Row(y + reach)[reach:])
		}
		for down := range reach + 1 {
			neighbours := wrapped.Data[(p.top+reach+down)*wrapped.Stride:]
			vector.DotRuns(sums[group.sum+down*lagsAcross:][:lagsAcross], p.spare, neighbours, 1)
		}
	}
}

// carryBack takes the slopes along the averages back to the spectrum, for AddGradient.
func (l *level) carryBack(slopes []float64) {
	for i, slope := range slopes {
		l.weights[i] = float32(slope / float64(l.W*l.H))
	}
	filters := make([]lagFilter, len(l.lagged))
	for i, group := range l.lagged {
		filters[i] = newLagFilter(l.weights[group.sum:][:lags])
	}
	spans := l.spans()
	l.eachPiece(func(p *piece) {
		l.makeFeatures(p)
		v, s := p.values, p.slopes
		for _, span := range spans {
			for f := span.first; f < span.end; f++ {
				vector.Scale(s.row(f), l.ones, l.weights[f])
			}
		}
		for _, group := range l.products {
			weights := l.weights[group.sum:][:group.count]
			vector.AddRuns(s.row(group.a), v.from(group.b), weights, v.stride)
			for k, weight := range weights {
				vector.AddScaled(s.row(group.b+feature(k)), v.row(group.a), weight)
			}
		}
		for i, group := range l.lagged {
			filters[i].add(s.row(group.feature), l.wrapped[i], p)
		}
		l.chainFeatures(p)
	})
	l.Adjoint()
}

// lagFilter turns a feature into the slope of a weighted sum of its autocorrelation.
type lagFilter [lagsAcross][lagsAcross]float32

func newLagFilter(weights []float32) (filter lagFilter) {
	for lag, weight := range weights {
		down, across := lag/lagsAcross, lag%lagsAcross
		filter[reach+down][across] += weight
		filter[reach-down][2*reach-across] += weight
	}
	return filter
}

func (f *lagFilter) add(dst []float32, wrapped matrix.Matrix, p *piece) {
	clear(p.spare)
	for row := range f {
		vector.AddRuns(p.spare, wrapped.Data[(p.top+row)*wrapped.Stride:], f[row][:], 1)
	}
	w := wrapped.Cols - 2*reach
	for y := range p.bottom - p.top {
		row := dst[y*w:][:w]
		vector.Add(row, row, p.spare[y*wrapped.Stride:])
	}
}
