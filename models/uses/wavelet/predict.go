package wavelet

import (
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// border is the rim of zeros around a band that has been sent.
const border = 2

// sent is what both sides know of a band, with a border.
type sent struct {
	sizes plane.Plane
	// around sums the sizes of each 3×3 square, once the band is complete.
	around plane.Plane
	signs  []float32
}

// newSent has room for any band of a level whose largest would be w×h.
func newSent(w, h int) sent {
	w, h = w+2*border, h+2*border
	return sent{sizes: plane.New(w, h), around: plane.New(w, h), signs: make([]float32, w*h)}
}

func (s sent) index(x, y int) int { return (y+border)*s.sizes.W + x + border }

func (s sent) complete() {
	w := s.sizes.W
	inner := s.around.Pix[w+1 : len(s.around.Pix)-w-1]
	for row := range 3 {
		vector.AddRuns(inner, s.sizes.Pix[row*w:], []float32{1, 1, 1}, 1)
	}
}

// The clues to a coefficient's size. All but the last two are known before its row is sent.
const (
	constant = iota
	above
	aboveCorners
	twoAbove
	knightsMoves
	parent
	aroundParent
	cousin
	aroundCousin
	secondCousin
	aroundSecondCousin
	left
	twoLeft
	clueCount
)

// predictor estimates a coefficient's size as v = Σ w·clue. After each row it moves the weights towards
// the most likely ones for a geometric distribution. The decoder does the same, so they are never sent.
type predictor struct {
	weights [clueCount]float32
	// A weight is its clue's share of the sizes, over what that share would be if the weight were 1.
	earned  [clueCount]float64
	offered [clueCount]float64

	// clues has a row for each clue, and a column for each coefficient of the row being sent.
	clues   matrix.Matrix
	ones    []float32
	scratch []float32
}

// These were chosen on the built-in photos.
const (
	firstWeight = 0.04
	// kept is the share of what was learned that survives a row.
	kept = 0.4
	// inertia is the sum of clues that it takes to move a weight half way.
	inertia = 4
	// A weight of 0 could never grow again.
	leastWeight   = 2e-3
	leastConstant = 1e-4
)

func newPredictor() (p predictor) {
	for k := range p.weights {
		p.weights[k] = firstWeight
	}
	return p
}

// begin prepares for a band w wide.
func (p *predictor) begin(w int) {
	// The coarsest bands teach a vast constant. That would hardly learn, since the terms fall as 1/v.
	if p.weights[constant] > 1 {
		p.earned[constant] = p.offered[constant]
		p.weights[constant] = 1
	}
	p.clues = matrix.New(clueCount, w)
	p.scratch = make([]float32, w)
	p.ones = p.clues.Row(constant)
	vector.Affine(p.ones, p.ones, 0, 1)
}

// predict sets predicted to what the earlier rows and bands say of row y. A band at the top has an empty parent.
func (p *predictor) predict(predicted []float32, y int, own, coarser sent, cousins []sent) {
	clue := p.clues.Row
	at := func(dx, dy int) []float32 { return own.sizes.Pix[own.index(dx, y+dy):] }
	copy(clue(above), at(0, -1))
	copy(clue(twoAbove), at(0, -2))
	vector.Add(clue(aboveCorners), at(-1, -1), at(1, -1))
	knights := clue(knightsMoves)
	vector.Add(knights, at(-2, -1), at(2, -1))
	vector.Add(knights, knights, at(-1, -2))
	vector.Add(knights, knights, at(1, -2))
	if y%2 == 0 {
		double(clue(parent), coarser.sizes.Pix[coarser.index(0, y/2):])
		double(clue(aroundParent), coarser.around.Pix[coarser.index(0, y/2):])
	}
	for i, other := range cousins {
		copy(clue(cousin+2*i), other.sizes.Pix[other.index(0, y):])
		copy(clue(aroundCousin+2*i), other.around.Pix[other.index(0, y):])
	}
	clear(predicted)
	vector.AddRuns(predicted, p.clues.Data, p.weights[:left], p.clues.Stride)
}

// double repeats each element of src.
func double(dst, src []float32) {
	last := len(dst) - 1
	dst[last] = src[last/2]
	for i, v := range src[:len(dst)/2] {
		pair := dst[2*i : 2*i+2]
		pair[0], pair[1] = v, v
	}
}

// learn takes the whole prediction for row y, once it has been sent:
//
//	w ← w · Σ clue·size/(v(1+v)) / Σ clue/(1+v)
func (p *predictor) learn(predicted []float32, y int, own sent) {
	first := own.index(0, y)
	copy(p.clues.Row(left), own.sizes.Pix[first-1:])
	copy(p.clues.Row(twoLeft), own.sizes.Pix[first-2:])

	var earned, offered [clueCount]float64
	terms := p.scratch
	vector.Affine(terms, predicted, 1, 1)
	vector.Div(terms, p.ones, terms)
	vector.DotRuns(offered[:], terms, p.clues.Data, p.clues.Stride)
	vector.MulElem(terms, terms, own.sizes.Pix[first:])
	vector.Div(terms, terms, predicted)
	vector.DotRuns(earned[:], terms, p.clues.Data, p.clues.Stride)

	for k, weight := range p.weights {
		w := float64(weight)
		p.earned[k] = kept*p.earned[k] + w*(earned[k]+inertia)
		p.offered[k] = kept*p.offered[k] + offered[k] + inertia
		least := leastWeight
		if k == constant {
			least = leastConstant
		}
		p.weights[k] = float32(max(p.earned[k]/p.offered[k], least))
	}
}
