package portrait

import (
	"math"
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/colours"
	"peel/app/lessons/internal/subbands"
	"peel/models/colour/opponent"
	"peel/models/numeric/parallel"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
	"peel/models/statistics/onion"
	"peel/models/statistics/stats"
)

// trait is one way in which photos differ.
type trait int

const (
	slope trait = iota
	kurtosis
	bits
	orientation
	colour
	traitCount
)

// measures is a photo's traits, each as its own lesson measures it. One that it does not have is NaN.
type measures struct {
	values [traitCount]float64
	// degrees is the angle from vertical of the stripes with the most power.
	degrees float64
	grey    bool
}

func (m measures) has(t trait) bool { return !math.IsNaN(m.values[t]) }

// commonSide is the long side of the built-in photos. With more pixels, the
// same scene has sparser edges and takes fewer bits for each.
const commonSide = 512

// fitted returns a photo at the size at which all are compared. A panorama keeps enough rows to measure.
func fitted(img lesson.ColourImage) lesson.ColourImage {
	longest := minSide * max(img.W, img.H) / min(img.W, img.H)
	return img.Fit(max(commonSide, longest+1))
}

// measurePhoto also returns the code that gave the bits.
func measurePhoto(j *lesson.Job, img lesson.ColourImage) (m measures, message *onion.Message, err error) {
	m.grey = img.Grey
	parts := []func(){
		func() {
			message, err = onion.Options{Kept: img.Mask}.Peel(j, onion.Quantize(img.Plane))
			if err == nil {
				m.values[bits] = message.Bits(onion.Normalization)
			}
		},
		func() { m.values[slope], m.values[orientation], m.degrees = spectrumOf(img.Image) },
		func() { m.values[kurtosis] = kurtosisOf(img.Image) },
		func() { m.values[colour] = colourShareOf(j, img) },
	}
	parallel.Each(len(parts), func(i int) { parts[i]() })
	return m, message, err
}

// spectrumOf returns the slope, and the power and the angle of the strongest orientation.
func spectrumOf(img lesson.Image) (alpha, most, degrees float64) {
	const bins = 24
	power := spectrum.MeasureKept(img.Mask.On(img.Plane).Tight(), true)
	law, err := power.Rings().Fit()
	if err != nil {
		return math.NaN(), math.NaN(), 0
	}
	each := power.ByOrientation(law.Alpha, bins)
	most = slices.Max(each)
	return law.Alpha, most, float64(slices.Index(each, most)) * 180 / bins
}

func kurtosisOf(img lesson.Image) float64 {
	samples := subbands.Samples(pyramid.Analyse(img.Plane), img.Mask, pyramid.Band{Scale: 1})
	if samples == nil {
		return math.NaN()
	}
	moments := stats.Describe(samples)
	if moments.Deviation() < subbands.Silence {
		return math.NaN()
	}
	return moments.Kurtosis
}

func colourShareOf(j *lesson.Job, img lesson.ColourImage) float64 {
	if img.Grey {
		return 0
	}
	principal, err := opponent.Fit(j, colours.Cones(colours.Pixels(img, colours.ConeSamples)))
	if err != nil {
		return math.NaN()
	}
	return principal.ColourShare()
}
