package marginals

import "fmt"

// fitFault says why the fitted exponent is no result, and is empty if it is one.
func (m marginal) fitFault() string {
	if m.fit.AtLimit() {
		return fmt.Sprintf("it ends on the limit of its range, p = %.1f", m.fit.Exponent)
	}
	if m.tailMiss() >= 10 {
		return "it misses the tails more than tenfold"
	}
	return ""
}

// tailMiss returns the worst factor between the responses counted beyond some
// size and those that the fit expects, from 3 deviations to the plot's edge.
func (m marginal) tailMiss() float64 {
	// Fewer responses than this may all come from one edge.
	const enough = 50
	h := m.Histogram
	middle := len(h.Counts) / 2
	counted := h.Total - h.Counts[middle]
	worst := 1.0
	for k := 1; k <= middle; k++ {
		counted -= h.Counts[middle-k] + h.Counts[middle+k]
		size := (float64(k) + 0.5) * h.Width()
		expected := h.Total * m.fit.Beyond(size*m.Deviation())
		more := max(counted, expected)
		if size >= 3 && more >= enough {
			worst = max(worst, more/max(min(counted, expected), 1))
		}
	}
	return worst
}
