package unmixing

import (
	"fmt"

	"peel/app/lesson"
	"peel/models/bases/mixing"
)

var (
	sourceKinds = [2]lesson.ChoiceParam[mixing.Source]{
		sourceParam("source_1", "Source 1"),
		sourceParam("source_2", "Source 2"),
	}
	columns = [2]lesson.PointParam{
		columnParam(1, 3.3, 0.6),
		columnParam(2, 1.5, 2.7),
	}
	sampleCount = lesson.NewInt(lesson.Param{
		Name:    "samples",
		Label:   "Samples",
		Min:     200,
		Max:     10000,
		Default: 5000,
		Log:     true,
		Help:    "The number of mixed pairs from which the matrix is estimated.",
	})
	angle = lesson.NewNumber(lesson.Param{
		Name:    "angle",
		Label:   "Angle θ",
		Unit:    "degrees",
		Max:     180,
		Default: 90,
		Help:    "The direction onto which the whitened cloud is projected. Drag along the kurtosis curve.",
	})
	otherPhoto = lesson.NewPhoto(lesson.Param{
		Name:  "other",
		Label: "Second photo",
		Help:  "The photo to mix with.",
	}, "builtin:cameraman")
	fromEdges = lesson.NewSwitch(lesson.Param{
		Name:  "edges",
		Label: "Learn from edges",
		Help: "Estimate the matrix from differences of neighbouring pixels, " +
			"which are sparse and nearly independent between photos. Off uses the pixels.",
	}, true)
)

func sourceParam(name, label string) lesson.ChoiceParam[mixing.Source] {
	return lesson.NewChoice(lesson.Param{
		Name:  name,
		Label: label,
		Help:  "The distribution of this synthetic source. Each has variance 1.",
	},
		lesson.Opt[mixing.Source]("laplace", "Laplace (sparse)", mixing.Laplace),
		lesson.Opt[mixing.Source]("uniform", "Uniform", mixing.Uniform),
		lesson.Opt[mixing.Source]("gaussian", "Gaussian", mixing.Gaussian),
	)
}

func columnParam(number int, x, y float64) lesson.PointParam {
	return lesson.NewPoint(lesson.Param{
		Name:  fmt.Sprint("column_", number),
		Label: fmt.Sprint("Mixing column ", number),
		Min:   -reach,
		Max:   reach,
		More:  true,
		Help:  "What three deviations of this source add to the two mixtures. Drag its handle on the mixtures.",
	}, x, y)
}

func bothGaussian(j *lesson.Job) bool {
	return sourceKinds[0].Chosen(j).Name == "gaussian" && sourceKinds[1].Chosen(j).Name == "gaussian"
}
