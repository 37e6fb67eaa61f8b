package tuning

import (
	"cmp"

	"gonum.org/v1/gonum/floats"

	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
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

func measure(j *lesson.Job, fit *variance.Fit) (lesson.Findings, error) {
	r, err := newRig(j, fit)
	if err != nil {
		return lesson.Findings{}, err
	}
	orientation, orientationErr := r.sweep(fullField, byOrientation)
	frequency, frequencyErr := r.sweep(fullField, byFrequency)
	diameter, diameterErr := r.sweep(fullField, byDiameter)
	around, aroundErr := r.sweep(r.surround(0), byFrequency)
	if err := cmp.Or(orientationErr, frequencyErr, diameterErr, aroundErr); err != nil {
		return lesson.Findings{}, err
	}
	full := r.alone(fullField, byOrientation.set(fullField, 30))
	pairs := r.with(centre, cross, r.surround(0), r.surround(90))
	contrast, surround := gratingContrast.Of(j), surroundContrast.Of(j)
	values := map[string]float64{
		"response_max":        full[0](1, 0),
		"half_saturation":     halfSaturation(full[0]),
		"saturation_ratio":    full[1](1, 0) / full[0](1, 0),
		"cross_orientation":   r.kept(pairs[0], maskContrast.Of(j)),
		"surround_parallel":   r.kept(pairs[1], surround),
		"surround_orthogonal": r.kept(pairs[2], surround),
		"surround_alone":      pairs[1](0, surround) / pairs[1](contrast, 0),
		"surround_trough":     around.x[floats.MinIdx(around.at(contrast, surround))],
		"halfwidth_low":       orientation.halfWidth(lowContrast),
		"halfwidth_high":      orientation.halfWidth(highContrast),
		"bandwidth_low":       frequency.octaves(lowContrast),
		"bandwidth_high":      frequency.octaves(highContrast),
	}
	values["diameter_low"], _ = diameter.peak(lowContrast)
	values["diameter_high"], values["diameter_drop"] = diameter.peak(highContrast)
	return lesson.Findings{Values: values}, nil
}
