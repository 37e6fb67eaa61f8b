package colourbases

import (
	"peel/app/lesson"
	"peel/models/colour/opponent"
	"peel/models/numeric/matrix"
)

var outputs = []lesson.Output{
	{
		Name:  "achromatic",
		Label: "Light–dark basis functions",
		Scale: lesson.Whole,
	},
	{
		Name:  "blue_yellow",
		Label: "Blue–yellow basis functions",
		Scale: lesson.Whole,
	},
	{
		Name:  "red_green",
		Label: "Red–green basis functions",
		Scale: lesson.Whole,
	},
	{
		Name:  "mixed",
		Label: "Those among them that mix lightness with colour",
		Scale: lesson.Whole,
	},
}

func measure(_ *lesson.Job, s *snapshot) (lesson.Findings, error) {
	return lesson.Findings{
		Values: map[string]float64{
			"achromatic":  float64(s.Counts[opponent.LightDark]),
			"blue_yellow": float64(s.Counts[opponent.BlueYellow]),
			"red_green":   float64(s.Counts[opponent.RedGreen]),
			"mixed":       float64(s.Mixed),
		},
		Arrays: map[string]matrix.Matrix{"basis": s.Tiles},
	}, nil
}
