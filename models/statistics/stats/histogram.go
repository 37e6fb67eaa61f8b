package stats

import "math"

// Histogram counts samples in equal bins from Lo to Hi.
type Histogram struct {
	Lo     float64
	Hi     float64
	Counts []float64
	// Total includes the samples that fell outside the bins.
	Total float64
}

// NewHistogram counts x in the given number of bins.
func NewHistogram(x []float32, lo, hi float64, bins int) *Histogram {
	h := &Histogram{Lo: lo, Hi: hi, Counts: make([]float64, bins)}
	h.Add(x)
	return h
}

// Add counts more samples.
func (h *Histogram) Add(x []float32) {
	bins := len(h.Counts)
	lo := float32(h.Lo)
	hi := float32(h.Hi)
	scale := float32(1 / h.Width())
	for _, v := range x {
		if v >= lo && v <= hi {
			bin := int((v - lo) * scale)
			h.Counts[min(bin, bins-1)]++
		}
	}
	h.Total += float64(len(x))
}

// Width returns the width of one bin.
func (h *Histogram) Width() float64 { return (h.Hi - h.Lo) / float64(len(h.Counts)) }

// Centres returns the middle of each bin.
func (h *Histogram) Centres() []float64 {
	centres := make([]float64, len(h.Counts))
	for i := range centres {
		centres[i] = h.Lo + (float64(i)+0.5)*h.Width()
	}
	return centres
}

// Density returns the probability per unit in each bin.
func (h *Histogram) Density() []float64 {
	density := make([]float64, len(h.Counts))
	for i, count := range h.Counts {
		density[i] = count / (h.Total * h.Width())
	}
	return density
}

// Entropy returns −Σ p·log₂ p, in bits, of the distribution with these counts.
func Entropy(counts []float64) float64 {
	var total, sum float64
	for _, count := range counts {
		if count > 0 {
			total += count
			sum += count * math.Log2(count)
		}
	}
	if total == 0 {
		return 0
	}
	return max(math.Log2(total)-sum/total, 0)
}
