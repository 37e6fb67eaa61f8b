package tuning

import (
	"cmp"

	"gonum.org/v1/gonum/floats"

	"peel/app/lesson"
	"peel/app/lessons/internal/matched"
	"peel/app/lessons/internal/variance"
	"peel/models/numeric/parallel"
	"peel/models/signal/grating"
)

var outputs = []lesson.Output{
	{
		Name:  "response_max",
		Label: "Response at full contrast",
	},
	{
		Name:  "half_saturation",
		Label: "Contrast that gives half the full response",
		Scale: lesson.Log,
	},
	{
		Name:  "saturation_ratio",
		Label: "Full response to a grating turned 30°",
		Scale: lesson.Fraction,
	},
	{
		Name:  "cross_orientation",
		Label: "Response left by a crossed mask",
		Scale: lesson.Fraction,
	},
	{
		Name:  "surround_parallel",
		Label: "Response left by a parallel surround",
		Scale: lesson.Fraction,
	},
	{
		Name:  "surround_orthogonal",
		Label: "Response left by an orthogonal surround",
		Scale: lesson.Fraction,
	},
	{
		Name:  "surround_alone",
		Label: "Response to the surround alone",
		Scale: lesson.Fraction,
	},
	{
		Name:  "surround_trough",
		Label: "Surround frequency that suppresses most",
		Unit:  "cycles/pixel",
		Scale: lesson.Log,
	},
	{
		Name:  "halfwidth_low",
		Label: "Orientation half-width at low contrast",
		Unit:  "degrees",
	},
	{
		Name:  "halfwidth_high",
		Label: "Orientation half-width at full contrast",
		Unit:  "degrees",
	},
	{
		Name:  "bandwidth_low",
		Label: "Frequency bandwidth at low contrast",
		Unit:  "octaves",
	},
	{
		Name:  "bandwidth_high",
		Label: "Frequency bandwidth at full contrast",
		Unit:  "octaves",
	},
	{
		Name:  "diameter_low",
		Label: "Best diameter at low contrast",
		Unit:  "pixels",
	},
	{
		Name:  "diameter_high",
		Label: "Best diameter at full contrast",
		Unit:  "pixels",
	},
	{
		Name:  "diameter_drop",
		Label: "Response that the largest disc loses",
		Scale: lesson.Fraction,
	},
}

// contenders are in the order of a contest's.
var contenders = []struct{ suffix, label string }{
	{"", ""},
	{"_noise", ", after training on white noise"},
	{"_undivided", ", without normalization"},
}

func explainedOutputs() (explained []lesson.Output) {
	for _, c := range contenders {
		for _, e := range experiments {
			explained = append(explained, lesson.Output{
				Name:  "explained_" + e.id + c.suffix,
				Label: "Variance explained in a cell's " + e.label + c.label,
				Scale: lesson.Fraction,
			})
		}
	}
	return explained
}

func measure(j *lesson.Job, fit *variance.Fit) (lesson.Findings, error) {
	r, err := newRig(j, fit)
	if err != nil {
		return lesson.Findings{}, err
	}
	contests := make([]matched.Contest, len(experiments))
	err = parallel.Try(len(experiments), func(k int) (err error) {
		contests[k], err = r.contest(experiments[k], lesson.Yours{})
		return err
	})
	if err != nil {
		return lesson.Findings{}, err
	}
	values, err := r.effects()
	if err != nil {
		return lesson.Findings{}, err
	}
	for k, e := range experiments {
		for i, c := range contenders {
			values["explained_"+e.id+c.suffix] = contests[k].Contenders[i].Fit.Explained
		}
	}
	return lesson.Findings{Values: values}, nil
}

// effects measures the neuron in its own units.
func (r rig) effects() (map[string]float64, error) {
	var failures []error
	sweep := func(base grating.Grating, by sweep) swept {
		stimuli, err := r.sweep(base, by)
		failures = append(failures, err)
		return stimuli.to(r.neuron)
	}
	angles := sweep(fullField, byOrientation)
	frequencies := sweep(fullField, byFrequency)
	discs := sweep(fullField, byDiameter)
	around := sweep(r.surround(0), byFrequency)
	if err := cmp.Or(failures...); err != nil {
		return nil, err
	}
	best := func(contrast, _ float64) float64 { return angles.between(0, contrast, 0) }
	pairs := r.withCentre(cross, r.surround(0), r.surround(90))
	parallel := pairs[1].to(r.neuron)
	contrast := gratingContrast.Of(r)
	surround := surroundContrast.Of(r)
	values := map[string]float64{
		"response_max":        best(1, 0),
		"half_saturation":     halfSaturation(best),
		"saturation_ratio":    angles.between(30, 1, 0) / best(1, 0),
		"cross_orientation":   r.kept(pairs[0].to(r.neuron), maskContrast.Of(r)),
		"surround_parallel":   r.kept(parallel, surround),
		"surround_orthogonal": r.kept(pairs[2].to(r.neuron), surround),
		"surround_alone":      parallel(0, surround) / parallel(contrast, 0),
		"surround_trough":     around.x[floats.MinIdx(around.at(contrast, surround))],
		"halfwidth_low":       angles.halfWidth(lowContrast),
		"halfwidth_high":      angles.halfWidth(highContrast),
		"bandwidth_low":       frequencies.octaves(lowContrast),
		"bandwidth_high":      frequencies.octaves(highContrast),
	}
	values["diameter_low"], _ = discs.peak(lowContrast)
	values["diameter_high"], values["diameter_drop"] = discs.peak(highContrast)
	return values, nil
}
