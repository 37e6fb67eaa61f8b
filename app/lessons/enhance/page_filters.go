package enhance

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/spectra"
	"peel/models/uses/wiener"
)

func drawFilters(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	r, err := s.restore(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	model := r.model
	frequencies := figure.Linspace(0, 0.5, 251)
	transfer := figure.Curve("blur B", frequencies, model.Transfer)
	inverse := figure.Curve("inverse", frequencies, model.Inverse)
	filter := figure.Curve("Wiener", frequencies, model.Gain)
	plot := &figure.Figure{
		ID:    "filters",
		Title: "The blur and two ways to undo it",
		X:     figure.Axis{Label: spectra.FrequencyAxis.Label, Unit: spectra.FrequencyAxis.Unit, Max: 0.5},
		Y:     figure.Axis{Label: "Gain", Log: true, Min: 1e-3, Max: 2 * wiener.InverseLimit},
		Series: []figure.Series{
			transfer.Styled(figure.Line, figure.Blue),
			inverse.Styled(figure.Dashed, figure.Green),
			filter.Styled(figure.Line, figure.Orange),
		},
	}

	most := slices.Max(filter.Y)
	answer := fmt.Sprintf(
		"Here it need not: the blurred signal outweighs the noise up to 0.5 cycle/pixel, "+
			"so the filter follows the inverse, to a gain of *{%.1f}.",
		most,
	)
	// At an SNR of 1, blur and filter together pass half.
	crossing := slices.IndexFunc(frequencies, func(f float64) bool {
		return model.Gain(f)*model.Transfer(f) < 0.5
	})
	if crossing >= 0 {
		cutoff := frequencies[crossing]
		plot.Spans = []figure.Span{{Name: "mostly noise", Lo: cutoff, Hi: 0.5}}
		answer = fmt.Sprintf(
			"It predicts that noise outweighs the blurred signal above *{%.2f cycle/pixel}. "+
				"The filter gives up there, so its gain never exceeds *{%.1f}.",
			cutoff, most,
		)
	}

	picture, err := r.picture(j, "filters-wiener", restored)
	if err != nil {
		return lesson.Scene{}, err
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(pictures.Magnified(j, picture), plot.Weighted(2.2)),
	}, nil
}
