package colour

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/colour/opponent"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func drawBlur(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	photo, err := s.parts(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	spacing := blur.Of(j)
	chroma := photo.chroma
	channels := blurred.Of(j)
	for _, c := range channels {
		chroma[c-opponent.BlueYellow] = coarsened(chroma[c-opponent.BlueYellow], spacing)
	}
	name := "colour"
	if len(channels) == 1 {
		name = channels[0].String()
	}
	softColour := opponent.JoinDisplay(photo.lightness, chroma)
	softLightness := opponent.JoinDisplay(coarsened(photo.lightness, spacing), photo.chroma)
	colourError := levelsApart(softColour, photo.display)
	lightnessError := levelsApart(softLightness, photo.display)

	opening := "Much more than lightness can. "
	if 1.5*colourError > lightnessError {
		opening = "Here colour holds much of the detail. "
	}
	return lesson.Scene{
		Answer: opening + fmt.Sprintf(
			"Keeping one sample in %d of %s changes the pixels by *{%.1f levels} of 255. "+
				"Doing the same to lightness changes them by *{%.1f}.",
			spacing*spacing, name, colourError, lightnessError,
		),
		Figures: pictures.MagnifyAll(
			j,
			figure.ColourPicture("original", s.photo.Name(), photo.display),
			figure.ColourPicture("soft_colour", "Blurred in "+name, softColour),
			figure.ColourPicture("soft_lightness", "Blurred in lightness", softLightness),
		),
	}, nil
}

// coarsened keeps one average in spacing×spacing pixels, and interpolates.
func coarsened(p plane.Plane, spacing int) plane.Plane {
	small := p.Resize(max(p.W/spacing, 1), max(p.H/spacing, 1), plane.Tent)
	return small.Resize(p.W, p.H, plane.Tent)
}

// levelsApart is the RMS difference of two pictures, in 8-bit levels.
func levelsApart(a, b [3]plane.Plane) float64 {
	squared := 0.0
	for i := range a {
		squared += stats.MeanSquaredError(a[i].Pix, b[i].Pix) / 3
	}
	return pictures.GreyLevels * math.Sqrt(squared)
}
