package vector

import "peel/models/numeric/internal/loops"

// A run is a stretch of a longer slice. Runs one element apart are the lags of a
// signal, and runs a row apart are the rows of a matrix.

// DotRuns adds Σ x[i]·y[i+k·step] to each sums[k]. It is several times as fast as
// Dot, because it adds some hundreds of products in float32 before it widens them.
func DotRuns(sums []float64, x, y []float32, step int) {
	const length = 1 << 12
	var lanes [loops.MostRuns * loops.MostLanes]float32
	width := loops.Lanes()
	for first := 0; first < len(sums); first += loops.MostRuns {
		count := min(loops.MostRuns, len(sums)-first)
		for from := 0; from < len(x); from += length {
			to := min(from+length, len(x))
			runs := y[first*step+from : (first+count-1)*step+to]
			loops.DotRuns(lanes[:], x[from:to], runs, count, step)
			for k := range count {
				sums[first+k] += loops.Sum(lanes[k*width:][:width])
			}
		}
	}
}

// AddRuns adds Σ weights[k]·x[i+k·step] to each dst[i]. dst must not overlap x.
func AddRuns(dst, x, weights []float32, step int) {
	for first := 0; first < len(weights); first += loops.MostRuns {
		count := min(loops.MostRuns, len(weights)-first)
		for from, to := range stretches(len(dst)) {
			runs := x[first*step+from : (first+count-1)*step+to]
			loops.AddRuns(dst[from:to], runs, weights[first:], count, step)
		}
	}
}

// DoublePhase sets size to |z|, and doubled to z²/|z|, for z = re + i·im.
func DoublePhase(size, doubledRe, doubledIm, re, im []float32) {
	for from, to := range stretches(len(size)) {
		loops.DoublePhase(size[from:to], doubledRe[from:to], doubledIm[from:to], re[from:to], im[from:to])
	}
}

// DoublePhaseSlope is the chain rule for DoublePhase. Given a function's slopes
// along the three results, it replaces re and im by its slopes along them.
func DoublePhaseSlope(re, im, bySize, byRe, byIm []float32) {
	for from, to := range stretches(len(re)) {
		loops.DoublePhaseSlope(re[from:to], im[from:to], bySize[from:to], byRe[from:to], byIm[from:to])
	}
}
