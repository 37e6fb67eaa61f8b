package lesson

import (
	"context"

	"peel/app/input/photo"
	"peel/models/signal/plane"
)

// Sketch returns an input's display values in colour, at least as large as a thumbnail. A control's
// are grey. It leaves the luminance in the cache for lessons, and no colours.
func Sketch(ctx context.Context, cache *Cache, in Input) (rgb [3]plane.Plane, err error) {
	defer recoverAs(&err)
	if in.Control != "" {
		img, err := Open(ctx, cache, in)
		return [3]plane.Plane{img.Plane, img.Plane, img.Plane}, err
	}
	j := Request{Seed: DefaultSeed}.job(ctx, cache)
	s := j.imageKey(in, plane.Display, wholePhoto).source()
	var decoded *photo.Photo
	load := func(j *Job) (_ *photo.Photo, err error) {
		decoded, err = s.load(j, photo.SketchColour)
		if err != nil {
			return nil, err
		}
		return decoded.WithoutColour(), nil
	}
	_, err = Cached(j, s, load)
	if err == nil && decoded == nil { // A lesson was first, and read no colours.
		_, err = load(j)
	}
	if err != nil {
		return rgb, err
	}
	return displayed(decoded), nil
}

// Glimpse is Sketch from the thumbnail in a file that is slow to decode. It says nothing of the photo's health.
func Glimpse(ctx context.Context, in Input) (rgb [3]plane.Plane, ok bool) {
	options := photo.Options{LongSide: DefaultSize, Colour: photo.SketchColour, Thumbnail: true}
	decoded, err := photo.LoadWith(ctx, in.Ref, options)
	if err != nil {
		return rgb, false
	}
	return displayed(decoded), true
}

func displayed(decoded *photo.Photo) (rgb [3]plane.Plane) {
	for i, channel := range decoded.RGB {
		rgb[i] = brightened(channel, decoded.Gain)
		if !decoded.Signed {
			rgb[i] = plane.Display.Encode(rgb[i])
		}
	}
	return rgb
}
