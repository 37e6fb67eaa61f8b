package tuning

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/normalization/tuning"
	"peel/models/numeric/curve"
	"peel/models/signal/grating"
)

// property is what is varied along a curve.
type property int

const (
	orientation property = iota
	frequency
	diameter
)

func (p property) set(g grating.Grating, value float64) grating.Grating {
	switch p {
	case orientation:
		g.Degrees = value
	case frequency:
		g.Frequency = value
	case diameter:
		g.Diameter = value
	}
	return g
}

// sweep is a range of a property.
type sweep struct {
	property
	lo     float64
	hi     float64
	points int
	log    bool
}

// The sweeps. The wide ones reach as far as the recordings do.
var (
	byOrientation   = sweep{orientation, gratingOrientation.Min, gratingOrientation.Max, 61, false}
	byFrequency     = sweep{frequency, coarsest, finest, 41, true}
	byDiameter      = sweep{diameter, discDiameter.Min, discDiameter.Max, 47, false}
	byWideFrequency = sweep{frequency, 1.0 / tuning.Side, 0.5, 49, true}
	byWideDiameter  = sweep{diameter, 1, math.Sqrt2 * tuning.Side, 61, true}
)

// series is the displays along a sweep.
type series struct {
	x        []float64
	displays []display
}

// sweep varies a grating. One that is a surround is shown around the centre.
func (r rig) sweep(base grating.Grating, by sweep) (series, error) {
	type key struct {
		weights int
		base    grating.Grating
		by      sweep
	}
	return lesson.Cached(r.Job, key{r.weights, base, by}, func(*lesson.Job) (series, error) {
		x := figure.Linspace(by.lo, by.hi, by.points)
		if by.log {
			x = figure.Logspace(by.lo, by.hi, by.points)
		}
		var gratings []grating.Grating
		for _, value := range x {
			gratings = append(gratings, by.set(base, value))
		}
		if base.Outside {
			return series{x, r.withCentre(gratings...)}, nil
		}
		return series{x, r.alone(gratings...)}, nil
	})
}

// swept holds a neuron's responses along a sweep.
type swept struct {
	x         []float64
	responses []tuning.Response
}

func (s series) to(cell tuning.Cell) swept {
	c := swept{x: s.x}
	for _, d := range s.displays {
		c.responses = append(c.responses, d.to(cell))
	}
	return c
}

func (c swept) at(contrast, other float64) []float64 {
	y := make([]float64, len(c.x))
	for i, response := range c.responses {
		y[i] = response(contrast, other)
	}
	return y
}

// between interpolates the response at any x. Beyond the sweep it stays level.
func (c swept) between(x, contrast, other float64) float64 {
	next, _ := slices.BinarySearch(c.x, x)
	i := min(max(next, 1), len(c.x)-1)
	ends := [2]float64{c.responses[i-1](contrast, other), c.responses[i](contrast, other)}
	return curve.Between(c.x[i-1:i+1], ends[:], x)
}

func (c swept) halfWidth(contrast float64) float64 {
	return curve.Width(c.x, c.at(contrast, 0)) / 2
}

func (c swept) octaves(contrast float64) float64 {
	logs := make([]float64, len(c.x))
	for i, x := range c.x {
		logs[i] = math.Log2(x)
	}
	return curve.Width(logs, c.at(contrast, 0))
}

// peak returns where the response is largest, and by what fraction it has fallen at the end.
func (c swept) peak(contrast float64) (x, drop float64) {
	y := c.at(contrast, 0)
	return c.x[floats.MaxIdx(y)], 1 - y[len(y)-1]/slices.Max(y)
}
