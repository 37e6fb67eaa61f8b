package lesson

import (
	"strings"

	"peel/app/input/photo"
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
			sample := noise(key)
			bounds := key.region.Pixels(sample.W, sample.H)
			return Image{Plane: sample.Crop(bounds), Key: key, Bounds: bounds}, nil
		}
		return j.photo(key)
	})
}

// scrambled works after encoding and cropping, and never clips.
func (j *Job) scrambled(key ImageKey) (Image, error) {
	source := key
	source.input = key.input.Original()
	source.seed = 0
	original, err := j.image(source)
	if err != nil {
		return Image{}, err
	}
	rng := random.New(key.seed, "phases of "+key.input.Name())
	return Image{
		Plane:  spectrum.RandomPhases(rng, original.Plane),
		Key:    key,
		Bounds: original.Bounds,
		uncut:  original.uncut,
	}, nil
}

func (j *Job) photo(key ImageKey) (Image, error) {
	decoded, err := j.decoded(key.input, key.size)
	if err != nil {
		return Image{}, err
	}
	for _, note := range decoded.Notes {
		j.Notef("%s: %s.", key.input.Name(), note)
	}
	linear := decoded.Linear
	if decoded.Gain != 1 {
		linear = linear.Clone()
		vector.Scale(linear.Pix, linear.Pix, float32(decoded.Gain))
	}
	cutting := newCutting(decoded, linear, key)
	if key.treatment != untreated {
		cutting.keepScene()
	}
	if key.treatment.sharpens() {
		cutting.sharpen(key.treatment.leastSide)
	}
	if cutting.done != nil {
		j.Notef("%s: %s.", key.input.Name(), strings.Join(cutting.done, "; "))
	}
	return cutting.image(), nil
}

func (j *Job) decoded(in Input, size int) (*photo.Photo, error) {
	type decodedKey struct {
		input Input
		size  int
	}
	return Cached(j, decodedKey{in, size}, func(j *Job) (*photo.Photo, error) { return photo.Load(j, in.Ref, size) })
}

func noise(key ImageKey) plane.Plane {
	const side, contrast = 512, 0.2
	sample := spectrum.WhiteNoise(
		random.New(key.seed, string(key.input.Control)), min(side, key.size), min(side, key.size),
	)
	if key.input.Control == PinkNoise {
		sample = spectrum.Colour(spectrum.Forward(sample), 2)
	}
	black, white := key.encoding.Range()
	vector.Affine(sample.Pix, sample.Pix, float32(contrast*(white-black)), float32((black+white)/2))
	return sample
}
