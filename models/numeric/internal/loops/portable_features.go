package loops

import "math"

// MostRuns is the largest count that DotRuns and AddRuns take.
const MostRuns = 8

// dotRunsGo leaves in vector k of lanes what each lane adds to Σ x[i]·y[i+k·step].
func dotRunsGo(lanes, x, y []float32, count, step int) {
	for k := range count {
		lanes[k] = float32(dotGo(x, y[k*step:]))
	}
}

// addRunsGo adds Σ weights[k]·x[i+k·step] to dst[i].
func addRunsGo(dst, x, weights []float32, count, step int) {
	for k := range count {
		addScaledGo(dst, x[k*step:][:len(dst)], weights[k])
	}
}

// polarGo returns |z| and z/|z|, which is 0 for z = 0.
func polarGo(re, im float32) (size, cos, sin float32) {
	const leastSquare = 1e-24
	size = float32(math.Sqrt(float64(leastSquare + re*re + im*im)))
	return size, re / size, im / size
}

// doublePhaseGo gives |z| and z²/|z|.
func doublePhaseGo(size, doubledRe, doubledIm, re, im []float32) {
	for i := range size {
		r, cos, sin := polarGo(re[i], im[i])
		size[i] = r
		doubledRe[i] = re[i]*cos - im[i]*sin
		doubledIm[i] = 2 * re[i] * sin
	}
}

// doublePhaseSlopeGo replaces z by a function's slope along it, given the slopes along doublePhaseGo's results.
func doublePhaseSlopeGo(re, im, bySize, byRe, byIm []float32) {
	for i := range re {
		_, cos, sin := polarGo(re[i], im[i])
		turnedRe := byRe[i]*cos + byIm[i]*sin
		turnedIm := byIm[i]*cos - byRe[i]*sin
		outwards := bySize[i] - cos*turnedRe - sin*turnedIm
		re[i] = 2*turnedRe + outwards*cos
		im[i] = 2*turnedIm + outwards*sin
	}
}
