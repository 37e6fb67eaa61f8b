package lesson

import (
	"errors"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"peel/models/numeric/parallel"
)

// SmallPool is the largest pool whose photos are cached. A larger one would
// only push everything else out.
const SmallPool = 16

// ForPool returns the cache for the photos of a pool of n: c, or none.
func (c *Cache) ForPool(n int) *Cache {
	if n > SmallPool {
		return nil
	}
	return c
}

// PhotosKey identifies a job's photos, for the keys of stages that depend on all of them.
type PhotosKey uint64

var photosSeed = maphash.MakeSeed()

// PhotosKey returns the key of the photos that MapPhotos visits.
func (j *Job) PhotosKey() PhotosKey {
	var h maphash.Hash
	h.SetSeed(photosSeed)
	for _, in := range j.Inputs() {
		maphash.WriteComparable(&h, j.imageKey(in, j.Encoding(), Region.Of(j)))
	}
	maphash.WriteComparable(&h, j.request.Lesson.MinSide)
	return PhotosKey(h.Sum64())
}

// PhotosName names the job's photos: one by its name, several by their number.
func (j *Job) PhotosName() string { return j.request.InputsName() }

// MapPhotos calls measure on each of the job's photos, on all cores, and returns
// the results in order. Only a few photos are in memory at once, so a result
// must be small or shrink with len(j.Inputs()). A photo that fails is skipped and
// reported; it is an error only if all do.
func MapPhotos[T any](j *Job, measure func(j *Job, index int, img Image) (T, error)) ([]T, error) {
	return mapInputs(j, (*Job).usable, measure)
}

// treated is an Image, with or without its colours.
type treated interface{ changed() changes }

func mapInputs[I treated, T any](
	j *Job, open func(*Job, ImageKey) (I, error), measure func(*Job, int, I) (T, error),
) ([]T, error) {
	inputs := j.Inputs()
	results := make([]T, len(inputs))
	failures := make([]error, len(inputs))
	records := make([]*record, len(inputs))
	changed := make([]changes, len(inputs))
	parallel.Each(len(inputs), func(i int) {
		own := j.stage()
		own.cache = j.cache.ForPool(len(inputs))
		records[i] = own.record
		noting := func(j *Job, index int, img I) (T, error) {
			changed[index] = img.changed()
			return measure(j, index, img)
		}
		results[i], failures[i] = measurePhoto(own, i, inputs[i], open, noting)
	})
	if err := j.Err(); err != nil {
		return nil, err
	}
	var good []T
	for i, result := range results {
		if failures[i] != nil {
			j.Skip(failures[i])
			changed[i] = changes{}
			continue
		}
		good = append(good, result)
		j.takeNotes(records[i], changed[i])
	}
	if len(inputs) > 1 {
		j.notePool(changed)
	}
	if good == nil {
		return nil, errors.Join(failures...)
	}
	return good, nil
}

// takeNotes adds a photo's notes to the job's. In a pool it leaves out the one that notePool sums up.
func (j *Job) takeNotes(photo *record, changed changes) {
	notes, skipped := photo.read()
	if len(j.Inputs()) > 1 {
		notes = slices.DeleteFunc(notes, func(note string) bool { return note == changed.note })
	}
	j.record.add(notes, skipped)
}

// notePool says what was done to a pool's photos, in one note for each kind of change.
func (j *Job) notePool(changed []changes) {
	const mostNames = 3
	note := func(words string, applies func(changes) bool) {
		var names []string
		for i, in := range j.Inputs() {
			if applies(changed[i]) {
				names = append(names, in.Name())
			}
		}
		switch {
		case len(names) > mostNames:
			j.Notef("%s %s and %d more.", words, strings.Join(names[:mostNames], ", "), len(names)-mostNames)
		case names != nil:
			j.Notef("%s %s.", words, strings.Join(names, ", "))
		}
	}
	note("A plain frame was trimmed from", func(c changes) bool { return c.trimmed })
	note("Clipped or blank areas were left out of", func(c changes) bool { return c.masked })
	note("Nearly all blank, and so a graphic, not a scene:", func(c changes) bool { return c.graphic })
	note("Soft or in JPEG blocks, and so reduced:", func(c changes) bool { return c.reduced })
}

func measurePhoto[I, T any](
	j *Job, index int, in Input, open func(*Job, ImageKey) (I, error), measure func(*Job, int, I) (T, error),
) (result T, err error) {
	if err := j.Err(); err != nil {
		return result, err
	}
	img, err := open(j, j.imageKey(in, j.Encoding(), Region.Of(j)))
	if err != nil {
		return result, err
	}
	result, err = measure(j, index, img)
	if err != nil {
		return result, fmt.Errorf("%s: %w", in.Name(), err)
	}
	return result, nil
}
