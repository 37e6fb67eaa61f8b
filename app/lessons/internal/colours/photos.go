// Package colours holds what the lessons on colour share: the photos that have
// any, their cone responses, and the basis that ICA learns from their patches.
package colours

import (
	"fmt"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/colour/opponent"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// CameraCaveat goes with every result on cones.
const CameraCaveat = "Cones are estimated from the camera's RGB."

// Inks are those of the opponent channels.
var Inks = [3]figure.Ink{
	opponent.LightDark:  figure.Plain,
	opponent.BlueYellow: figure.Blue,
	opponent.RedGreen:   figure.Red,
}

// MapPhotos is lesson.MapColourPhotos without the grey photos, which a note
// names. It is an error if there are no others.
func MapPhotos[T any](j *lesson.Job, measure func(*lesson.Job, int, lesson.ColourImage) (T, error)) ([]T, error) {
	type outcome struct {
		result T
		// grey is the name of a photo that is.
		grey string
	}
	outcomes, err := lesson.MapColourPhotos(j, func(j *lesson.Job, index int, img lesson.ColourImage) (outcome, error) {
		if img.Grey {
			return outcome{grey: img.Input().Name()}, nil
		}
		result, err := measure(j, index, img)
		return outcome{result: result}, err
	})
	if err != nil {
		return nil, err
	}
	var results []T
	var greys []string
	for _, o := range outcomes {
		if o.grey == "" {
			results = append(results, o.result)
		} else {
			greys = append(greys, o.grey)
		}
	}
	const mostNames = 3
	switch {
	case results == nil && len(greys) == 1:
		return nil, fmt.Errorf("%s is grey, so it has no colours to measure; choose a photo in colour", greys[0])
	case results == nil:
		return nil, fmt.Errorf("all %d photos are grey, so they have no colours to measure", len(greys))
	case len(greys) > mostNames:
		j.Notef("%d grey photos were left out.", len(greys))
	case greys != nil:
		j.Notef("Grey, and so left out: %s.", strings.Join(greys, ", "))
	}
	return results, nil
}

// ConeSamples is how many pixels stand for the photos.
const ConeSamples = 200_003

// Pixels returns at most count of a photo's kept pixels, as one row each of red, green and blue.
func Pixels(img lesson.ColourImage, count int) (rgb [3]plane.Plane) {
	for i, channel := range img.RGB {
		kept := stats.Thin(img.Mask.Select(channel), count)
		rgb[i] = plane.Plane{W: len(kept), H: 1, Pix: kept}
	}
	return rgb
}

// Cones returns log cone responses less their means, with a pixel's L, M and S in each row.
func Cones(rgb [3]plane.Plane) matrix.Matrix {
	rows := matrix.New(3, len(rgb[0].Pix))
	for i, cone := range opponent.LogCones(rgb) {
		vector.Affine(rows.Row(i), cone.Pix, 1, float32(-stats.Mean(cone.Pix)))
	}
	return rows.Transposed()
}

// Percent writes a share that may be tiny.
func Percent(share float64) string {
	switch {
	case share < 0.00995:
		return fmt.Sprintf("%.2f%%", 100*share)
	case share < 0.0995 || share > 0.9:
		return fmt.Sprintf("%.1f%%", 100*share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}
