package retinafilter

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/recorded"
	"peel/models/retina/ganglion"
)

func drawHuman(j *lesson.Job, s *design) (lesson.Scene, error) {
	tested, err := sweepOf(j, testedLuminances)
	if err != nil {
		return lesson.Scene{}, err
	}
	smooth, err := sweepOf(j, sweptLuminances)
	if err != nil {
		return lesson.Scene{}, err
	}
	measured := figure.Row(smooth.plot(s, peakFrequency), smooth.plot(s, peakSensitivity), smooth.plot(s, lowShare))
	return lesson.Scene{
		Answer:  humanAnswer(tested),
		Figures: figure.Column(measured.Weighted(1.15), bartenPlots(j, s)),
	}, nil
}

func humanAnswer(tested sweep) string {
	model := tested.values(peakFrequency)
	human := recorded.Sensitivity.Numbers(peakFrequency.column)
	brightest := len(model) - 1
	verdict := "In trend, but not in number"
	switch {
	case model[0] >= model[brightest]:
		verdict = "Not with these settings"
	case max(tested.miss(peakFrequency), tested.miss(peakSensitivity), tested.miss(lowShare)) < 1.5:
		verdict = "Roughly"
	}
	return fmt.Sprintf(
		"%s: in bright light it peaks at *{%.2g cycles/degree}, and people at %.2g. "+
			"It typically misses their best frequency *{%.1f-fold}, and their peak sensitivity *{%.1f-fold}.",
		verdict, model[brightest], human[brightest], tested.miss(peakFrequency), tested.miss(peakSensitivity),
	)
}

// plot shows one trait against the light level, in theory and in people.
func (s sweep) plot(now *design, t trait) *figure.Figure {
	curve := figure.Series{Name: "optimal filter", X: sweptLuminances, Y: s.values(t), Ink: figure.Red}
	people := recorded.Sensitivity.Series("people", luminanceColumn, t.column)
	return &figure.Figure{
		ID:       t.id,
		Title:    t.title,
		X:        figure.Axis{Label: "Light level", Unit: "cd/m²", Log: true, Min: lightLevel.Min, Max: lightLevel.Max},
		Y:        t.axis.Holding(curve.Y),
		Series:   []figure.Series{curve, people},
		Spans:    []figure.Span{{Lo: now.Luminance, Hi: now.Luminance}},
		Pointers: lightLevel.PickX(),
	}
}

// bartenPlots lays whole curves beside Barten's formula.
func bartenPlots(j *lesson.Job, s *design) figure.Group {
	plot := func(id, title string) *figure.Figure {
		f := &figure.Figure{
			ID:    id,
			Title: title,
			X:     frequencyAxis,
			Y:     figure.Axis{Label: "Sensitivity", Log: true, Min: 2, Max: 3000},
		}
		f.X.Min = 0.3
		return f
	}
	pair := func(r ganglion.Filter, model, human string, modelInk, humanInk figure.Ink) []figure.Series {
		return []figure.Series{
			figure.Curve(model, frequencies, r.Sensitivity).Styled(figure.Line, modelInk),
			figure.Curve(human, frequencies, ganglion.Barten(r.Luminance)).Styled(figure.Dashed, humanInk),
		}
	}
	now := plot("sensitivity", "At "+light(s.Luminance))
	all := plot("light_levels", "Model (solid) and formula (dashed), by cd/m²")
	now.Series = pair(s.Filter, "optimal filter", "Barten's formula", figure.Red, figure.Plain)
	family := familyOf(j)
	for i, r := range family {
		ink := figure.Ramp(i, len(family))
		all.Series = append(all.Series, pair(r, fmt.Sprint(r.Luminance), "", ink, ink)...)
	}
	return figure.Row(now, all)
}
