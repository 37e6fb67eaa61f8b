// Package subbands filters a photo with the steerable pyramid, once for all the
// lessons that ask, and names and shows the results.
package subbands

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

// Silence is the deviation under which a subband holds only rounding.
const Silence = 3e-7

// Analysis returns an image made ready for filtering by any band.
func Analysis(j *lesson.Job, img lesson.Image) (pyramid.Analysis, error) {
	type key lesson.ImageKey
	return lesson.Cached(j, key(img.Key), func(*lesson.Job) (pyramid.Analysis, error) {
		return pyramid.Analyse(img.Plane), nil
	})
}

// Filter is a band's antisymmetric filter, or its symmetric one if Even.
type Filter struct {
	pyramid.Band
	Even bool
}

// Of returns a filter's response at every pixel.
func Of(j *lesson.Job, img lesson.Image, f Filter) (plane.Plane, error) {
	type key struct {
		image  lesson.ImageKey
		filter Filter
	}
	return lesson.Cached(j, key{img.Key, f}, func(j *lesson.Job) (plane.Plane, error) {
		analysis, err := Analysis(j, img)
		if err != nil {
			return plane.Plane{}, err
		}
		if f.Even {
			even, _ := analysis.Quadrature(f.Band, 1)
			return even, nil
		}
		return analysis.Odd(f.Band, false), nil
	})
}

// BorderSamples is how many of a decimated subband's samples are cut from each side.
const BorderSamples = 8

// Samples returns a band's decimated responses, as clear of what is left out as
// of the photo's edge. It returns none if too few remain to describe.
func Samples(analysis pyramid.Analysis, kept mask.Mask, band pyramid.Band) []float32 {
	decimated := analysis.Odd(band, true)
	kept = kept.Clear(BorderSamples<<band.Scale).Resize(decimated.W, decimated.H)
	values := kept.On(decimated).Trim(BorderSamples).Values()
	if len(values) < BorderSamples*BorderSamples {
		return nil
	}
	return values
}

// Degrees returns the angle from vertical of the stripes that a band prefers.
func Degrees(band pyramid.Band) int { return 180 * band.Orientation / pyramid.Orientations }

// Name describes a band by its orientation and frequency.
func Name(band pyramid.Band) string {
	return fmt.Sprintf("%d°, %g cycles/pixel", Degrees(band), band.Frequency())
}

// ErrSilent says that the named input has nothing in a band.
func ErrSilent(name string, band pyramid.Band) error {
	return fmt.Errorf("there is no contrast at %s in %s", Name(band), name)
}

// middleSide is as much of a subband as a small picture can resolve.
const middleSide = 512

// Title says so if only the middle of a picture is shown.
func Title(title string, whole, shown plane.Plane) string {
	if len(shown.Pix) < len(whole.Pix) {
		return title + " (middle)"
	}
	return title
}

// Picture shows the middle of a subband, with zero as grey and what is left out hatched.
func Picture(id, title string, p mask.Plane) *figure.Figure {
	middle := p.Centre(middleSide, middleSide)
	picture := figure.SignedPicture(id, Title(title, p.Plane, middle.Plane), middle.Plane)
	return pictures.Hatched(picture, middle.Kept)
}

// Inner returns which responses to measure inside a border: those as far from
// what the photo leaves out as from its edge.
func Inner(j *lesson.Job, img lesson.Image, border int) (mask.Mask, error) {
	type key struct {
		image  lesson.ImageKey
		border int
	}
	return lesson.Cached(j, key{img.Key, border}, func(*lesson.Job) (mask.Mask, error) {
		const leastShare, leastPixels = 0.02, 40 * 40
		kept := img.Mask.Clear(border).Trim(border)
		pixels := kept.Share() * float64((img.W-2*border)*(img.H-2*border))
		if !kept.Whole() && (kept.Share() < leastShare || pixels < leastPixels) {
			return kept, ErrNoScene(img.Input().Name())
		}
		return kept, nil
	})
}

// ErrNoScene says that the filters have nowhere to stand in the named input.
func ErrNoScene(name string) error {
	return fmt.Errorf("%s is clipped or blank except at its edges; scene_only=off measures all of it", name)
}
