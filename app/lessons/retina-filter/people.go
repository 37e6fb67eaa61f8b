package retinafilter

import (
	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/recorded"
	"peel/models/numeric/parallel"
	"peel/models/retina/ganglion"
	"peel/models/statistics/stats"
)

// lowFrequency is the coarsest grating that people were shown, in cycles per degree.
const lowFrequency = 0.125

// trait is one summary of a sensitivity curve that was measured in people.
type trait struct {
	id     string
	title  string
	column string
	axis   figure.Axis
	of     func(ganglion.Filter, ganglion.Shape) float64
}

var (
	peakFrequency = trait{
		id:     "peak_frequency",
		title:  "Best frequency",
		column: "peak_frequency_cpd",
		axis:   figure.Axis{Label: "Cycles/degree", Log: true, Min: 0.02, Max: 30},
		of:     func(_ ganglion.Filter, s ganglion.Shape) float64 { return s.PeakFrequency },
	}
	peakSensitivity = trait{
		id:     "peak_sensitivity",
		title:  "Peak sensitivity",
		column: "peak_sensitivity",
		axis:   figure.Axis{Label: "1 / contrast", Log: true, Min: 1, Max: 3000},
		of:     func(_ ganglion.Filter, s ganglion.Shape) float64 { return s.Peak },
	}
	lowShare = trait{
		id:     "low_share",
		title:  "At 0.125 cycle/degree",
		column: "share_at_0_125_cpd",
		axis:   figure.Axis{Label: "Share of peak", Max: 1.1, Ticks: figure.TicksAt("%g", 0, 0.5, 1)},
		of:     func(r ganglion.Filter, s ganglion.Shape) float64 { return r.Sensitivity(lowFrequency) / s.Peak },
	}
)

const luminanceColumn = "luminance_cd_per_m2"

// sweep is the optimal filter at several light levels.
type sweep struct {
	filters []ganglion.Filter
	shapes  []ganglion.Shape
}

// The light levels at which people were tested, and those for drawing curves.
var (
	testedLuminances = recorded.Sensitivity.Numbers(luminanceColumn)
	sweptLuminances  = figure.Logspace(lightLevel.Min, lightLevel.Max, 22)
)

// sweepOf takes one of those two lists, which its key tells apart by their lengths.
func sweepOf(j *lesson.Job, luminances []float64) (sweep, error) {
	type key struct {
		alpha  float64
		budget float64
		levels int
	}
	k := key{alpha: alpha.Of(j), budget: budget.Of(j), levels: len(luminances)}
	return lesson.Cached(j, k, func(j *lesson.Job) (sweep, error) {
		s := sweep{
			filters: make([]ganglion.Filter, len(luminances)),
			shapes:  make([]ganglion.Shape, len(luminances)),
		}
		parallel.Each(len(luminances), func(i int) {
			s.filters[i] = filterAt(j, luminances[i])
			s.shapes[i] = ganglion.ShapeOf(s.filters[i].Sensitivity)
		})
		return s, nil
	})
}

func (s sweep) values(t trait) []float64 {
	values := make([]float64, len(s.filters))
	for i, filter := range s.filters {
		values[i] = t.of(filter, s.shapes[i])
	}
	return values
}

// miss returns the median factor, either way, between people and a sweep at testedLuminances.
func (s sweep) miss(t trait) float64 {
	factors := s.values(t)
	for i, human := range recorded.Sensitivity.Numbers(t.column) {
		factors[i] = max(factors[i]/human, human/factors[i])
	}
	return stats.Median(factors)
}
