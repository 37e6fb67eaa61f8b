package format

import (
	"context"
	"fmt"
	"image"
	"io"
	"slices"

	"peel/app/input/array"
	"peel/app/input/photo/luma"
)

// ErrNoImage is the cause when a file of arrays is intact, but holds no image.
const ErrNoImage refusal = "it holds no image"

// arrayOpener reads a container of arrays. MATLAB's convention is to number the images last.
func arrayOpener(name string, open func(*io.SectionReader) ([]array.Array, error), numberLast bool) opener {
	return func(f *File, r *io.SectionReader) error {
		f.Format = name
		images, err := recent.get(f.ref, func() ([]arrayImage, error) {
			arrays, err := open(r)
			if err != nil {
				return nil, err
			}
			return imagesIn(arrays, numberLast)
		})
		if err != nil {
			return err
		}
		f.Count = len(images)
		if f.number > f.Count {
			return nil
		}
		chosen := images[max(f.number-1, 0)]
		f.Size = chosen.size()
		f.BytesPerPixel = float64(chosen.array.Type.Size() * chosen.channels.length)
		f.decode = func(context.Context) (luma.Raster, error) { return f.readArray(chosen, Display) }
		return nil
	}
}

// imagesIn lists the images of a file. Beside an array that is large enough to
// be a picture, small ones are labels or settings.
func imagesIn(arrays []array.Array, numberLast bool) (images []arrayImage, err error) {
	var stacks []stack
	var refusals []error
	for _, a := range arrays {
		s, err := layOut(a, numberLast)
		if err != nil && !isWorded(err) {
			return nil, err
		}
		if err != nil {
			refusals = append(refusals, err)
			continue
		}
		stacks = append(stacks, s)
	}
	if stacks == nil && refusals != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoImage, refusals[0])
	}
	if stacks == nil {
		return nil, ErrNoImage
	}
	small := func(s stack) bool { return !PictureSized(s.size()) }
	large := slices.DeleteFunc(slices.Clone(stacks), small)
	if len(large) > 0 {
		stacks = large
	}
	var bytes int64
	for _, s := range stacks {
		if err := checkSize(s.size()); err != nil {
			return nil, err
		}
		bytes += s.array.Bytes
		if bytes > array.MaxBytes {
			return nil, array.ErrTooLarge
		}
		if s.images.length > maxImages-len(images) {
			return nil, errTooManyImages
		}
		for i := range s.images.length {
			images = append(images, arrayImage{stack: s, start: i * s.images.stride})
		}
	}
	return images, nil
}

// PictureSized reports whether an array is more likely a picture than a table of numbers.
func PictureSized(size image.Point) bool {
	const leastSide = 32
	return min(size.X, size.Y) >= leastSide
}
