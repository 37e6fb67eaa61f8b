package lesson

import (
	"context"

	"peel/app/input/photo"
)

// wantsDraft reports whether a preview would have to read its photos again, at
// another working size. A draft takes them from the default size instead.
func (j *Job) wantsDraft() bool {
	if !j.preview || !j.request.Lesson.TakesPhotos() || Size.Of(j.request.Settings) == DefaultSize {
		return false
	}
	inputs := j.Inputs()
	cache := j.cache.ForPool(len(inputs))
	if cache == nil {
		return false
	}
	key := j.imageKey(inputs[0], j.Encoding(), Region.Of(j.request.Settings))
	return !cache.has(key) && !cache.has(key.source())
}

// drafted returns the key of a draft. Above the default size, that is the image at the default size.
func (key ImageKey) drafted() ImageKey {
	key.draft = key.size < DefaultSize
	key.size = min(key.size, DefaultSize)
	return key
}

// read loads a source. A draft is reduced from what larger gives for the default size.
func (s source) read(
	ctx context.Context, colour photo.Colour, larger func(source) (*photo.Photo, error),
) (*photo.Photo, error) {
	if !s.draft {
		return s.load(ctx, colour)
	}
	decoded, err := larger(source{input: s.input, size: DefaultSize, units: s.units})
	if err != nil || max(decoded.Linear.W, decoded.Linear.H) <= s.size {
		return decoded, err
	}
	small := *decoded
	small.Linear = reduced(decoded.Linear, s.size)
	if colour == photo.FullColour {
		for i, channel := range decoded.RGB {
			small.RGB[i] = reduced(channel, s.size)
		}
	}
	return &small, nil
}
