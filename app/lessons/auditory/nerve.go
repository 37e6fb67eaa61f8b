package auditory

import (
	"math"

	"peel/app/figure"
	"peel/app/lessons/internal/recorded"
	"peel/models/signal/wave"
	"peel/models/statistics/stats"
)

// fibres sums up the bandwidths of recorded nerve fibres by a power law.
type fibres struct {
	// lowest and highest bound their frequencies, in Hz.
	lowest      float64
	highest     float64
	atKilohertz float64
	exponent    float64
	// Four fifths of them lie from narrow to broad times the law.
	narrow float64
	broad  float64
}

var nerve = fibres{
	lowest:      recorded.AuditoryNerve.Number("lowest_hz"),
	highest:     recorded.AuditoryNerve.Number("highest_hz"),
	atKilohertz: recorded.AuditoryNerve.Number("bandwidth_at_1000_hz"),
	exponent:    recorded.AuditoryNerve.Number("exponent"),
	narrow:      recorded.AuditoryNerve.Number("low_ratio"),
	broad:       recorded.AuditoryNerve.Number("high_ratio"),
}

func (f fibres) bandwidth(hertz float64) float64 {
	return f.atKilohertz * math.Pow(hertz/1000, f.exponent)
}

// band draws the law, and the range that holds four fifths of the fibres.
func (f fibres) band() figure.Series {
	ends := []float64{f.lowest, f.highest}
	times := func(ratio float64) []float64 {
		return []float64{ratio * f.bandwidth(f.lowest), ratio * f.bandwidth(f.highest)}
	}
	band := figure.Interval("80% of cat fibres", ends, times(f.narrow), times(f.broad))
	band.Y = times(1)
	band.Source = recorded.AuditoryNerve.Source
	return band
}

// likeness compares the kernels at the fibres' frequencies with the fibres.
type likeness struct {
	compared int
	// within counts those that lie in the band.
	within int
	// ratio is their median bandwidth over the law's.
	ratio float64
}

func (f fibres) compare(shapes []wave.Shape) (l likeness) {
	var ratios []float64
	for _, shape := range shapes {
		if shape.Centre < f.lowest || shape.Centre > f.highest {
			continue
		}
		ratio := shape.Bandwidth / f.bandwidth(shape.Centre)
		ratios = append(ratios, ratio)
		if ratio >= f.narrow && ratio <= f.broad {
			l.within++
		}
	}
	l.compared = len(ratios)
	if l.compared > 0 {
		l.ratio = stats.Median(ratios)
	}
	return l
}
