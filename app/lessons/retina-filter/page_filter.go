package retinafilter

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/retina/ganglion"
	"peel/models/signal/plane"
)

func drawFilter(j *lesson.Job, s *design) (lesson.Scene, error) {
	relative := func(r ganglion.Filter) figure.Series {
		curve := figure.Curve("", frequencies, r.Sensitivity)
		floats.Scale(1/slices.Max(curve.Y), curve.Y)
		return curve
	}
	plot := &figure.Figure{
		ID:    "filter",
		Title: "The optimal filter",
		X:     frequencyAxis,
		Y: figure.Axis{
			Label: "Sensitivity",
			Unit:  "of its peak",
			Log:   true,
			Min:   0.02,
			Max:   1.3,
			Ticks: figure.TicksAt("%g", 0.03, 0.1, 0.3, 1),
		},
	}
	for i, luminance := range []float64{0.01, 1, 100} {
		reference := relative(filterAt(j, luminance)).Styled(figure.Dashed, figure.Ramp(i, 3))
		reference.Name, reference.Size = light(luminance), 0.7
		plot.Series = append(plot.Series, reference)
	}
	current := relative(s.Filter).Styled(figure.Line, figure.Red)
	current.Name, current.Size = "now", 1.6
	plot.Series = append(plot.Series, current, figure.Marker(s.shape.PeakFrequency, 1))

	picture, profile := fieldFigures(s.field)
	return lesson.Scene{
		Answer:  filterAnswer(s),
		Figures: figure.Row(plot.Weighted(1.35), figure.Column(picture, profile.Weighted(1.25))),
	}, nil
}

func filterAnswer(s *design) string {
	switch {
	case !s.shape.BandPass():
		return fmt.Sprintf(
			"At %s, a low-pass filter: the coarsest detail keeps *{%.0f%%} of the peak gain, "+
				"and a wide centre averages the noise away.",
			light(s.Luminance), 100*s.shape.LowShare,
		)
	case s.shape.LowShare > 0.7:
		return fmt.Sprintf(
			"At %s, a filter that is barely band-pass, with its peak at *{%.2g cycles/degree}: "+
				"the centre is wide, and the surround has almost gone.",
			light(s.Luminance), s.shape.PeakFrequency,
		)
	}
	return fmt.Sprintf(
		"At %s, a band-pass filter that peaks at *{%.2g cycles/degree}: "+
			"a centre with an opposing surround, which removes what neighbours share.",
		light(s.Luminance), s.shape.PeakFrequency,
	)
}

// fieldFigures clip the centre, because the surround is some fifty times weaker.
func fieldFigures(field ganglion.Field) (picture, profile *figure.Figure) {
	const reach, perMinute, clip = 25, 6, 0.03
	w, h := 2*reach*perMinute+1, reach*perMinute+1
	weights := plane.FromFunc(w, h, func(x, y int) float64 {
		return field.At(math.Sqrt(float64((x-w/2)*(x-w/2)+(y-h/2)*(y-h/2))) / perMinute)
	})
	picture = figure.Picture("field", "Its receptive field", weights, -clip, clip)
	picture.Images[0].Palette = figure.Diverging
	return picture, &figure.Figure{
		ID:    "profile",
		Title: "A slice, with the centre cut off",
		X:     figure.Axis{Label: "Position", Unit: "minutes of arc", Min: -reach, Max: reach},
		Y:     figure.Axis{Label: "Weight", Unit: "of peak", Min: -0.05, Max: 0.1},
		Series: []figure.Series{
			figure.Curve(
				"", figure.Linspace(-reach, reach, 2*reach/ganglion.FieldStep+1), field.At,
			).Styled(figure.Area, figure.Red),
		},
	}
}
