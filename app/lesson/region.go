package lesson

import (
	"image"
	"math"

	"peel/app/figure"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// RegionPicture shows the whole photo with the analysed region outlined and
// what was left out hatched, and lets the user drag a new one.
func (j *Job) RegionPicture(id string, img Image) (*figure.Figure, error) {
	whole, err := j.wholeOf(img)
	if err != nil {
		return nil, err
	}
	f := whole.Picture(id, whole.Title(), whole.Plane)
	type leftOutKey ImageKey
	f.Images[0].LeftOut, err = Cached(j, leftOutKey(img.Key), func(*Job) (plane.Plane, error) {
		return img.leftOut(whole), nil
	})
	if err != nil {
		return nil, err
	}
	f.Pointers = Region.SelectBox()
	f.Hint = "Drag a box to analyse a part"
	if img.Key.region != wholePhoto {
		r := img.Key.region.Pixels(whole.W, whole.H)
		outline := figure.Outline(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
		f.Series = append(f.Series, outline)
		f.Hint = "Click to analyse all of it"
	}
	return f, nil
}

// leftOut is 1 where the region holds a frame or a blank area, and empty if it holds neither.
func (img Image) leftOut(whole Image) plane.Plane {
	region := img.Key.region.Pixels(whole.W, whole.H)
	if img.Bounds == region && img.Mask.Whole() {
		return plane.Plane{}
	}
	out := plane.New(whole.W, whole.H)
	for y := region.Min.Y; y < region.Max.Y; y++ {
		row := out.Row(y)[region.Min.X:region.Max.X]
		vector.Affine(row, row, 0, 1)
	}
	blank := img.Mask.Resize(img.Bounds.Dx(), img.Bounds.Dy()).LeftOut()
	if blank.Pix == nil {
		blank = plane.New(img.Bounds.Dx(), img.Bounds.Dy())
	}
	return out.Paste(blank, img.Bounds.Min)
}

// wholeOf returns the photo that img was cut from, with nothing trimmed or reduced.
func (j *Job) wholeOf(img Image) (Image, error) {
	if img.uncut {
		return img, nil
	}
	key := img.Key
	key.region = wholePhoto
	key.treatment = untreated
	return j.image(key)
}

// Pixels returns the rectangle in a w×h picture. It holds at least one pixel.
func (r Rect) Pixels(w, h int) image.Rectangle {
	span := func(start, length float64, n int) (lo, hi int) {
		lo = min(int(math.Round(start*float64(n))), n-1)
		return lo, min(max(int(math.Round((start+length)*float64(n))), lo+1), n)
	}
	left, right := span(r.X, r.W, w)
	top, bottom := span(r.Y, r.H, h)
	return image.Rect(left, top, right, bottom)
}
