package sparse

import (
	"math"

	"peel/models/numeric/vector"
)

// FISTA is Beck and Teboulle's (2009) accelerated proximal gradient method. The
// zero value is ready to use, and keeps its buffers from one run to the next.
type FISTA struct{ buffer []float32 }

// Run starts from c = 0 and leaves the minimiser in c. step sets next to the
// result of one gradient step and one shrinkage from the point u, which is zero
// in iteration 0.
func (f *FISTA) Run(c []float32, iterations int, step func(next, u []float32, iteration int)) {
	n := len(c)
	if len(f.buffer) < 2*n {
		f.buffer = make([]float32, 2*n)
	}
	last := c
	u := f.buffer[:n]
	next := f.buffer[n : 2*n]
	clear(last)
	clear(u)
	s := 1.0
	for i := range iterations {
		step(next, u, i)
		// u runs ahead of the result, by a share of the last change that grows towards 1.
		grown := (1 + math.Sqrt(1+4*s*s)) / 2
		ahead := float32((s - 1) / grown)
		vector.Scale(u, next, 1+ahead)
		vector.AddScaled(u, last, -ahead)
		last, next = next, last
		s = grown
	}
	copy(c, last)
}
