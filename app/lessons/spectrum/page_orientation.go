package spectrum

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
)

func drawOrientation(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	const bins = 24
	type key struct{}
	power, err := lesson.Derived(j, key{}, func(*lesson.Job) ([]float64, error) {
		return s.power.ByOrientation(s.law.Alpha, bins), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	photo, err := s.photoAndSpectrum(j, "orientation-photo", "orientation-spectrum")
	if err != nil {
		return lesson.Scene{}, err
	}

	// The curve ends as it began, since 180° is 0°.
	curve := figure.Series{
		X:    figure.Linspace(0, 180, bins+1),
		Y:    slices.Concat(power, power[:1]),
		Mark: figure.Area,
	}
	most := slices.Max(power)
	plot := &figure.Figure{
		ID:      "orientation",
		Title:   "Power by orientation",
		Caption: "0° is vertical stripes and 90° horizontal",
		X:       figure.Axis{Label: "Orientation", Unit: "degrees", Ticks: figure.TicksAt("%g", 0, 45, 90, 135, 180)},
		Y:       figure.Axis{Label: "Power", Unit: "× average", Max: max(1.1*most, 2)},
		Series:  []figure.Series{curve},
		Spans:   []figure.Span{{Name: "no preference", Lo: 1, Hi: 1, Horizontal: true}},
	}

	degrees := curve.X[slices.Index(power, most)]
	answer := fmt.Sprintf("No: stripes at *{%.0f°} from vertical have *{%.1f times} the average power.", degrees, most)
	if most < 1.25 {
		answer = fmt.Sprintf("Nearly: the strongest orientation has only *{%.2f times} the average power.", most)
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(photo, plot.Weighted(1.7)),
	}, nil
}
