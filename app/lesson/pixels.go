package lesson

import (
	"context"
	"image"
	"math"
	"math/rand/v2"

	"peel/app/input/photo"
	"peel/app/input/photo/format"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

func (j *Job) image(key ImageKey) (Image, error) {
	return Cached(j, key, func(j *Job) (Image, error) {
		switch key.input.Control {
		case RandomPhases:
			return j.scrambled(key)
		case WhiteNoise, PinkNoise:
			sample := noise(random.New(key.seed, string(key.input.Control)), key)
			bounds := key.region.Pixels(sample.W, sample.H)
			return Image{Plane: sample.Crop(bounds), Key: key, Bounds: bounds}, nil
		}
		return j.photo(key)
	})
}

// unscrambled returns the key of the photo whose phases are scrambled.
func (key ImageKey) unscrambled() ImageKey {
	key.input = key.input.Original()
	key.seed = 0
	return key
}

// scrambled works after encoding and cropping, and never clips.
func (j *Job) scrambled(key ImageKey) (Image, error) {
	original, err := j.image(key.unscrambled())
	if err != nil {
		return Image{}, err
	}
	rng := random.New(key.seed, "phases of "+key.input.Name())
	return Image{
		Plane:    spectrum.RandomPhases(rng, original.Plane),
		Key:      key,
		Bounds:   original.Bounds,
		Whitened: original.Whitened,
		signed:   original.signed,
		uncut:    original.uncut,
	}, nil
}

// source is all that decides how a file is decoded. It is the key of its luminance.
type source struct {
	input Input
	size  int
	units format.Units
	draft bool
}

func (key ImageKey) source() source {
	return source{input: key.input.Original(), size: key.size, units: key.units, draft: key.draft}
}

func (s source) load(ctx context.Context, colour photo.Colour) (*photo.Photo, error) {
	return photo.Load(ctx, s.input.Ref, photo.Options{LongSide: s.size, Units: s.units, Colour: colour})
}

func (j *Job) decoded(s source) (*photo.Photo, error) {
	return Cached(j, s, func(j *Job) (*photo.Photo, error) {
		if s.draft {
			return j.draftOf(s)
		}
		return s.load(j, photo.NoColour)
	})
}

func (j *Job) photo(key ImageKey) (Image, error) {
	decoded, err := j.decoded(key.source())
	if err != nil {
		return Image{}, err
	}
	for _, note := range decoded.Notes {
		j.Notef("%s: %s.", key.input.Ref.File().Name(), note)
	}
	if decoded.Signed {
		return signedImage(decoded, key), nil
	}
	cutting := newCutting(decoded, brightened(decoded.Linear, decoded.Gain), key)
	if key.treatment != untreated && j.Err() == nil {
		display, err := j.displayOf(cutting)
		if err != nil {
			return Image{}, err
		}
		cutting.keepScene(display)
	}
	if key.treatment.sharpens() && j.Err() == nil {
		cutting.sharpen(key.treatment.leastSide)
	}
	if key.treatment.gridless && j.Err() == nil {
		cutting.hideGrid(key.treatment.leastSide)
	}
	if err := j.Err(); err != nil {
		return Image{}, err
	}
	if cutting.done != nil {
		j.Notef("%s", cutting.note())
	}
	return cutting.image(), nil
}

// displayOf returns all of a photo in display values. Regions share them, so that a drag encodes it once.
func (j *Job) displayOf(c *cutting) (plane.Plane, error) {
	if c.Bounds.Size() == image.Pt(c.whole.W, c.whole.H) {
		return plane.Display.Encode(c.whole), nil // It becomes the image's own.
	}
	type displayKey source
	return Cached(j, displayKey(c.Key.source()), func(*Job) (plane.Plane, error) {
		return plane.Display.Encode(c.whole), nil
	})
}

// signedImage leaves values that someone has already prepared as they are.
func signedImage(decoded *photo.Photo, key ImageKey) Image {
	whole := decoded.Linear
	bounds := key.region.Pixels(whole.W, whole.H)
	return Image{
		Plane:    cropped(whole, bounds),
		Key:      key,
		Bounds:   bounds,
		Whitened: decoded.Whitened,
		signed:   true,
		uncut:    key.region == wholePhoto,
	}
}

func brightened(linear plane.Plane, gain float64) plane.Plane {
	if gain == 1 {
		return linear
	}
	bright := plane.New(linear.W, linear.H)
	vector.Scale(bright.Pix, linear.Pix, float32(gain))
	return bright
}

// reduced returns linear light at a smaller size.
func reduced(linear plane.Plane, longSide int) plane.Plane {
	small := linear.Fit(longSide)
	vector.Clamp(small.Pix, small.Pix, 0, math.MaxFloat32) // The filter rings below black.
	return small
}

func noise(rng *rand.Rand, key ImageKey) plane.Plane {
	const fullSide, contrast = 512, 0.2
	side := min(fullSide, key.size)
	sample := spectrum.WhiteNoise(rng, side, side)
	if key.input.Control == PinkNoise {
		sample = spectrum.Colour(spectrum.Forward(sample), 2)
	}
	black, white := key.encoding.Range()
	vector.Affine(sample.Pix, sample.Pix, float32(contrast*(white-black)), float32((black+white)/2))
	return sample
}
