package stats

import (
	"math"
	"slices"
	"sync"
)

// Sorted returns x in rising order, in linear time.
func Sorted(x []float32) []float32 {
	sorted := make([]float32, len(x))
	inOrder(x, func(order []entry) {
		for i, e := range order {
			sorted[i] = e.value()
		}
	})
	return sorted
}

// Ranks returns each element's place in rising order, from 0 to len(x)−1. Equal
// elements share the average of their places.
func Ranks(x []float32) []float32 {
	ranks := make([]float32, len(x))
	mapRanks(ranks, x, func(rank float64) float32 { return float32(rank) })
	return ranks
}

// Equalize passes x through its own cumulative distribution, (rank + ½)/n, which
// spreads it evenly over 0 to 1. Equal elements stay equal.
func Equalize(x []float32) []float32 {
	uniform := make([]float32, len(x))
	step := 1 / float64(len(x))
	mapRanks(uniform, x, func(rank float64) float32 { return float32((rank + 0.5) * step) })
	return uniform
}

// Match gives x the histogram of a target, keeping its order: each element
// becomes the target's quantile at its own rank. The target comes from Sorted,
// and may have any length but zero. Equal elements stay equal. dst may be x.
func Match(dst, x, sortedTarget []float32) {
	step := float64(len(sortedTarget)) / float64(len(x))
	mapRanks(dst, x, func(rank float64) float32 { return sortedTarget[int((rank+0.5)*step)] })
}

// mapRanks sets each element of dst to a function of the rank of that of x.
func mapRanks(dst, x []float32, value func(rank float64) float32) {
	inOrder(x, func(order []entry) {
		for lo := 0; lo < len(order); {
			hi := lo + 1
			for hi < len(order) && order[hi].key() == order[lo].key() {
				hi++
			}
			meanRank := float64(lo+hi-1) / 2
			v := value(meanRank)
			for ; lo < hi; lo++ {
				dst[order[lo].index()] = v
			}
		}
	})
}

// entry packs an element's index under a key that sorts as the element does.
type entry uint64

const signBit = 1 << 31

func newEntry(index int, v float32) entry {
	bits := math.Float32bits(v + 0) // Adding zero turns −0 into +0.
	// Flipping every bit of a negative number, and the sign of any other, puts them in order.
	onesIfNegative := uint32(int32(bits) >> 31)
	key := bits ^ (onesIfNegative | signBit)
	return entry(key)<<32 | entry(index)
}

func (e entry) key() uint32   { return uint32(e >> 32) }
func (e entry) index() uint32 { return uint32(e) }

func (e entry) value() float32 {
	onesIfNegative := uint32(int32(^e.key()) >> 31)
	return math.Float32frombits(e.key() ^ (onesIfNegative | signBit))
}

var sortBuffers = sync.Pool{New: func() any { return new([]entry) }}

// inOrder radix-sorts x in three passes, and lends the result to use.
func inOrder(x []float32, use func(order []entry)) {
	const (
		digitBits = 11
		digits    = 1 << 11
	)
	buffer := sortBuffers.Get().(*[]entry)
	defer sortBuffers.Put(buffer)
	*buffer = slices.Grow(*buffer, 2*len(x))
	from := (*buffer)[:len(x)]
	to := (*buffer)[len(x) : 2*len(x)]

	var counts [3][digits]uint32
	for i, v := range x {
		e := newEntry(i, v)
		from[i] = e
		counts[0][e.key()%digits]++
		counts[1][e.key()>>digitBits%digits]++
		counts[2][e.key()>>(2*digitBits)]++
	}
	for pass := range counts {
		// Each digit's count becomes the place of its next entry.
		next := &counts[pass]
		var start uint32
		for digit, count := range next {
			next[digit] = start
			start += count
		}
		shift := uint(pass*digitBits) % 32
		for _, e := range from {
			digit := e.key() >> shift % digits
			to[next[digit]] = e
			next[digit]++
		}
		from, to = to, from
	}
	use(from)
}
