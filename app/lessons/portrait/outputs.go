package portrait

import (
	"peel/app/lesson"
	"peel/models/numeric/matrix"
)

// outputs are in the order of the traits.
var outputs = []lesson.Output{
	slope: {
		Name:  "alpha",
		Label: "Exponent α of the power spectrum",
		Only:  "if the photo has contrast at middle frequencies",
	},
	kurtosis: {
		Name:  "kurtosis",
		Label: "Kurtosis of a subband",
		Scale: lesson.Log,
		Only:  "if the photo has contrast in that subband",
	},
	bits: {
		Name:  "bits",
		Label: "Cost of a pixel's lightness",
		Unit:  "bits",
	},
	orientation: {
		Name:  "orientation_power",
		Label: "Power of the strongest orientation",
		Unit:  "× average",
		Scale: lesson.Log,
		Only:  "with alpha",
	},
	colour: {
		Name:  "share_colour",
		Label: "Variance off the light–dark axis",
		Scale: lesson.Fraction,
		Only:  "if the photo's scene varies",
	},
}

func measure(_ *lesson.Job, s *snapshot) (lesson.Findings, error) {
	findings := lesson.Findings{Values: map[string]float64{}}
	for t := range traitCount {
		if s.own != nil && s.own.has(t) {
			findings.Values[outputs[t].Name] = s.own.values[t]
		}
	}
	if s.basis != nil {
		findings.Arrays = map[string]matrix.Matrix{"basis": s.basis.Tiles}
	}
	return findings, nil
}
