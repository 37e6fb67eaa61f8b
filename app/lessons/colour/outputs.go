package colour

import (
	"peel/app/lesson"
	"peel/models/colour/opponent"
	"peel/models/numeric/matrix"
)

var outputs = []lesson.Output{
	{
		Name:  "r_lm",
		Label: "Correlation of the L and M cones",
	},
	{
		Name:  "r_ls",
		Label: "Correlation of the L and S cones",
	},
	{
		Name:  "share_luminance",
		Label: "Variance on the light–dark principal axis",
		Scale: lesson.Fraction,
	},
	{
		Name:  "share_blue_yellow",
		Label: "Variance on the blue–yellow principal axis",
		Scale: lesson.Fraction,
	},
	{
		Name:  "share_red_green",
		Label: "Variance on the red–green principal axis",
		Scale: lesson.Fraction,
	},
	{
		Name:  "angle",
		Label: "Largest angle between a principal axis and its opponent axis",
		Unit:  "degrees",
	},
	{
		Name:  "r_lm_control",
		Label: "Correlation of L and M, with unrelated channels",
	},
	{
		Name:  "r_ls_control",
		Label: "Correlation of L and S, with unrelated channels",
	},
}

func measure(_ *lesson.Job, s *snapshot) (lesson.Findings, error) {
	return lesson.Findings{
		Values: map[string]float64{
			"r_lm":              s.cones.withLong[medium],
			"r_ls":              s.cones.withLong[short],
			"share_luminance":   s.principal.Share(opponent.LightDark),
			"share_blue_yellow": s.principal.Share(opponent.BlueYellow),
			"share_red_green":   s.principal.Share(opponent.RedGreen),
			"angle":             s.largestAngle(),
			"r_lm_control":      s.control.withLong[medium],
			"r_ls_control":      s.control.withLong[short],
		},
		Arrays: map[string]matrix.Matrix{"axes": s.axes()},
	}, nil
}

func (s *snapshot) largestAngle() (degrees float64) {
	for channel := range s.principal.Axes {
		degrees = max(degrees, s.principal.Degrees(opponent.Channel(channel)))
	}
	return degrees
}

// axes has the weights of L, M and S in each principal axis, one to a row.
func (s *snapshot) axes() matrix.Matrix {
	axes := matrix.New(3, 3)
	for channel, axis := range s.principal.Axes {
		for cone, weight := range axis {
			axes.Set(channel, cone, float32(weight))
		}
	}
	return axes
}
