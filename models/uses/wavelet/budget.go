package wavelet

import (
	"context"
	"math"

	"peel/models/numeric/curve"
)

// census counts the coefficients by size, eight bins to an octave, to guess what a step would spend.
type census struct {
	counts  []float64
	sizes   []float64
	largest float64
}

func newCensus(bands Bands) (c census) {
	const shift = 20
	var counts [1 << (31 - shift)]int32
	for _, level := range bands.Levels {
		for _, band := range level {
			for _, v := range band.Pix {
				counts[math.Float32bits(v)<<1>>(shift+1)]++
			}
		}
	}
	for bin, count := range counts {
		if count > 0 {
			c.largest = float64(math.Float32frombits(uint32(bin)<<shift | 1<<(shift-1)))
			c.counts = append(c.counts, float64(count))
			c.sizes = append(c.sizes, c.largest)
		}
	}
	return c
}

// finestStep is finer than a 12-bit image needs, and leaves no size too large to send.
func (c census) finestStep() float64 { return max(1.0/8192, c.largest/(1<<(doublings-2))) }

// coarsestStep rounds everything to 0.
func (c census) coarsestStep() float64 { return max(3*c.largest, c.finestStep()) }

// guess returns roughly the bytes at a step: some bits for each coefficient that is
// not rounded to 0, and one more for each doubling (He & Mitra 2002).
func (c census) guess(step float64) float64 {
	var bits float64
	for i, size := range c.sizes {
		steps := size / step
		if steps > 0.5 {
			survives := min((steps-0.5)/0.3, 1)
			bits += c.counts[i] * survives * (4 + math.Log2(steps))
		}
	}
	return bits / 8
}

// stepFor undoes guess.
func (c census) stepFor(bytes float64) float64 {
	lo, hi := math.Log(c.finestStep()), math.Log(c.coarsestStep())
	return math.Exp(curve.Bisect(lo, hi, 20, func(x float64) bool { return c.guess(math.Exp(x)) < bytes }))
}

// Guess returns a step that spends very roughly so many bytes, at no cost.
func (e *Encoder) Guess(bytes int) float64 { return e.census.stepFor(float64(bytes)) }

// Spends undoes Guess. Its errors are much the same for an image and for a part of it.
func (e *Encoder) Spends(step float64) int { return headerBytes + int(e.census.guess(step)) }

// Within returns the best code that fits a number of bytes, which nearly always fills over 99% of them.
// If none fits, it returns the shortest. A very plain image may not need them all,
// and on noise the length can jump by a few percent between two steps that are almost the same.
func (e *Encoder) Within(ctx context.Context, model Model, budget int) (Code, error) {
	const (
		tries = 12
		slack = 0.008
	)
	// A trial pairs the census's guess with the truth. The two are nearly proportional.
	type trial struct {
		guess float64
		bytes float64
	}
	var best Code
	var last, under trial
	over := trial{guess: math.Inf(1)}
	aim := (1 - slack/2) * float64(budget)
	guess := aim
	for range tries {
		if err := ctx.Err(); err != nil {
			return Code{}, err
		}
		code := e.Encode(model, e.census.stepFor(guess))
		now := trial{guess, float64(len(code.Bytes))}
		if len(code.Bytes) > budget {
			over = now
		} else {
			under = now
			if len(code.Bytes) > len(best.Bytes) {
				best = code
			}
			if now.bytes >= math.Floor((1-slack)*float64(budget)) || code.Step < 1.001*e.census.finestStep() {
				break
			}
		}
		// Rounding and learning feed on each other, so the length can jump.
		if over.guess < (1+slack/4)*under.guess {
			break
		}
		guess += (aim - now.bytes) * (now.guess - last.guess) / (now.bytes - last.bytes)
		if !(guess > under.guess && guess < over.guess) {
			guess = min((under.guess+over.guess)/2, 2*now.guess)
		}
		last = now
	}
	if best.Bytes == nil {
		best = e.Encode(model, e.census.coarsestStep())
	}
	return best, nil
}
