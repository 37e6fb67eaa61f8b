package pooling

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

func drawTolerance(j *lesson.Job, s *network) (lesson.Scene, error) {
	shift := fieldShift.Of(j)
	at, corner := float64(shift), s.field.Min
	photo := pictures.Hatched(s.photo.Picture("photo", s.photo.Title(), s.photo.Plane), s.photo.Mask)
	photo.Hint, photo.Pointers = "Click to look elsewhere", centre.Pick(j)
	photo.Series = []figure.Series{figure.Outline(float64(corner.X)+at, float64(corner.Y), field, field)}
	plot := &figure.Figure{
		ID:       "tolerance",
		Title:    "Likeness to the unshifted response",
		Pointers: fieldShift.PickX(),
		X:        figure.Axis{Label: "Shift", Unit: "pixels", Max: reach},
		Y:        figure.Axis{Label: "Correlation, or C2", Min: -0.2, Max: 1.05},
		Spans:    []figure.Span{{Lo: at, Hi: at}},
	}
	shifts := figure.Linspace(0, reach, reach+1)
	plot.Series = []figure.Series{
		{Name: "S1, filtered", X: shifts, Y: s.s1, Mark: figure.Joined},
		{Name: "C1, local max", X: shifts, Y: s.c1, Mark: figure.Joined},
		{Name: "C2, global max", X: shifts, Y: s.c2, Mark: figure.Joined},
	}
	return lesson.Scene{
		Answer: s.answer(fmt.Sprintf("Tolerance: after a %g-pixel shift the filters' responses correlate %.2f "+
			"with what they were, their local maxima *{%.2f}, and the template still matches *{%.2f}.",
			at, s.s1[shift], s.c1[shift], s.c2[shift])),
		Figures: figure.Row(
			figure.Column(photo.Weighted(1.2), s.photo.Picture("field", "Field of view", s.view(shift))),
			plot.Weighted(2.2),
		),
	}, nil
}
