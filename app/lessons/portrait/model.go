package portrait

import (
	"errors"
	"fmt"
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/colours"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

// snapshot is as much of the portrait as is ready. What is still to come is nil.
type snapshot struct {
	photo   lesson.ColourImage
	display [3]plane.Plane
	own     *subject
	others  []other
	basis   *colours.Basis
	// finished is true of the last one. If it has no basis, the photo teaches none.
	finished bool
}

// subject is what is measured of the photo itself.
type subject struct {
	measures
	surprise surprise
}

// other is a photo to compare with.
type other struct {
	measures
	input lesson.Input
}

// components is how many filters are learned.
const components = 48

// The progress at which each part is ready.
const (
	measured = 0.15
	compared = 0.5
)

func learn(j *lesson.Job, yield func(*snapshot, float64)) error {
	var s snapshot
	show := func(progress float64) {
		shown := s
		shown.finished = progress == 1
		yield(&shown, progress)
	}
	var err error
	s.photo, err = j.ColourPhotoOf(j.Inputs()[0])
	if err != nil {
		return err
	}
	pictures.NoteClipping(j, s.photo.Image)
	s.display = s.photo.Display()
	show(0)

	s.own, err = measureSubject(j, s.photo)
	if err != nil {
		return fmt.Errorf("%s: %w", s.photo.Input().Name(), err)
	}
	show(measured)

	s.others, err = measureOthers(j, s.photo.Input())
	if err != nil {
		return err
	}
	show(compared)

	data, err := whitenedPatches(j, s.photo)
	if errors.Is(err, pca.ErrNoVariance) {
		show(1)
		return nil
	}
	if err != nil {
		return err
	}
	return data.Learn(j, func(basis *colours.Basis, progress float64) {
		s.basis = basis
		show(compared + (1-compared)*progress)
	})
}

func measureSubject(j *lesson.Job, img lesson.ColourImage) (*subject, error) {
	type key lesson.ImageKey
	return lesson.Cached(j, key(img.Key), func(j *lesson.Job) (*subject, error) {
		small := fitted(img)
		if small.W < img.W {
			j.Notef("It is measured at %d×%d pixels, to compare fairly.", small.W, small.H)
		}
		m, message, err := measurePhoto(j, small)
		if err != nil {
			return nil, err
		}
		return &subject{measures: m, surprise: newSurprise(message, small.Mask)}, nil
	})
}

// measureOthers measures the built-in photos and some of the job's, all but the subject.
func measureOthers(j *lesson.Job, subject lesson.Input) ([]other, error) {
	given := stats.Thin(j.Inputs(), lesson.MostPortrayed)
	if len(given) < len(j.Inputs()) {
		j.Notef("Only %d of them, evenly spread, are compared.", len(given))
	}
	var others []other
	for _, in := range slices.Concat(lesson.BuiltinSet(), given) {
		same := func(o other) bool { return o.input == in }
		if in != subject && !slices.ContainsFunc(others, same) {
			others = append(others, other{input: in})
		}
	}
	summarise := func(j *lesson.Job, img lesson.ColourImage) (measures, error) {
		m, _, err := measurePhoto(j, fitted(img))
		return m, err
	}
	failures := make([]error, len(others))
	parallel.Each(len(others), func(i int) {
		others[i].measures, failures[i] = lesson.Summary(j.Aside(), others[i].input, summarise)
	})
	var usable []other
	for i, failure := range failures {
		if failure == nil {
			usable = append(usable, others[i])
		} else {
			j.Skip(failure)
		}
	}
	return usable, j.Err()
}

// whitenedPatches is for a smaller basis than that of the lessons, which one photo can teach quickly.
func whitenedPatches(j *lesson.Job, img lesson.ColourImage) (*colours.Whitened, error) {
	const (
		side  = 8
		count = 20_000
		// The photo is reduced towards this long side, at which even a soft one has sharp edges.
		longSide = 256
		// leastSide must remain.
		leastSide = 4 * side
	)
	type key struct {
		image lesson.ImageKey
		seed  uint64
	}
	return lesson.Cached(j, key{img.Key, j.Seed()}, func(j *lesson.Job) (*colours.Whitened, error) {
		block := min(max(img.W, img.H)/longSide, min(img.W, img.H)/leastSide)
		x := matrix.New(count, 3*side*side)
		colours.DrawPatches(j.Rand("patches"), x, img, side, max(block, 1))
		return colours.Whiten(j, x, side, components, !img.Grey)
	})
}
