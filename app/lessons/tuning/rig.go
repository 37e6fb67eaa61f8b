package tuning

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/normalization/tuning"
	"peel/models/numeric/curve"
	"peel/models/signal/grating"
)

// The standard stimuli: the neuron's favourite grating, and a disc of it.
var (
	fullField = grating.Grating{Frequency: divnorm.Neuron.Frequency()}
	centre    = grating.Grating{Frequency: fullField.Frequency, Diameter: 16}
	cross     = grating.Grating{Frequency: fullField.Frequency, Diameter: centre.Diameter, Degrees: 90}
)

// sweep is a stimulus property that is varied along a curve.
type sweep int

const (
	byOrientation sweep = iota
	byFrequency
	byDiameter
)

func (s sweep) values() []float64 {
	switch s {
	case byOrientation:
		return figure.Linspace(gratingOrientation.Min, gratingOrientation.Max, 61)
	case byFrequency:
		return figure.Logspace(coarsest, finest, 41)
	}
	return figure.Linspace(discDiameter.Min, discDiameter.Max, 47)
}

func (s sweep) set(g grating.Grating, value float64) grating.Grating {
	switch s {
	case byOrientation:
		g.Degrees = value
	case byFrequency:
		g.Frequency = value
	case byDiameter:
		g.Diameter = value
	}
	return g
}

// rig runs experiments on the fitted neuron.
type rig struct {
	*lesson.Job
	fields  tuning.Fields
	cell    tuning.Cell
	weights int
	// prefix sets apart the figures that an earlier page also has.
	prefix string
}

func newRig(j *lesson.Job, fit *variance.Fit) (r rig, err error) {
	type key struct{ weights int }
	r = rig{Job: j, cell: tuning.NewCell(fit.Pool, fit.Model), weights: len(fit.Pool)}
	if !normalize.Of(j) {
		r.cell = r.cell.Unnormalized()
	}
	r.fields, err = lesson.Cached(j, key{r.weights}, func(*lesson.Job) (tuning.Fields, error) {
		return tuning.NewFields(fit.Pool), nil
	})
	return r, err
}

// alone returns the responses to single gratings, and with returns those to
// one grating with each of the others on top.
func (r rig) alone(gratings ...grating.Grating) []tuning.Response {
	return r.show(nil, r.fields.Drives(gratings...))
}

func (r rig) with(first grating.Grating, others ...grating.Grating) []tuning.Response {
	drives := r.fields.Drives(append(others, first)...)
	return r.show(&drives[len(others)], drives[:len(others)])
}

// show returns the response to each drive, which is the second grating if there is a first.
func (r rig) show(first *tuning.Drive, drives []tuning.Drive) (responses []tuning.Response) {
	for _, d := range drives {
		if first == nil {
			responses = append(responses, r.cell.Show(d, tuning.Drive{}))
		} else {
			responses = append(responses, r.cell.Show(*first, d))
		}
	}
	return responses
}

// swept holds the responses along a sweep.
type swept struct {
	x         []float64
	responses []tuning.Response
}

// sweep varies a grating. One that is a surround is shown around the centre.
func (r rig) sweep(base grating.Grating, by sweep) (swept, error) {
	type key struct {
		weights int
		base    grating.Grating
		by      sweep
	}
	x := by.values()
	drives, err := lesson.Cached(r.Job, key{r.weights, base, by}, func(*lesson.Job) ([]tuning.Drive, error) {
		gratings := []grating.Grating{centre}
		for _, value := range x {
			gratings = append(gratings, by.set(base, value))
		}
		return r.fields.Drives(gratings...), nil
	})
	switch {
	case err != nil:
		return swept{}, err
	case base.Outside:
		return swept{x, r.show(&drives[0], drives[1:])}, nil
	}
	return swept{x, r.show(nil, drives[1:])}, nil
}

func (c swept) at(contrast, other float64) []float64 {
	y := make([]float64, len(c.x))
	for i, response := range c.responses {
		y[i] = response(contrast, other)
	}
	return y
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

func (r rig) surround(degrees float64) grating.Grating {
	return grating.Grating{Frequency: fullField.Frequency, Degrees: degrees, Diameter: inner.Of(r), Outside: true}
}

// kept returns the fraction of the response that a second grating leaves.
func (r rig) kept(response tuning.Response, other float64) float64 {
	return response(gratingContrast.Of(r), other) / response(gratingContrast.Of(r), 0)
}

// halfSaturation returns the contrast that gives half the response to full contrast.
func halfSaturation(response tuning.Response) float64 {
	const steps = 10_000
	half := response(1, 0) / 2
	return float64(sort.Search(steps, func(i int) bool { return response(float64(i)/steps, 0) >= half })) / steps
}
