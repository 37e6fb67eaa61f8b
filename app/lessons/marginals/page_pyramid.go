package marginals

import (
	"fmt"
	"image"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/spectra"
	"peel/app/lessons/internal/subbands"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

func drawPyramid(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	band := s.band(j)
	subband, err := s.subband(j, band)
	if err != nil {
		return lesson.Scene{}, err
	}
	picture := figure.SignedPicture("pyramid-subband", "Subband of "+s.photo.Name(), subband.Plane)
	pictures.Hatched(picture, subband.Kept)
	filters := figure.Column(
		scaleStrip(band),
		orientationStrip(band),
		passband(band).Weighted(2),
	)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"Each passes one octave at one orientation. "+
				"This one prefers stripes *{%.0f pixels} apart, at *{%d°} from vertical.",
			1/band.Frequency(), subbands.Degrees(band),
		),
		Figures: figure.Row(filters, picture.Weighted(1.6)),
	}, nil
}

// scaleStrip shows the chosen orientation at every scale.
func scaleStrip(chosen pyramid.Band) *figure.Figure {
	const side = 45
	var bands []pyramid.Band
	for scale := range pyramid.Scales {
		bands = append(bands, pyramid.Band{Scale: scale, Orientation: chosen.Orientation})
	}
	f := strip("scales", "Scales", bands, chosen, side)
	f.Pointers = bandScale.PickIndex()
	return f
}

// orientationStrip shows the chosen scale at every orientation.
func orientationStrip(chosen pyramid.Band) *figure.Figure {
	side := (8 << chosen.Scale) + 1
	var bands []pyramid.Band
	for orientation := range pyramid.Orientations {
		bands = append(bands, pyramid.Band{Scale: chosen.Scale, Orientation: orientation})
	}
	f := strip("orientations", "Orientations", bands, chosen, side)
	f.Pointers = bandOrientation.PickIndex()
	return f
}

// strip shows the middle of each band's filter, which is its response to one bright pixel.
func strip(id, title string, bands []pyramid.Band, chosen pyramid.Band, side int) *figure.Figure {
	const field = 128
	impulse := pyramid.Impulse(field)
	corner := field/2 - side/2
	middle := image.Rect(corner, corner, corner+side, corner+side)
	tiles := matrix.New(len(bands), side*side)
	for i, band := range bands {
		filter := impulse.Odd(band, false)
		copy(tiles.Row(i), filter.Crop(middle).Pix)
	}

	f := figure.TileGrid(id, title, tiles, side)
	f.Hint = "Click one"
	for _, band := range bands {
		f.Tiles.Tips = append(f.Tiles.Tips, fmt.Sprintf("scale %d, %d°", band.Scale, subbands.Degrees(band)))
	}
	f.Tiles.Columns = len(bands)
	f.Tiles.Outlined = []int{slices.Index(bands, chosen)}
	return f
}

// passband shows a band's response over the frequency plane.
func passband(band pyramid.Band) *figure.Figure {
	const side = 129
	options := pyramid.Options{Scales: pyramid.Scales, Orientations: pyramid.Orientations}
	half := pyramid.New(side, side, options).Response(band)

	// Only the right half is stored, since the left mirrors it through the origin.
	response := plane.FromFunc(side, side, func(x, y int) float64 {
		fx := x - side/2
		fy := y - side/2
		if fx < 0 {
			fx, fy = -fx, -fy
		}
		return float64(half.At((fy+side)%side, fx))
	})
	return spectra.FrequencyMap("passband", "Frequencies it passes", response, 0, 1)
}
