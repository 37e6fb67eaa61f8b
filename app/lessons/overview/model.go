package overview

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/onion"
)

// snapshot is a photo, peeled.
type snapshot struct {
	*onion.Message
	// shown is the message, or in a preview some of its pixels.
	shown *onion.Message
	photo lesson.Image
	// bits is the cost of a pixel after each step.
	bits [onion.Steps]float64
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	pictures.NoteClipping(j, photo)
	grey := onion.Quantize(photo.Plane)
	options := onion.Options{Kept: photo.Mask}
	preview := j.Preview()
	if preview {
		options.Thinning = 4
		options.VarianceSteps = 10
		options.TailSteps = 3
		options.ScaleSteps = 8
	}
	message, err := options.Peel(j, grey)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", photo.Input().Name(), err)
	}

	s := &snapshot{Message: message, shown: message, photo: photo}
	const largeAbove = 1 << 17
	if preview && len(grey.Pix) > largeAbove {
		s.shown = message.Every(2)
	}
	for step := range onion.Steps {
		if err := j.Err(); err != nil {
			return nil, err
		}
		s.bits[step] = s.shown.Bits(step)
	}
	return s, j.Err()
}

// left returns the picture of what is left after a step.
func (s *snapshot) left(j *lesson.Job, step onion.Step) (plane.Plane, error) {
	type key onion.Step
	return lesson.Derived(j, key(step), func(*lesson.Job) (plane.Plane, error) {
		return shrunk(s.shown.Left(step)), nil
	})
}

// hatched marks what was left out on a picture of all of the photo, however shrunk.
func (s *snapshot) hatched(picture *figure.Figure) *figure.Figure {
	shown := picture.Images[0].Plane
	return pictures.Hatched(picture, s.photo.Mask.Resize(shown.W, shown.H))
}

// shrunk returns a picture no larger than a screen needs.
func shrunk(p plane.Plane) plane.Plane {
	longer := max(p.W, p.H)
	block := min(longer/lesson.DefaultSize, p.W, p.H)
	if block > 1 {
		return p.AverageBlocks(block, block)
	}
	return p
}
