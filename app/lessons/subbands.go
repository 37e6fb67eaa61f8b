package lessons

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

// subbandSilence is the deviation under which a subband holds only rounding.
const subbandSilence = 3e-7

func subbandAnalysis(j *lesson.Job, img lesson.Image) (pyramid.Analysis, error) {
	type key lesson.ImageKey
	return lesson.Cached(j, key(img.Key), func(*lesson.Job) (pyramid.Analysis, error) { return pyramid.Analyse(img.Plane), nil })
}

// subbandFilter is a band's antisymmetric filter, or its symmetric one.
type subbandFilter struct {
	pyramid.Band
	even bool
}

// subbandOf returns a filter's response at every pixel.
func subbandOf(j *lesson.Job, img lesson.Image, f subbandFilter) (plane.Plane, error) {
	type key struct {
		image  lesson.ImageKey
		filter subbandFilter
	}
	return lesson.Cached(j, key{img.Key, f}, func(j *lesson.Job) (p plane.Plane, err error) {
		a, err := subbandAnalysis(j, img)
		switch {
		case err != nil:
			return p, err
		case f.even:
			p, _ = a.Quadrature(f.Band, 1)
		default:
			p = a.Odd(f.Band, false)
		}
		return p, nil
	})
}

func subbandDegrees(band pyramid.Band) int { return 180 * band.Orientation / pyramid.Orientations }

func subbandName(band pyramid.Band) string {
	return fmt.Sprintf("%d°, %g cycles/pixel", subbandDegrees(band), band.Frequency())
}

func subbandSilent(name string, band pyramid.Band) error {
	return fmt.Errorf("there is no contrast at %s in %s", subbandName(band), name)
}

// subbandMiddle returns as much of a subband as a small picture can resolve.
func subbandMiddle(p plane.Plane) plane.Plane { return p.Centre(512, 512) }

// subbandTitle says so if only the middle of a picture is shown.
func subbandTitle(title string, whole, shown plane.Plane) string {
	if len(shown.Pix) < len(whole.Pix) {
		return title + " (middle)"
	}
	return title
}

func subbandPicture(id, title string, p plane.Plane) *figure.Figure {
	middle := subbandMiddle(p)
	return figure.SignedPicture(id, subbandTitle(title, p, middle), middle)
}
