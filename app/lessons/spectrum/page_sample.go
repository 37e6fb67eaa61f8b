package spectrum

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/mask"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

func drawSample(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key struct{ seed uint64 }
	white, err := lesson.Cached(j, key{j.Seed()}, func(j *lesson.Job) (spectrum.Transform, error) {
		const side = 512
		noise := spectrum.WhiteNoise(j.Rand("sample"), side, side)
		return spectrum.Forward(noise), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}

	// The sample has the chosen α, and the photo's mean and contrast.
	alpha := sampleAlpha.Of(j)
	coloured := spectrum.Colour(white, alpha)
	moments := stats.Describe(s.scene.Values())
	coloured.Pix = stats.Standardize(coloured.Pix, moments.Mean, moments.Deviation())
	sample, err := fit(j, "sample", mask.Plane{Plane: coloured})
	if err != nil {
		return lesson.Scene{}, err
	}

	look := "clouds"
	if alpha < 1 {
		look = "snow"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"No: Gaussian noise with *{α = %.2f} looks like %s at best, with no edges or objects. "+
				"This image has α = %.2f.",
			sample.alpha, look, s.law.Alpha,
		),
		Figures: figure.Row(
			s.picture("sample", "Synthetic Gaussian sample", sample.picture),
			ringPlot("sample_rings", s.ringSeries(), sample.rings),
		),
	}, nil
}
