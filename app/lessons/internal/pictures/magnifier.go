package pictures

import (
	"image"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/inspect"
	"peel/models/signal/plane"
)

// The magnifier is one box, shared by several versions of a photo.
var (
	magnifierFocus = lesson.NewPoint(lesson.Param{
		Name:  "focus",
		Label: "Magnify at",
		Min:   0,
		Max:   1,
		More:  true,
		Help: "The middle of the magnified box, in fractions of the photo. Click or drag on any whole picture. " +
			"Until it is moved, the box lies where the photo has the most detail.",
	}, 0.5, 0.35)

	magnifierSide = lesson.NewInt(lesson.Param{
		Name:    "box",
		Label:   "Magnified box",
		Unit:    "pixels",
		Min:     32,
		Max:     160,
		Default: 96,
		Help:    "The side of the magnified box.",
	})
)

// MagnifierParams size and place the box. A page that magnifies lists them among its own.
var MagnifierParams = []lesson.Parameter{magnifierSide, magnifierFocus}

// MagnifierBox returns the box, moved and shrunk to lie inside p.
func MagnifierBox(j *lesson.Job, p plane.Plane) image.Rectangle {
	side := min(magnifierSide.Of(j), p.W, p.H)
	x, y := magnifierMiddle(j)
	return squareAround(x, y, p, side, 0)
}

// magnifierMiddle is where the user put the box, or else the photo's most
// detailed place. That is found on the photo itself, so all its versions agree.
func magnifierMiddle(j *lesson.Job) (x, y float64) {
	x, y = magnifierFocus.Of(j)
	startX, startY := magnifierFocus.Of(lesson.Settings{})
	if x != startX || y != startY {
		return x, y
	}
	photo, err := j.Aside().Photo()
	if err != nil {
		return x, y // The lesson has already failed on it.
	}
	type key lesson.ImageKey
	middle, _ := lesson.Cached(j, key(photo.Key), func(*lesson.Job) (image.Point, error) {
		return inspect.MostDetailed(photo.Plane, photo.Mask, int(magnifierSide.Default)), nil
	})
	return float64(middle.X) / float64(photo.W), float64(middle.Y) / float64(photo.H)
}

// Magnify draws the box on a picture, lets the pointer move it, and returns the
// box's contents as another picture, whose ID ends in "_detail".
func Magnify(j *lesson.Job, picture *figure.Figure) *figure.Figure {
	img := picture.Images[0]
	box := MagnifierBox(j, img.Plane)
	outline := figure.Outline(float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy()))
	edge := outline // Orange alone is lost on a flower or a sunset.
	edge.Ink = figure.Plain
	edge.Size = 1.6
	outline.Size = 0.8
	picture.Series = append(picture.Series, edge, outline)
	picture.Pointers = magnifierFocus.Pick(j)
	detail := figure.Picture(picture.ID+"_detail", "", img.Plane.Crop(box), img.Lo, img.Hi)
	detail.TitleAlone = picture.Title
	if img.IsColour() {
		for i, channel := range img.Colour {
			detail.Images[0].Colour[i] = channel.Crop(box)
		}
	}
	return detail
}

// Magnified puts one picture above its magnified box.
func Magnified(j *lesson.Job, picture *figure.Figure) figure.Group {
	detail := Magnify(j, picture)
	return figure.Column(picture.Weighted(1.1), detail)
}

// MagnifyAll puts pictures in a row, each above its magnified box.
func MagnifyAll(j *lesson.Job, pictures ...*figure.Figure) figure.Group {
	var wholes, details figure.Group
	for _, picture := range pictures {
		wholes.Items = append(wholes.Items, picture)
		details.Items = append(details.Items, Magnify(j, picture))
	}
	return figure.Column(wholes.Weighted(1.1), details)
}

// MagnifierInset returns whole with a part replaced, for previews that process only that part.
func MagnifierInset(whole, part plane.Plane, at image.Point) plane.Plane {
	if len(part.Pix) == len(whole.Pix) {
		return part
	}
	return whole.Clone().Paste(part, at)
}
