package spectrum

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/spectra"
	"peel/app/lessons/internal/wording"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// ringPlot shows ring averages on log-log axes, where a power law is a line.
func ringPlot(id string, series ...figure.Series) *figure.Figure {
	return &figure.Figure{
		ID:     id,
		Title:  "Ring average",
		Series: series,
		X:      spectra.FrequencyAxis,
		Y:      figure.Axis{Label: "Power", Unit: "variance", Log: true, Least: 5},
		Spans:  []figure.Span{{Name: "fitted range", Lo: spectrum.FitLow, Hi: spectrum.FitHigh}},
	}
}

// ringSeries returns the photo's ring average, named with its α.
func (s *snapshot) ringSeries() figure.Series {
	name := fmt.Sprintf("photo, α = %.2f", s.law.Alpha)
	return spectra.RingSeries(name, s.rings)
}

// fitted is a picture that a page has made, with its own spectrum.
type fitted struct {
	picture mask.Plane
	alpha   float64
	// rings is the ring average, named with alpha.
	rings figure.Series
}

func fit(j *lesson.Job, name string, picture mask.Plane) (fitted, error) {
	rings := spectrum.MeasureKept(picture, window.Of(j)).Rings()
	law, err := rings.Fit()
	if err != nil {
		return fitted{}, err
	}
	label := fmt.Sprintf("%s, α = %s", name, wording.TwoDecimals(law.Alpha))
	return fitted{
		picture: picture,
		alpha:   law.Alpha,
		rings:   spectra.RingSeries(label, rings),
	}, nil
}

// picture shows a plane in the photo's units, with what is left out hatched.
func (s *snapshot) picture(id, title string, p mask.Plane) *figure.Figure {
	return pictures.Hatched(s.photo.Picture(id, title, p.Plane), p.Kept)
}

// photoAndSpectrum shows the first photo above its power over the frequency plane.
func (s *snapshot) photoAndSpectrum(j *lesson.Job, photoID, spectrumID string) (figure.Layout, error) {
	photo, err := j.RegionPicture(photoID, s.photo)
	if err != nil {
		return nil, err
	}
	type key struct{}
	logPower, err := lesson.Derived(j, key{}, func(*lesson.Job) (plane.Plane, error) {
		return s.power.Centred(), nil
	})
	if err != nil {
		return nil, err
	}

	// The colours span whole decades, and at least three.
	_, power := s.rings.Curve()
	weakest := math.Log10(slices.Min(power))
	strongest := math.Log10(s.law.At(spectrum.FitLow))
	lo := math.Floor(weakest - 0.5)
	hi := max(math.Ceil(strongest), lo+3)
	powerMap := spectra.FrequencyMap(spectrumID, "Power spectrum", logPower, lo, hi)
	powerMap.Images[0].Scale = "log_{10} power"
	return figure.Column(photo, powerMap.Weighted(1.25)), nil
}
