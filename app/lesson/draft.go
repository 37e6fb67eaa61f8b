package lesson

import (
	"peel/app/input/photo"
	"peel/models/numeric/parallel"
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

// keepFile keeps the decoded file in the cache for as long as an image of it is in use. Otherwise the
// stages that follow from it would push it out, and the next step of a drag would decode it again.
func (j *Job) keepFile(key ImageKey) {
	s := key.source()
	if s.draft {
		s = s.original()
	}
	j.cache.touch(colourSource(s))
	j.cache.touch(s)
}

// original returns the source that a draft is reduced from.
func (s source) original() source { return source{input: s.input, size: DefaultSize, units: s.units} }

// draftOf reduces the luminance of a draft's original.
func (j *Job) draftOf(s source) (*photo.Photo, error) {
	decoded, err := j.decoded(s.original())
	if err != nil || max(decoded.Linear.W, decoded.Linear.H) <= s.size {
		return decoded, err
	}
	small := *decoded
	small.Linear = reduced(decoded.Linear, s.size)
	return &small, nil
}

// colourDraftOf is draftOf with the colours.
func (j *Job) colourDraftOf(s source) (*photo.Photo, error) {
	decoded, err := j.decodedInColour(s.original())
	if err != nil || max(decoded.Linear.W, decoded.Linear.H) <= s.size {
		return decoded, err
	}
	grey, err := j.decoded(s)
	if err != nil {
		return nil, err
	}
	small := *decoded
	small.Linear = grey.Linear
	parallel.Each(len(small.RGB), func(i int) { small.RGB[i] = reduced(decoded.RGB[i], s.size) })
	return &small, nil
}
