package texture

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/recorded"
	"peel/app/lessons/internal/wording"
)

func drawV2(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	compared, err := s.compareSample(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	const apart = 0.18
	macaque := recorded.Modulation.Numbers("modulation")
	plot := &figure.Figure{
		ID:      "modulation",
		Caption: "The model's V2 unit is a simplification",
		X:       figure.Categories("Area", recorded.Modulation.Texts("area")...),
		Y: figure.Axis{
			Label: "Modulation",
			Min:   min(-0.05, 1.2*compared.V2),
			Max:   max(0.2, 1.2*compared.V2),
		},
		Series: []figure.Series{
			{
				Name: "Model, this sample",
				X:    []float64{-apart, 1 - apart},
				Y:    []float64{compared.V1, compared.V2},
				Mark: figure.Dots,
				Size: 2,
			},
			figure.Recording("15 textures", recorded.Modulation.Source, []float64{apart, 1 + apart}, macaque),
		},
		Spans: []figure.Span{{Horizontal: true, Ink: figure.Muted}},
	}
	verdict := "V2 units, which multiply two bands' energies, prefer the sample"
	chance := s.source.chance()
	switch {
	case compared.V2 < -chance:
		verdict = "V2 units here prefer the noise, in which bands are strong together more often"
	case compared.V2 < chance:
		verdict = "V2 units find no more in this sample than chance would give"
	}
	pictures := figure.Row(
		figure.Picture("v2-sample", "Sample's lightness", s.Sample, 0, 1),
		figure.Picture("noise", "Noise, same spectrum", compared.noise, 0, 1),
	)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"Model V1 units see only the spectrum, so their modulation is *{%s}. %s: *{%s}.",
			wording.TwoDecimals(compared.V1), verdict, wording.TwoDecimals(compared.V2),
		),
		Figures: figure.Row(pictures.Weighted(1.7), plot),
	}, nil
}
