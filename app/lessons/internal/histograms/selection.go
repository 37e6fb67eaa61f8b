package histograms

import (
	"fmt"
	"image"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/mask"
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

// LightRange lights the kept pixels of a picture whose values, counted in units,
// are in the selected range. The values start at a corner of the picture.
func LightRange(
	j *lesson.Job, picture *figure.Figure, p lesson.RangeParam, values mask.Plane, unit float64, corner image.Point,
) *figure.Figure {
	covered := image.Rect(0, 0, values.W, values.H).Add(corner)
	return light(j, picture, p, values, unit, covered)
}

// light is LightRange for values that are stretched over a part of the picture.
func light(
	j *lesson.Job, picture *figure.Figure, p lesson.RangeParam, values mask.Plane, unit float64, over image.Rectangle,
) *figure.Figure {
	from, to, selected := p.Of(j)
	if !selected {
		return picture
	}
	lo := float32(from * unit)
	hi := float32(to * unit)

	columns := make([]int, over.Dx())
	for x := range columns {
		columns[x] = x * values.W / over.Dx()
	}
	shown := &picture.Images[0]
	shown.Lit = plane.New(shown.Plane.W, shown.Plane.H)
	count := 0
	for y := range over.Dy() {
		lit := shown.Lit.Row(over.Min.Y + y)[over.Min.X:]
		row := y * values.H / over.Dy()
		source := values.Row(row)
		for x, column := range columns {
			if source[column] >= lo && source[column] <= hi && values.Kept.Keeps(column, row) {
				lit[x] = 1
				count++
			}
		}
	}

	measured := values.Kept.Share() * float64(over.Dx()*over.Dy())
	picture.Caption = fmt.Sprintf("%.1f%% of the pixels are lit", min(100*float64(count)/measured, 100))
	picture.Hint = ""
	return picture
}

// LitPhoto shows the photo, lit by values that start a border inside the analysed region.
// The figure's ID is "photo".
func LitPhoto(
	j *lesson.Job, img lesson.Image, p lesson.RangeParam, values mask.Plane, unit float64, border int,
) (*figure.Figure, error) {
	picture, err := j.RegionPicture("photo", img)
	if err != nil {
		return nil, err
	}
	// The image may have been reduced since it was cut from the photo.
	inImage := image.Rect(border, border, border+values.W, border+values.H)
	over := image.Rectangle{
		Min: inImage.Min.Mul(img.Bounds.Dx()).Div(img.W),
		Max: inImage.Max.Mul(img.Bounds.Dx()).Div(img.W),
	}
	over = over.Add(img.Bounds.Min).Intersect(img.Bounds)
	return light(j, picture, p, values, unit, over), nil
}
