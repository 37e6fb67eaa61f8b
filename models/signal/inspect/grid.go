package inspect

import (
	"math"
	"slices"

	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// Blockiness returns how much larger the steps between pixels are on a grid of
// some period than off it, on the axis where that is less. It is near 1 for a
// scene, and above 1.5 where a JPEG's blocks show. The grid may start anywhere.
func Blockiness(p plane.Plane, period float64) float64 {
	across := make([]float32, p.W-1)
	down := make([]float32, p.H-1)
	steps := make([]float32, p.W-1)
	for y := range down {
		vector.Sub(steps, p.Row(y), p.Row(y)[1:])
		vector.Abs(steps, steps)
		vector.Add(across, across, steps)
		vector.Sub(steps, p.Row(y), p.Row(y+1))
		vector.Abs(steps, steps)
		down[y] = float32(vector.Sum(steps))
	}
	return min(foldedPeak(across, period), foldedPeak(down, period))
}

// foldedPeak sorts a profile by its phase in a period, and returns the highest phase over the typical one.
// Medians keep a few strong edges from passing for a grid.
func foldedPeak(profile []float32, period float64) float64 {
	const phases, leastPeriods = 8, 8
	if float64(len(profile)) < leastPeriods*period {
		return 1
	}
	var folded [phases][]float32
	for i, v := range profile {
		phase := int(math.Round(phases*float64(i)/period)) % phases
		folded[phase] = append(folded[phase], v)
	}
	var levels []float64
	for _, values := range folded {
		if values != nil {
			levels = append(levels, stats.Quantile(values, 0.5))
		}
	}
	return slices.Max(levels) / max(stats.Quantile(levels, 0.5), level)
}
