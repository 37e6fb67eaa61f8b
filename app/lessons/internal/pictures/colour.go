package pictures

import (
	"image"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/colour/opponent"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Recolour does to one opponent axis of the photo what was done to its lightness.
// The plane is in the units of opponent.SplitEven, and must not be changed.
type Recolour func(j *lesson.Job, axis int, p plane.Plane) (plane.Plane, error)

// Version is a picture made from the lesson's photo.
type Version[K comparable] struct {
	// Key tells it from the snapshot's other versions, as for lesson.Derived.
	Key K
	// Lightness is in display values.
	Lightness plane.Plane
	// Recolour is nil if it has the photo's own colours.
	Recolour Recolour
}

// Picture shows the version, in colour if the photo is. In a preview it keeps the photo's own colours.
func (v Version[K]) Picture(j *lesson.Job, id, title string) (*figure.Figure, error) {
	type key struct{ version K }
	picture := figure.Picture(id, title, v.Lightness, 0, 1)
	own, err := coloursOf(j)
	if err != nil || own == nil {
		return picture, err
	}
	rgb := &picture.Images[0].Colour
	if v.Recolour == nil || lesson.Hurried(j, key{v.Key}) {
		*rgb = own.on(v.Lightness)
		return picture, nil
	}
	*rgb, err = lesson.Derived(j, key{v.Key}, func(j *lesson.Job) (none [3]plane.Plane, err error) {
		chroma, err := chromaOf(j, own.grey)
		if err != nil {
			return none, err
		}
		err = parallel.Try(len(chroma), func(axis int) (err error) {
			chroma[axis], err = v.Recolour(j, axis, chroma[axis])
			return err
		})
		if err != nil {
			return none, err
		}
		return opponent.JoinEven(v.Lightness, chroma), nil
	})
	return picture, err
}

// Original shows the lesson's photo, in colour if it is.
func Original(j *lesson.Job, photo lesson.Image, id string) (*figure.Figure, error) {
	picture := photo.Picture(id, "Original", photo.Plane)
	own, err := coloursOf(j)
	if own != nil {
		picture.Images[0].Colour = own.rgb
	}
	return picture, err
}

// Still offers a picture for saving, without the marks drawn on it.
func Still(name string, picture *figure.Figure) []lesson.Still {
	img := picture.Images[0]
	return []lesson.Still{{Name: name, Image: func() (figure.Image, error) { return img, nil }}}
}

// Halved returns the means of an axis's 2×2 squares, since colour can lose that much detail unseen.
func Halved(p plane.Plane) plane.Plane {
	if p.W%2 == 1 || p.H%2 == 1 {
		p = p.Pad(0, 0, p.W+p.W%2, p.H+p.H%2)
	}
	return p.AverageBlocks(2, 2)
}

// Doubled returns what was Halved at the size of the whole, by linear interpolation.
func Doubled(half, whole plane.Plane) plane.Plane {
	p := half.Resize(2*half.W, 2*half.H, plane.Tent)
	if p.W == whole.W && p.H == whole.H {
		return p
	}
	return p.Crop(image.Rect(0, 0, whole.W, whole.H))
}

// colours are those of the lesson's photo, in display values.
type colours struct {
	grey lesson.Image
	rgb  [3]plane.Plane
}

// coloursOf returns nil for a grey photo, and for a control.
func coloursOf(j *lesson.Job) (*colours, error) {
	grey, err := j.Photo()
	if err != nil || grey.Input().Control != "" {
		return nil, err
	}
	type key lesson.ImageKey
	return lesson.Cached(j, key(grey.Key), func(j *lesson.Job) (*colours, error) {
		photo, err := j.ColourPhoto()
		if err != nil || photo.Grey {
			return nil, err
		}
		j.Notef("The numbers are those of the lightness.")
		return &colours{grey: grey, rgb: photo.Display()}, nil
	})
}

// chromaOf is a stage of its own, since a preview does without it.
func chromaOf(j *lesson.Job, grey lesson.Image) (opponent.Chroma, error) {
	type key lesson.ImageKey
	return lesson.Cached(j, key(grey.Key), func(j *lesson.Job) (opponent.Chroma, error) {
		photo, err := j.ColourPhoto()
		if err != nil {
			return opponent.Chroma{}, err
		}
		return opponent.SplitEven(photo.Plane, photo.RGB), nil
	})
}

// on gives another lightness the photo's tint, which is quick.
func (c *colours) on(lightness plane.Plane) (rgb [3]plane.Plane) {
	parallel.Each(len(rgb), func(i int) {
		rgb[i] = plane.New(lightness.W, lightness.H)
		vector.Sub(rgb[i].Pix, lightness.Pix, c.grey.Pix)
		vector.Add(rgb[i].Pix, rgb[i].Pix, c.rgb[i].Pix)
	})
	return rgb
}
