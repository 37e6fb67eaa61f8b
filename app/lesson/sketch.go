package lesson

import (
	"context"

	"peel/app/input/photo"
	"peel/models/signal/plane"
)

// Sketch returns an input's display values in colour, at least as large as a thumbnail. A control's
// are grey. If it has to decode the photo, it leaves the luminance in the cache for lessons, and no colours.
func Sketch(ctx context.Context, cache *Cache, in Input) (rgb [3]plane.Plane, err error) {
	defer recoverAs(&err)
	if in.Control != "" {
		img, err := Open(ctx, cache, in)
		return [3]plane.Plane{img.Plane, img.Plane, img.Plane}, err
	}
	if small, ok := Glimpse(ctx, in); ok {
		return small, nil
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

// SketchForShow is Sketch for the photo that is about to be shown. It always decodes it, and leaves
// its colours in the cache too.
func SketchForShow(ctx context.Context, cache *Cache, in Input) (rgb [3]plane.Plane, err error) {
	defer recoverAs(&err)
	if in.Control != "" {
		return Sketch(ctx, cache, in)
	}
	j := Request{Seed: DefaultSeed}.job(ctx, cache)
	decoded, err := j.decodedInColour(j.imageKey(in, plane.Display, wholePhoto).source())
	if err != nil {
		return rgb, err
	}
	return displayed(decoded), nil
}

// Glimpse is Sketch from the thumbnail in a file that is slow to decode. The file is whole, but may yet prove damaged.
func Glimpse(ctx context.Context, in Input) (rgb [3]plane.Plane, ok bool) {
	options := photo.Options{LongSide: DefaultSize, Colour: photo.SketchColour, Thumbnail: true}
	decoded, err := photo.Load(ctx, in.Ref, options)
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
