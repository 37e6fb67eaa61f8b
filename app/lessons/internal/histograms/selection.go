package histograms

import (
	"fmt"
	"image"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/plane"
)

var LitResponses = lesson.NewRange(lesson.Param{
	Name:  "range",
	Label: "Lit range",
	Unit:  "deviations",
	Min:   -TailsReach,
	Max:   TailsReach,
	More:  true,
	Help:  "The responses whose pixels are lit. Drag across the histogram; click it to clear.",
})

// SelectRange lets a drag across a plot set a range, and shades it.
func SelectRange(j *lesson.Job, plot *figure.Figure, p lesson.RangeParam) *figure.Figure {
	plot.Pointers, plot.Hint = p.SelectX(), "Drag across a range to light up its pixels"
	if lo, hi, selected := p.Of(j); selected {
		plot.Spans, plot.Hint = append(
			plot.Spans, figure.Span{Lo: lo, Hi: hi, Ink: figure.Orange},
		), "Click to clear the range"
	}
	return plot
}

// LightRange lights the pixels of a picture whose values, counted in units,
// are in the selected range. The values start at a corner of the picture.
func LightRange(
	j *lesson.Job, picture *figure.Figure, p lesson.RangeParam, values plane.Plane, unit float64, corner image.Point,
) *figure.Figure {
	from, to, selected := p.Of(j)
	if !selected {
		return picture
	}
	shown := &picture.Images[0]
	shown.Lit = plane.New(shown.Plane.W, shown.Plane.H)
	lo, hi, count := float32(from*unit), float32(to*unit), 0
	for y := range values.H {
		lit := shown.Lit.Row(corner.Y + y)[corner.X:]
		for x, v := range values.Row(y) {
			if v >= lo && v <= hi {
				lit[x] = 1
				count++
			}
		}
	}
	picture.Hint, picture.Caption = "", fmt.Sprintf(
		"%.1f%% of the pixels are lit", 100*float64(count)/float64(len(values.Pix)),
	)
	return picture
}

// LitPhoto shows the photo, lit by values that start a border inside the analysed region.
func LitPhoto(
	j *lesson.Job, img lesson.Image, p lesson.RangeParam, values plane.Plane, unit float64, border int,
) (*figure.Figure, error) {
	picture, err := j.RegionPicture("photo", img)
	if err != nil {
		return nil, err
	}
	whole := picture.Images[0].Plane
	return LightRange(
		j, picture, p, values, unit, lesson.Region.Of(j).Pixels(whole.W, whole.H).Min.Add(image.Pt(border, border)),
	), nil
}
