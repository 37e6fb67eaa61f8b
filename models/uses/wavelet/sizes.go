package wavelet

import (
	"math"
	"math/bits"
)

// A size is sent as answers to "is it more than 0? than 1? …". From unary on, each answer doubles the guess.
const (
	unary     = 14
	doublings = 26
)

// histogram is what has been learned of the sizes in one context.
type histogram [unary + doublings]odds

// geometric returns the histogram of a geometric distribution, as a guess that is worth some answers.
func geometric(mean float64, worth uint32) (h histogram) {
	more := mean / (1 + mean)
	for i := range h {
		h[i] = newOdds(max(more, 1e-4), worth)
		if i >= unary {
			more *= more
		}
	}
	return h
}

// doubt makes what has been learned worth no more than some answers, since the next band will differ.
func (h *histogram) doubt(worth uint32) {
	for i := range h {
		h[i].seen = min(h[i].seen, worth)
	}
}

// beyondZero writes or reads a size that is known to be at least 1.
func (s *stream) beyondZero(size int, h *histogram) int {
	for known := 1; known < unary; known++ {
		if !s.ask(size > known, &h[known]) {
			return known
		}
	}
	rest := uint(size - unary + 1)
	digits := 0
	for digits < doublings-1 && s.ask(bits.Len(rest) > digits+1, &h[unary+digits]) {
		digits++
	}
	value := 1
	for digit := digits - 1; digit >= 0; digit-- {
		value *= 2
		if s.code(rest>>digit&1 == 1, even) {
			value++
		}
	}
	return value + unary - 1
}

// price is the squared error, in steps, that a bit is worth.
const price = 0.09

// round returns the whole number for a size of over half a step. It rounds down
// where the bits that this saves are worth more than the error that it adds.
func (h *histogram) round(size float32) int {
	nearest := max(int(size+0.5), 1)
	if nearest >= unary {
		return nearest
	}
	below := nearest - 1
	saved := h[below].bitsOfYes() + h[nearest].bitsOfNo() - h[below].bitsOfNo()
	if below == 0 {
		saved++ // the sign
	}
	added := 2*(size-float32(below)) - 1
	if added < price*saved {
		return below
	}
	return nearest
}

// A predicted size chooses one of these contexts, two to an octave from 2⁻⁹ up.
const (
	contexts      = 36
	contextShift  = 22
	lowestContext = (127 - 9) << 1
)

// contextOf reads the logarithm off a float's exponent and first digit.
func contextOf(predicted float32) int {
	return min(max(int(math.Float32bits(predicted)>>contextShift)-lowestContext, 0), contexts-1)
}

// sizeOf returns the predicted size in the middle of a context.
func sizeOf(context int) float64 {
	return float64(math.Float32frombits(uint32(context+lowestContext)<<contextShift | 1<<(contextShift-1)))
}
