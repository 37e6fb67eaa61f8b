// Package subbands filters a photo with the steerable pyramid, once for all the
// lessons that ask, and names and shows the results.
package subbands

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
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

// Middle returns as much of a subband as a small picture can resolve.
func Middle(p plane.Plane) plane.Plane { return p.Centre(512, 512) }

// Title says so if only the middle of a picture is shown.
func Title(title string, whole, shown plane.Plane) string {
	if len(shown.Pix) < len(whole.Pix) {
		return title + " (middle)"
	}
	return title
}

// Picture shows the middle of a subband, with zero as grey.
func Picture(id, title string, p plane.Plane) *figure.Figure {
	middle := Middle(p)
	return figure.SignedPicture(id, Title(title, p, middle), middle)
}
