package fourier

import (
	"sync"

	"peel/models/numeric/internal/loops"
	"peel/models/numeric/internal/scratch"
	"peel/models/numeric/matrix"
)

// plan transforms the columns of a strip, all at once, so that every lane of a
// vector is busy whatever the length. Stockham passes take out the factors 2 to
// 5. What is left is done by a matrix product if small, or by Bluestein's method.
type plan struct {
	stages []stage
	rest   int     // the length that the stages leave
	dense  Complex // the transform of length rest, as a matrix
	chirp  *chirp
}

// stage is one Stockham pass.
type stage struct {
	radix    int
	groups   int
	twiddles []float32 // as pairs of cosine and sine
}

// longestDense is the length up to which a matrix product beats Bluestein's method.
const longestDense = 47

// factorise splits n into the radices that have a pass, and the rest.
func factorise(n int) (radices []int, rest int) {
	for _, radix := range [...]int{4, 5, 3, 2} {
		for n%radix == 0 {
			n /= radix
			radices = append(radices, radix)
		}
	}
	return radices, n
}

func newPlan(n int) *plan {
	radices, rest := factorise(n)
	p := &plan{rest: rest}
	for _, radix := range radices {
		p.stages = append(p.stages, newStage(n, radix))
		n /= radix
	}
	switch {
	case rest > longestDense:
		p.chirp = newChirp(rest)
	case rest > 1:
		p.dense = denseTransform(rest)
	}
	return p
}

// newStage makes the pass that takes radix out of a length n. Output k of group j
// is turned by exp(−2πi·jk/n), which for k = 0 needs no twiddle.
func newStage(n, radix int) stage {
	groups := n / radix
	count := groups * (radix - 1)
	twiddles := make([]float32, 0, 2*count)
	twiddles = loops.AppendRoots(twiddles, count, n, func(i int) int {
		j := i / (radix - 1)
		k := i%(radix-1) + 1
		return j * k
	})
	return stage{radix: radix, groups: groups, twiddles: twiddles}
}

// denseTransform returns the matrix whose element (j, k) is exp(−2πi·jk/n).
func denseTransform(n int) Complex {
	roots := loops.AppendRoots(nil, n*n, n, func(i int) int {
		j := i / n
		k := i % n
		return j * k
	})
	dense := NewComplex(n, n)
	for i := range n * n {
		dense.Re.Data[i] = roots[2*i]
		dense.Im.Data[i] = roots[2*i+1]
	}
	return dense
}

// transform overwrites both strips, which have no gaps between their rows, and
// returns first the one that holds the transform of x.
func (p *plan) transform(space *scratch.Space, x, spare Complex) (result, other Complex) {
	run := x.Re.Cols
	for _, s := range p.stages {
		loops.Pass(spare.Re.Data, spare.Im.Data, x.Re.Data, x.Im.Data, s.twiddles, s.groups, run, s.radix)
		x, spare = spare, x
		run *= s.radix
	}
	if p.rest == 1 {
		return x, spare
	}
	src := x.reshaped(p.rest, run)
	if p.chirp != nil {
		p.chirp.transform(space, src)
		return x, spare
	}
	dst := spare.reshaped(p.rest, run)
	matrix.GemmSerial(dst.Re, 1, p.dense.Re, src.Re, 0)
	matrix.GemmSerial(dst.Re, -1, p.dense.Im, src.Im, 1)
	matrix.GemmSerial(dst.Im, 1, p.dense.Re, src.Im, 0)
	matrix.GemmSerial(dst.Im, 1, p.dense.Im, src.Re, 1)
	return spare, x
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
