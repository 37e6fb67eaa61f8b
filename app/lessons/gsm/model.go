package gsm

import (
	"math"

	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/normalization/gsm"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/texture"
)

// snapshot is one subband L of a photo, and its local deviation s.
type snapshot struct {
	subband
	photo  lesson.Image
	window gsm.Window
	// deviation covers the inner part of the subband.
	deviation mask.Plane
}

// subband is the model neuron's response at every pixel.
type subband struct {
	whole plane.Plane
	// inner lies inside the border, where the window fits.
	inner mask.Plane
	// before describes inner, before any division.
	before histograms.Tails
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	band, err := subbandOf(j, photo)
	if err != nil {
		return nil, err
	}
	window := gsm.Window{
		Radius:  windowRadius.Of(j),
		Spacing: variance.WindowSpacing.Of(j),
	}
	return &snapshot{
		subband:   band,
		photo:     photo,
		window:    window,
		deviation: band.inner.Kept.On(window.Deviation(band.whole, divnorm.Border)),
	}, nil
}

func subbandOf(j *lesson.Job, photo lesson.Image) (subband, error) {
	type key lesson.ImageKey
	return lesson.Cached(j, key(photo.Key), func(j *lesson.Job) (subband, error) {
		band := divnorm.Neuron.Band
		whole, err := subbands.Of(j, photo, subbands.Filter{Band: band})
		if err != nil {
			return subband{}, err
		}
		kept, err := subbands.Inner(j, photo, divnorm.Border)
		if err != nil {
			return subband{}, err
		}
		inner := kept.On(whole.Trim(divnorm.Border))
		tails := histograms.NewTails(inner.Values())
		if tails.Deviation() < subbands.Silence {
			return subband{}, subbands.ErrSilent(photo.Input().Name(), band)
		}
		return subband{whole: whole, inner: inner, before: tails}, nil
	})
}

// heavyTailed reports whether division has anything to remove.
func (s *snapshot) heavyTailed() bool { return s.before.Kurtosis > histograms.GaussianKurtosis }

// quotient returns u, the subband divided by the chosen power of its local deviation.
func (s *snapshot) quotient(j *lesson.Job) mask.Plane {
	return s.inner.Kept.On(gsm.Divide(s.whole, s.deviation.Plane, division.Of(j)))
}

// deviationsAt returns the local deviations at two quantiles.
func (s *snapshot) deviationsAt(lower, upper float64) (float64, float64) {
	sample := stats.Thin(s.deviation.Values(), 20_011)
	sorted := stats.Sorted(sample)
	last := float64(len(sorted) - 1)
	return float64(sorted[int(lower*last)]), float64(sorted[int(upper*last)])
}

// shuffling is the subband in random order, and what division makes of it.
type shuffling struct {
	picture plane.Plane
	// fair is divided by the lesson's window, and rigged by one that holds its own centre.
	fair   histograms.Tails
	rigged histograms.Tails
}

func (s *snapshot) shuffled(j *lesson.Job) (shuffling, error) {
	type key struct {
		image lesson.ImageKey
		seed  uint64
	}
	shuffled, err := lesson.Cached(j, key{s.photo.Key, j.Seed()}, func(j *lesson.Job) (shuffling, error) {
		// The kept responses fill a smaller picture of the same shape.
		values := s.inner.Values()
		width := int(float64(s.inner.W) * math.Sqrt(s.inner.Kept.Share()))
		height := len(values) / width
		picture := texture.Shuffle(j.Rand("shuffle"), plane.Plane{W: width, H: height, Pix: values[:width*height]})
		withCentre := gsm.Window{Radius: 1, Spacing: 1, Centre: true}
		return shuffling{picture: picture, rigged: dividedTails(picture, withCentre)}, nil
	})
	if err != nil {
		return shuffling{}, err
	}
	// This part follows the window, so it is not cached with the rest.
	shuffled.fair = dividedTails(shuffled.picture, s.window)
	return shuffled, nil
}

// dividedTails describes a plane that is divided by its deviation in a window.
func dividedTails(p plane.Plane, window gsm.Window) histograms.Tails {
	border := window.Radius * window.Spacing
	deviation := window.Deviation(p, border)
	quotient := gsm.Divide(p, deviation, 1)
	return histograms.NewTails(quotient.Pix)
}
