package inspect

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"peel/models/numeric/curve"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// ShowsGrid reports whether a picture's steps gather on lines a given number of
// pixels apart, as they do on the borders of a JPEG's blocks.
func ShowsGrid(p plane.Plane, period float64) bool {
	const visible = 0.03
	columns := make([]float32, p.W-1)
	rows := make([]float64, p.H-1)
	steps := make([]float32, p.W)
	for y := range rows {
		vector.Sub(steps, p.Row(y+1), p.Row(y))
		vector.Abs(steps, steps)
		rows[y] = vector.Sum(steps)

		across := steps[:p.W-1]
		vector.Sub(across, p.Row(y)[1:], p.Row(y)[:p.W-1])
		vector.Abs(across, across)
		vector.Add(columns, columns, across)
	}
	return (ripple(rows, period)+ripple(stats.Float64s(columns), period))/2 > visible
}

// ripple is a profile's amplitude at one period, less that at nearby periods,
// which the scene gives too, as a share of its mean. It overwrites the profile.
func ripple(profile []float64, period float64) float64 {
	mean := floats.Sum(profile) / float64(len(profile))
	floats.AddConst(-mean, profile)
	nearby := [...]float64{0.86, 0.93, 1.07, 1.14}
	excess := curve.HarmonicAt(profile, 1/period).Amplitude
	for _, ratio := range nearby {
		excess -= curve.HarmonicAt(profile, ratio/period).Amplitude / float64(len(nearby))
	}
	return excess / math.Max(mean, 1e-20)
}
