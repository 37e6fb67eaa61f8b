package fourier

import (
	"peel/models/numeric/internal/loops"
	"peel/models/numeric/internal/scratch"
)

// chirp is Bluestein's method (1970). As 2jk = j² + k² − (k−j)², a transform of
// any length is a convolution with a chirp, which may be padded to a smooth length.
type chirp struct {
	padded   *plan
	wave     []float32 // exp(−πi·j²/n), as pairs
	response []float32 // the padded transform of wave's conjugate, over its length
}

func newChirp(n int) *chirp {
	length := SmoothSize(2*n - 1)
	square := func(j int) int { return int(int64(j) * int64(j) % int64(2*n)) }
	c := &chirp{
		padded: newPlan(length),
		wave:   loops.AppendRoots(nil, n, 2*n, square),
	}
	taps := NewComplex(length, 1)
	for j := range n {
		mirrored := (length - j) % length
		for _, i := range [...]int{j, mirrored} {
			taps.Re.Data[i] = c.wave[2*j]
			taps.Im.Data[i] = -c.wave[2*j+1]
		}
	}
	spare := NewComplex(length, 1)
	taps, _ = c.padded.transform(nil, taps, spare)
	for i := range length {
		re := taps.Re.Data[i] / float32(length)
		im := taps.Im.Data[i] / float32(length)
		c.response = append(c.response, re, im)
	}
	return c
}

// transform replaces the columns of x by their transforms.
func (c *chirp) transform(space *scratch.Space, x Complex) {
	length := len(c.response) / 2
	run := x.Re.Cols
	rotate := func(dst, src Complex, factors []float32) {
		loops.RotateRuns(dst.Re.Data, dst.Im.Data, src.Re.Data, src.Im.Data, factors, len(factors)/2, run)
	}
	y := newStrip(space, length, run)
	spare := newStrip(space, length, run)
	rotate(y, x, c.wave)
	clear(y.Re.Data[len(x.Re.Data):])
	clear(y.Im.Data[len(x.Im.Data):])

	// Convolve: transform, multiply by the response, and transform back.
	y, spare = c.padded.transform(space, y, spare)
	rotate(y, y, c.response)
	y, _ = c.padded.transform(space, y.swapped(), spare)
	rotate(x, y.swapped(), c.wave)
}
