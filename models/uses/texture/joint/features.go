package joint

import (
	"sync"

	"peel/models/numeric/fourier"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// piecePixels is about how many pixels are worked on at once: few enough that all
// their features stay in the cache. Features are made again rather than stored.
const piecePixels = 2048

// table has a row for each feature of a piece.
type table struct {
	data   []float32
	stride int
	length int
}

func (t table) row(f feature) []float32 { return t.data[int(f)*t.stride:][:t.length] }

// from returns the rows from f on, for vector.DotRuns and vector.AddRuns.
func (t table) from(f feature) []float32 { return t.data[int(f)*t.stride:] }

// piece is some whole rows of a level, with room to work on them.
type piece struct {
	index  int
	top    int
	bottom int
	// first is the index of its first pixel.
	first  int
	values table
	slopes table
	// spare holds a feature's rows at the stride of a wrapped plane.
	spare  []float32
	memory []float32
}

var sparePieces = sync.Pool{New: func() any { return new(piece) }}

// of returns the piece's part of a plane.
func (p *piece) of(pixels []float32) []float32 { return pixels[p.first:][:p.values.length] }

// pieceRows is how many rows make a piece.
func (l *level) pieceRows() int { return max(piecePixels/l.W, 1) }

// eachPiece shares the level's rows among the cores.
func (l *level) eachPiece(work func(p *piece)) {
	const line = 16
	rows := l.pieceRows()
	// An odd number of cache lines keeps the rows from competing for the same sets.
	lines := rows*(l.W+2*reach)/line + 1
	stride := (lines | 1) * line
	area := int(features) * stride
	parallel.Ranges(l.H, rows, func(top, bottom int) {
		p := sparePieces.Get().(*piece)
		defer sparePieces.Put(p)
		if len(p.memory) < 2*area+stride {
			p.memory = make([]float32, 2*area+stride)
		}
		length := (bottom - top) * l.W
		p.index = top / rows
		p.top = top
		p.bottom = bottom
		p.first = top * l.W
		p.values = table{p.memory[:area], stride, length}
		p.slopes = table{p.memory[area : 2*area], stride, length}
		p.spare = p.memory[2*area:][:(bottom-top)*(l.W+2*reach)]
		work(p)
	})
}

// makeFeatures fills the piece's values from the level's responses.
func (l *level) makeFeatures(p *piece) {
	v := p.values
	copy(v.row(low), p.of(l.Low.Pix))
	powers(v.row(lowFourth), v.row(lowCubed), v.row(lowFourth), v.row(low))
	polar := func(z []fourier.Complex, size, doubled feature) {
		for i, band := range z {
			k := feature(i)
			re, im := p.of(band.Re.Data), p.of(band.Im.Data)
			vector.DoublePhase(v.row(size+k), v.row(doubled+2*k), v.row(doubled+2*k+1), re, im)
		}
	}
	polar(l.Bands, size, doubled)
	polar(l.Parents, parentSize, parentDoubled)
	for k, band := range l.Bands {
		copy(v.row(even+feature(k)), p.of(band.Re.Data))
	}
	if !l.finest() {
		return
	}
	copy(v.row(high), p.of(l.High.Pix))
	vector.Abs(v.row(highSize), v.row(high))
	pixels := p.of(l.Pixels.Pix)
	powers(v.row(pixelSquared), v.row(pixelCubed), v.row(pixelFourth), pixels)
	l.beyondRange(v.row(outside), pixels)
	vector.MulElem(v.row(outside), v.row(outside), v.row(outside))
}

// powers gives x², x³ and x⁴. The first and last may be the same slice.
func powers(squared, cubed, fourth, x []float32) {
	vector.MulElem(squared, x, x)
	vector.MulElem(cubed, squared, x)
	vector.MulElem(fourth, squared, squared)
}

func (l *level) beyondRange(dst, pixels []float32) {
	vector.Clamp(dst, pixels, l.darkest, l.lightest)
	vector.Sub(dst, pixels, dst)
}

// chainFeatures undoes makeFeatures for a gradient: it replaces the piece's responses
// by the slopes along them, given those along its features.
func (l *level) chainFeatures(p *piece) {
	s := p.slopes
	spare := p.spare[:s.length]
	// polynomial replaces x by the slope of the averages of x², x³ and x⁴, which have the given weights.
	polynomial := func(x []float32, squared, cubed, fourth float32) {
		vector.Affine(spare, x, 4*fourth, 3*cubed)
		vector.MulElem(spare, spare, x)
		vector.Affine(spare, spare, 1, 2*squared)
		vector.MulElem(x, spare, x)
	}
	lows := p.of(l.Low.Pix)
	polynomial(lows, 0, l.weights[lowCubed], l.weights[lowFourth])
	vector.Add(lows, lows, s.row(low))
	polar := func(z []fourier.Complex, size, doubled feature) {
		for i, band := range z {
			k := feature(i)
			re, im := p.of(band.Re.Data), p.of(band.Im.Data)
			vector.DoublePhaseSlope(re, im, s.row(size+k), s.row(doubled+2*k), s.row(doubled+2*k+1))
		}
	}
	polar(l.Bands, size, doubled)
	polar(l.Parents, parentSize, parentDoubled)
	for k, band := range l.Bands {
		re := p.of(band.Re.Data)
		vector.Add(re, re, s.row(even+feature(k)))
	}
	if !l.finest() {
		return
	}
	const nearZero = 1e-20
	highs := p.of(l.High.Pix)
	vector.Affine(spare, p.values.row(highSize), 1, nearZero)
	vector.Div(spare, highs, spare)
	copy(highs, s.row(high))
	vector.MulAdd(highs, spare, s.row(highSize))

	pixels := p.of(l.Pixels.Pix)
	beyond := s.row(outside)
	l.beyondRange(beyond, pixels)
	polynomial(pixels, l.weights[pixelSquared], l.weights[pixelCubed], l.weights[pixelFourth])
	vector.AddScaled(pixels, beyond, 2*l.weights[outside])
}
