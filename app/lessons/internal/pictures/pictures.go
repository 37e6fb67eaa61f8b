// Package pictures makes the pictures that several lessons show: grey levels,
// heat maps, drifting gratings, results in colour, and a magnifier that the pointer moves.
package pictures

import (
	"fmt"
	"image"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// Heat shows magnitudes from 0 to top, from black to yellow.
func Heat(id, title string, p plane.Plane, top float64) *figure.Figure {
	f := figure.Picture(id, title, p, 0, top)
	f.Images[0].Palette = figure.Heat
	return f
}

// Grey shows a plane of grey levels.
func Grey(id, title string, grey plane.Plane) *figure.Figure {
	return figure.Picture(id, title, grey, 0, GreyLevels)
}

// Hatched marks what a mask leaves out on a picture of the mask's size.
func Hatched(picture *figure.Figure, kept mask.Mask) *figure.Figure {
	picture.Images[0].LeftOut = kept.LeftOut()
	return picture
}

// SquareAt returns the square of p around a point given in fractions, moved to
// lie inside p with some pixels to spare on its right.
func SquareAt(j *lesson.Job, middle lesson.PointParam, p plane.Plane, side, spare int) image.Rectangle {
	x, y := middle.Of(j)
	return squareAround(x, y, p, side, spare)
}

func squareAround(x, y float64, p plane.Plane, side, spare int) image.Rectangle {
	middle := image.Pt(int(math.Round(x*float64(p.W))), int(math.Round(y*float64(p.H))))
	return BoxAround(middle, image.Pt(side, side), image.Rect(0, 0, p.W-spare, p.H))
}

// BoxAround returns the box of a size that is nearest to a middle, and lies within bounds.
func BoxAround(middle, size image.Point, bounds image.Rectangle) image.Rectangle {
	corner := middle.Sub(size.Div(2))
	corner.X = min(max(corner.X, bounds.Min.X), bounds.Max.X-size.X)
	corner.Y = min(max(corner.Y, bounds.Min.Y), bounds.Max.Y-size.Y)
	return image.Rectangle{corner, corner.Add(size)}
}

// Scored is the title of a picture that has a PSNR.
func Scored(name string, psnr float64) string { return fmt.Sprintf("%s, %.1f dB", name, psnr) }

// PSNR compares an estimate with the truth, in display values.
func PSNR(estimate, truth plane.Plane) float64 {
	return stats.PSNR(stats.MeanSquaredError(estimate.Pix, truth.Pix))
}
