package tuning

import (
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/normalization/tuning"
	"peel/models/numeric/curve"
	"peel/models/signal/grating"
)

// The standard stimuli: the neuron's favourite grating, and discs of it.
var (
	fullField = grating.Grating{Frequency: divnorm.Neuron.Frequency()}
	centre    = grating.Grating{Frequency: fullField.Frequency, Diameter: 16}
	cross     = grating.Grating{Frequency: fullField.Frequency, Diameter: centre.Diameter, Degrees: 90}
)

// rig runs experiments on the fitted neuron and its rivals.
type rig struct {
	*lesson.Job
	fields tuning.Fields
	// weights counts the pool's weights, and so identifies the fields.
	weights int
	// neuron is fitted to the input, control to white noise, and undivided has no pool.
	neuron    tuning.Cell
	control   tuning.Cell
	undivided tuning.Cell
	// page is the ID of the page being drawn, if any.
	page string
}

func newRig(j *lesson.Job, fit *variance.Fit) (rig, error) {
	type key struct{ weights int }
	white, err := fit.OnWhiteNoise(j)
	if err != nil {
		return rig{}, err
	}
	r := rig{
		Job:     j,
		weights: len(fit.Pool),
		neuron:  tuning.NewCell(fit.Pool, fit.Model),
		control: tuning.NewCell(fit.Pool, white.Model),
	}
	r.undivided = r.neuron.Unnormalized()
	if !normalize.Of(j) {
		r.neuron = r.undivided
	}
	r.fields, err = lesson.Cached(j, key{r.weights}, func(*lesson.Job) (tuning.Fields, error) {
		return tuning.NewFields(fit.Pool), nil
	})
	return r, err
}

// display is one grating, or two, as the fields see them. Any neuron can be shown it.
type display struct {
	first  tuning.Drive
	second tuning.Drive
}

func (d display) to(cell tuning.Cell) tuning.Response { return cell.Show(d.first, d.second) }

// alone returns a display of each grating.
func (r rig) alone(gratings ...grating.Grating) (displays []display) {
	for _, drive := range r.fields.Drives(gratings...) {
		displays = append(displays, display{first: drive})
	}
	return displays
}

// withCentre returns a display of the centre with each of the others.
func (r rig) withCentre(others ...grating.Grating) (displays []display) {
	drives := r.fields.Drives(slices.Concat([]grating.Grating{centre}, others)...)
	for _, drive := range drives[1:] {
		displays = append(displays, display{drives[0], drive})
	}
	return displays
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
	const halvings = 20
	half := response(1, 0) / 2
	return curve.Bisect(0, 1, halvings, func(contrast float64) bool { return response(contrast, 0) >= half })
}
