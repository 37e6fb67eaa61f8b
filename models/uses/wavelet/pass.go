package wavelet

import (
	"math"
	"sync"

	"peel/models/signal/plane"
)

// pass writes or reads every band, from coarse to fine.
type pass struct {
	stream
	model Model
	step  float32
	// explanation is filled in while reading, if it has any levels.
	explanation Explanation

	histograms [contexts]histogram
	predictors [Orientations]predictor
	signs      [Orientations]signModel
	// firstLevel is what a size of 1 stands for, in steps. Writing sums the sizes that became 1.
	firstLevel float32
	firstSum   float64
	firstCount int
}

var firstGuesses = sync.OnceValue(func() (guesses [contexts]histogram) {
	const worth = 8
	for context := range guesses {
		guesses[context] = geometric(sizeOf(context), worth)
	}
	return guesses
})

// run takes the bands to write, or empty ones to read into.
func (p *pass) run(bands Bands) {
	p.histograms = firstGuesses()
	var coarser [Orientations]sent
	for o := range Orientations {
		p.predictors[o] = newPredictor()
		coarser[o] = newSent(1, 1)
	}
	for scale := len(bands.Levels) - 1; scale >= 0; scale-- {
		level := bands.Levels[scale]
		var known [Orientations]sent
		for o, band := range level {
			if p.model == Marginal {
				p.alone(band, scale, o)
				continue
			}
			known[o] = newSent(level[0].W, level[1].H)
			p.inContext(band, scale, known[:o+1], coarser[o])
		}
		coarser = known
	}
}

// alone codes a band with one histogram, which starts from that of the band before.
func (p *pass) alone(band plane.Plane, scale, orientation int) {
	h := &p.histograms[contextOf(1)]
	h.doubt(1)
	explains := p.explanation.Bits.Levels != nil
	for i := range band.Pix {
		size := 0
		if p.mayCount(band.Pix[i]) {
			size = p.round(band.Pix[i], h)
		}
		if p.ask(size > 0, &h[0]) {
			size = p.beyondZero(size, h)
			p.rebuild(&band.Pix[i], size, p.code(band.Pix[i] > 0, even))
		}
		if explains {
			p.explanation.note(p.position(), scale, orientation, i, size, 0)
		}
	}
}

// inContext codes the last of a level's known bands, choosing each histogram by the predicted size.
func (p *pass) inContext(band plane.Plane, scale int, known []sent, coarser sent) {
	if len(band.Pix) == 0 {
		return
	}
	const carried = 24
	for i := range p.histograms {
		p.histograms[i].doubt(carried)
	}
	orientation := len(known) - 1
	own := known[orientation]
	predictor, signs := &p.predictors[orientation], &p.signs[orientation]
	predictor.begin(band.W)
	predicted := make([]float32, band.W)
	explains := p.explanation.Bits.Levels != nil
	for y := range band.H {
		predictor.predict(predicted, y, own, coarser, known[:orientation])
		row := band.Row(y)
		first := own.index(0, y)
		byLeft, byTwoLeft := predictor.weights[left], predictor.weights[twoLeft]
		var last, beforeLast float32
		for x := 0; x < len(row); x++ {
			if last+beforeLast == 0 && !explains {
				x += p.zeros(row[x:len(row)-1], predicted[x:])
			}
			v := predicted[x] + byLeft*last + byTwoLeft*beforeLast
			predicted[x] = v
			h := &p.histograms[contextOf(v)]
			size := 0
			if p.mayCount(row[x]) {
				size = p.round(row[x], h)
			}
			last, beforeLast = 0, last
			if p.ask(size > 0, &h[0]) {
				size = p.beyondZero(size, h)
				last = float32(size)
				own.sizes.Pix[first+x] = last
				p.rebuild(&row[x], size, signs.code(&p.stream, row[x] > 0, &own, first+x))
			}
			if explains {
				p.explanation.note(p.position(), scale, orientation, y*band.W+x, size, v)
			}
		}
		predictor.learn(predicted, y, own)
	}
	own.complete()
	if p.reading {
		signs.refine(band, own, p.step)
	}
}

// zeros codes the zeros that start a row, and counts them. It does what ask would, with the
// interval in registers, and stops wherever there is more to do. Most coefficients go this way.
func (p *pass) zeros(row, predicted []float32) int {
	low, high := p.low, p.high
	predicted = predicted[:len(row)]
	n := 0
	for ; n < len(row) && !p.mayCount(row[n]); n++ {
		o := &p.histograms[contextOf(predicted[n])][0]
		middle := divide(low, high, o.yes>>16)
		if p.reading && p.window <= middle || settled(middle+1, high) {
			break
		}
		low = middle + 1
		o.learn(false)
	}
	p.low = low
	return n
}

// mayCount reports whether a coefficient is over half a step. Most are not, and none is while reading.
func (p *pass) mayCount(coefficient float32) bool { return 4*coefficient*coefficient > p.step*p.step }

// round returns the size to send for a coefficient that may count.
func (p *pass) round(coefficient float32, h *histogram) int {
	exact := float32(math.Abs(float64(coefficient / p.step)))
	size := h.round(exact)
	isFirst := 0
	if size == 1 {
		isFirst = 1
	}
	p.firstSum += float64(isFirst) * float64(exact)
	p.firstCount += isFirst
	return size
}

// rebuild sets a coefficient that has been read.
func (p *pass) rebuild(coefficient *float32, size int, positive bool) {
	if !p.reading {
		return
	}
	steps := float32(size)
	if size == 1 {
		steps = p.firstLevel
	}
	*coefficient = signOf(positive) * steps * p.step
}
