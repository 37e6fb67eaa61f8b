package histograms

import (
	"fmt"
	"image"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/plane"
)

// LitResponses is the range of a TailsPlot whose pixels are lit.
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
	plot.Pointers = p.SelectX()
	plot.Hint = "Drag across a range to light up its pixels"
	lo, hi, selected := p.Of(j)
	if selected {
		plot.Spans = append(plot.Spans, figure.Span{Lo: lo, Hi: hi, Ink: figure.Orange})
		plot.Hint = "Click to clear the range"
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
	lo := float32(from * unit)
	hi := float32(to * unit)

	shown := &picture.Images[0]
	shown.Lit = plane.New(shown.Plane.W, shown.Plane.H)
	count := 0
	for y := range values.H {
		lit := shown.Lit.Row(corner.Y + y)[corner.X:]
		for x, v := range values.Row(y) {
			if v >= lo && v <= hi {
				lit[x] = 1
				count++
			}
		}
	}

	percent := 100 * float64(count) / float64(len(values.Pix))
	picture.Caption = fmt.Sprintf("%.1f%% of the pixels are lit", percent)
	picture.Hint = ""
	return picture
}

// LitPhoto shows the photo, lit by values that start a border inside the analysed region.
// The figure's ID is "photo".
func LitPhoto(
	j *lesson.Job, img lesson.Image, p lesson.RangeParam, values plane.Plane, unit float64, border int,
) (*figure.Figure, error) {
	picture, err := j.RegionPicture("photo", img)
	if err != nil {
		return nil, err
	}
	corner := img.Bounds.Min.Add(image.Pt(border, border))
	return LightRange(j, picture, p, values, unit, corner), nil
}
