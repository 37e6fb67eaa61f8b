package marginals

import (
	"fmt"

	"gonum.org/v1/gonum/floats"

	"peel/models/statistics/gengauss"
)

// fitFault says why the fitted exponent is no result, and is empty if it is one.
func (m marginal) fitFault() string {
	if m.fit.AtLimit() {
		return fmt.Sprintf("it ends on the limit of its range, p = %.1f", m.fit.Exponent)
	}
	if m.missesTails(m.fit) {
		return "it misses the tails more than tenfold"
	}
	return ""
}

// tailsFit returns the curve of the responses' variance and kurtosis, if that follows
// tails which the likeliest one misses. Likelihood heeds the many responses near zero.
func (m marginal) tailsFit() (fit gengauss.Distribution, found bool) {
	fit = gengauss.WithVariance(gengauss.ExponentFor(m.Kurtosis), m.Variance)
	return fit, !fit.AtLimit() && m.missesTails(m.fit) && !m.missesTails(fit)
}

func (m marginal) missesTails(fit gengauss.Distribution) bool { return m.tailMiss(fit) >= 10 }

// tailMiss returns the worst factor between the responses counted and those
// that a fit expects, in each third of the drawn tails beyond 3 deviations.
func (m marginal) tailMiss(fit gengauss.Distribution) float64 {
	// Fewer responses than this may all come from one edge.
	const enough = 50
	const parts, binsEach = 3, 12
	h := m.Histogram
	last := len(h.Counts)
	beyond := func(bins int) float64 {
		size := h.Hi - float64(bins)*h.Width()
		return h.Total * fit.Beyond(size*m.Deviation())
	}
	worst := 1.0
	for part := range parts {
		// These count bins inwards from either end of the plot.
		outer := part * binsEach
		inner := outer + binsEach
		counted := floats.Sum(h.Counts[outer:inner]) + floats.Sum(h.Counts[last-inner:last-outer])
		expected := beyond(inner) - beyond(outer)
		more := max(counted, expected)
		if more >= enough {
			worst = max(worst, more/max(min(counted, expected), 1))
		}
	}
	return worst
}
