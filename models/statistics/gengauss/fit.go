package gengauss

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Fit returns the distribution under which x is most likely. For any p the best
// scale has sᵖ = p·mean|x|ᵖ, which leaves one equation in p (Do and Vetterli
// 2002). x must not be empty.
func Fit(x []float32) Distribution {
	logs, shares := logMagnitudes(x)
	// moments returns mean|x|ᵖ and its derivative by p.
	moments := func(p float64) (mean, slope float64) {
		for i, l := range logs {
			term := shares[i] * math.Exp(p*l)
			mean += term
			slope += term * l
		}
		return mean, slope
	}
	p := exponentWhere(func(p float64) bool {
		mean, slope := moments(p)
		// This is p² times the derivative of the log-likelihood by p.
		ascent := p + mathext.Digamma(1/p) + math.Log(p*mean) - p*slope/mean
		return ascent <= 0
	})
	mean, _ := moments(p)
	return Distribution{Exponent: p, Scale: math.Pow(p*mean, 1/p)}
}

// logMagnitudes returns the histogram of ln|x|, in 32 bins an octave: the
// leading bits of a float32. The search then costs the same for any length.
func logMagnitudes(x []float32) (logs, shares []float64) {
	const dropped = 18
	var counts [1 << (31 - dropped)]int32
	for _, v := range x {
		withoutSign := math.Float32bits(v) << 1
		counts[withoutSign>>(dropped+1)]++
	}
	for bin, count := range counts {
		if count > 0 {
			middle := math.Float32frombits(uint32(bin)<<dropped | 1<<(dropped-1))
			logs = append(logs, math.Log(float64(middle)))
			shares = append(shares, float64(count)/float64(len(x)))
		}
	}
	return logs, shares
}
