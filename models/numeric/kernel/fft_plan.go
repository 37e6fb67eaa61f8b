package kernel

import (
	"math"
	"sync"
)

// plan transforms the columns of a strip, all at once, so that every lane of a
// vector is busy whatever the length. Stockham passes take out the factors 2 to
// 5. What is left is done by a matrix product if small, or by Bluestein's method.
type plan struct {
	stages []stage
	rest   int
	dense  Complex // the transform of length rest, as a matrix
	chirp  *chirp
}

type stage struct {
	radix, groups int
	twiddles      []float32
}

// longestDense is the length up to which a matrix product beats Bluestein's method.
const longestDense = 47

func factorise(n int) (radices []int, rest int) {
	for _, radix := range [...]int{4, 5, 3, 2} {
		for ; n%radix == 0; n /= radix {
			radices = append(radices, radix)
		}
	}
	return radices, n
}

// appendRoots appends exp(−2πi·power(j)/n) for j from 0 to count−1, as pairs.
func appendRoots(pairs []float32, count, n int, power func(j int) int) []float32 {
	for j := range count {
		sin, cos := math.Sincos(-2 * math.Pi * float64(power(j)%n) / float64(n))
		pairs = append(pairs, float32(cos), float32(sin))
	}
	return pairs
}

func newPlan(n int) *plan {
	radices, rest := factorise(n)
	p := &plan{rest: rest}
	for _, radix := range radices {
		groups := n / radix
		twiddles := appendRoots(make([]float32, 0, 2*(n-groups)), n-groups, n, func(i int) int {
			return i / (radix - 1) * (i%(radix-1) + 1)
		})
		p.stages = append(p.stages, stage{radix, groups, twiddles})
		n = groups
	}
	switch {
	case rest > longestDense:
		p.chirp = newChirp(rest)
	case rest > 1:
		p.dense = NewComplex(rest, rest)
		roots := appendRoots(nil, rest*rest, rest, func(i int) int { return i / rest * (i % rest) })
		for i := range p.dense.Re.Data {
			p.dense.Re.Data[i], p.dense.Im.Data[i] = roots[2*i], roots[2*i+1]
		}
	}
	return p
}

// transform overwrites both strips, which have no gaps between their rows, and
// returns first the one that holds the transform of x.
func (p *plan) transform(w *workspace, x, spare Complex) (result, other Complex) {
	run := x.Re.Cols
	for _, s := range p.stages {
		pass(spare.Re.Data, spare.Im.Data, x.Re.Data, x.Im.Data, s.twiddles, s.groups, run, s.radix)
		x, spare, run = spare, x, run*s.radix
	}
	if p.rest == 1 {
		return x, spare
	}
	reshape := func(c Complex) Complex {
		return Complex{AsMatrix(p.rest, run, c.Re.Data), AsMatrix(p.rest, run, c.Im.Data)}
	}
	src, dst := reshape(x), reshape(spare)
	if p.chirp != nil {
		p.chirp.transform(w, src)
		return x, spare
	}
	multiply := func(dst Matrix, sign float32, a, b Matrix, beta float32) {
		product{dst, factor{Matrix: a}, factor{Matrix: b}, sign, beta}.compute(w)
	}
	multiply(dst.Re, 1, p.dense.Re, src.Re, 0)
	multiply(dst.Re, -1, p.dense.Im, src.Im, 1)
	multiply(dst.Im, 1, p.dense.Re, src.Im, 0)
	multiply(dst.Im, 1, p.dense.Im, src.Re, 1)
	return spare, x
}

// chirp is Bluestein's method (1970). As 2jk = j² + k² − (k−j)², a transform of
// any length is a convolution with a chirp, which may be padded to a smooth length.
type chirp struct {
	padded   *plan
	wave     []float32 // exp(−πi·j²/n), as pairs
	response []float32 // the padded transform of wave's conjugate, over its length
}

func newChirp(n int) *chirp {
	length := SmoothSize(2*n - 1)
	c := &chirp{
		padded: newPlan(length),
		wave: appendRoots(nil, n, 2*n, func(j int) int {
			return int(int64(j) * int64(j) % int64(2*n))
		}),
	}
	taps := NewComplex(length, 1)
	for j := range n {
		for _, i := range [...]int{j, (length - j) % length} {
			taps.Re.Data[i], taps.Im.Data[i] = c.wave[2*j], -c.wave[2*j+1]
		}
	}
	taps, _ = c.padded.transform(nil, taps, NewComplex(length, 1))
	for i := range length {
		c.response = append(c.response, taps.Re.Data[i]/float32(length), taps.Im.Data[i]/float32(length))
	}
	return c
}

func (c *chirp) transform(w *workspace, x Complex) {
	length, run := len(c.response)/2, x.Re.Cols
	rotate := func(dst, src Complex, factors []float32) {
		rotateRuns(dst.Re.Data, dst.Im.Data, src.Re.Data, src.Im.Data, factors, len(factors)/2, run)
	}
	y := w.complex(length, run)
	rotate(y, x, c.wave)
	clear(y.Re.Data[len(x.Re.Data):])
	clear(y.Im.Data[len(x.Im.Data):])
	y, spare := c.padded.transform(w, y, w.complex(length, run))
	rotate(y, y, c.response)
	y, _ = c.padded.transform(w, y.swapped(), spare)
	rotate(x, y.swapped(), c.wave)
}

// plans caches plans until their lengths add up to planBudget, which is at
// most about 20 MB, and then starts afresh.
var plans = struct {
	sync.Mutex
	byLength map[int]*plan
	total    int
}{byLength: map[int]*plan{}}

const planBudget = 1 << 19

func planFor(n int) *plan {
	plans.Lock()
	p := plans.byLength[n]
	plans.Unlock()
	if p != nil {
		return p
	}
	p = newPlan(n)
	plans.Lock()
	defer plans.Unlock()
	plans.total += n
	if plans.total > planBudget {
		clear(plans.byLength)
		plans.total = n
	}
	plans.byLength[n] = p
	return p
}
