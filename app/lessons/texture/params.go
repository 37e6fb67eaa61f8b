package texture

import (
	"peel/app/lesson"
	"peel/models/uses/texture/joint"
)

// families has the switch of each family of statistics.
var families = [joint.Families]lesson.SwitchParam{
	joint.Marginals: lesson.NewSwitch(lesson.Param{
		Name:  "marginals",
		Label: "Marginals",
		Help:  "Match the pixels' variance, skew, kurtosis and range, and the skew and kurtosis of blurred copies.",
	}, true),
	joint.Correlations: lesson.NewSwitch(lesson.Param{
		Name:  "correlations",
		Label: "Correlations",
		Help:  "Match the correlations of nearby values at each scale. They hold regular spacing.",
	}, true),
	joint.Magnitudes: lesson.NewSwitch(lesson.Param{
		Name:  "magnitudes",
		Label: "Magnitudes",
		Help:  "Match how the bands' magnitudes go together across place, orientation and scale. They hold contours.",
	}, true),
	joint.Phase: lesson.NewSwitch(lesson.Param{
		Name:  "phase",
		Label: "Phase",
		Help:  "Match each band's phase relative to the next scale. It tells edges from lines, and light from shadow.",
	}, true),
	joint.HighPass: lesson.NewSwitch(lesson.Param{
		Name:  "high_pass",
		Label: "Finest detail",
		Help:  "Tie the detail that is finer than any band to the bands. Without it the sample is grainy.",
	}, true),
}

var (
	mix = lesson.NewNumber(lesson.Param{
		Name:  "mix",
		Label: "Mix",
		Min:   0,
		Max:   1,
		Help:  "How far the statistics are moved towards those of the second texture.",
	})

	otherPhoto = lesson.NewPhoto(lesson.Param{
		Name:  "other",
		Label: "Second texture",
		Help:  "The photo to mix with. Its most even part is used.",
	}, "builtin:brick")

	tileSize = lesson.NewInt(lesson.Param{
		Name:    "tile",
		Label:   "Tile size",
		Unit:    "× source",
		Min:     1,
		Max:     3,
		Default: 1,
		Help:    "How many times as wide and as tall as its source the sample is.",
	})

	evaluations = lesson.NewInt(lesson.Param{
		Name:        "evaluations",
		Label:       "Evaluations",
		Min:         10,
		Max:         400,
		Default:     200,
		DefaultFrom: func(r lesson.Reader) float64 { return float64(200 / tileSize.Of(r)) },
		Log:         true,
		More:        true,
		Help:        "How often the sample is measured and corrected. A larger tile starts with fewer.",
	})
)

func modelParams() (params []lesson.Parameter) {
	for _, family := range families {
		params = append(params, family)
	}
	return append(params, mix, otherPhoto, tileSize, evaluations)
}

func chosenFamilies(j *lesson.Job) (chosen joint.Choice) {
	for family, matched := range families {
		chosen[family] = matched.Of(j)
	}
	return chosen
}
