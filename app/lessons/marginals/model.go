package marginals

import (
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/models/numeric/parallel"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/statistics/gengauss"
	"peel/models/statistics/stats"
)

// snapshot pools every subband of the photos, at the scales that fit in them.
type snapshot struct {
	// photo is the first, which the pictures show.
	photo  lesson.Image
	scales []octave
}

// octave is the subbands of one scale.
type octave [pyramid.Orientations]marginal

// marginal describes the values in one subband. A silent one has no fit.
type marginal struct {
	histograms.Tails
	fit gengauss.Distribution
}

func (m marginal) silent() bool { return m.Deviation() < subbands.Silence }

func compute(j *lesson.Job) (*snapshot, error) {
	type key struct {
		photos        lesson.PhotosKey
		finestSamples int
	}
	k := key{j.PhotosKey(), j.Samples(1 << 20)}
	scales, err := lesson.Cached(j, k, func(j *lesson.Job) ([]octave, error) { return pool(j, k.finestSamples) })
	if err != nil {
		return nil, err
	}
	if len(j.Inputs()) > 1 {
		j.Notef("The subbands' statistics pool the photos; the pictures and the pixel histogram show the first.")
	}
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	return &snapshot{photo: photo, scales: scales}, nil
}

// bandCount is the number of oriented bands, and bandAt numbers them.
const bandCount = pyramid.Scales * pyramid.Orientations

func bandAt(i int) pyramid.Band {
	return pyramid.Band{Scale: i / pyramid.Orientations, Orientation: i % pyramid.Orientations}
}

// pool describes each band's samples from all the photos together.
func pool(j *lesson.Job, finestSamples int) ([]octave, error) {
	photos, err := lesson.MapPhotos(j, func(j *lesson.Job, _ int, img lesson.Image) ([][]float32, error) {
		return sampleBands(j, img, finestSamples)
	})
	if err != nil {
		return nil, err
	}
	scales := make([]octave, pyramid.Scales)
	parallel.Each(bandCount, func(i int) {
		var parts [][]float32
		for _, samples := range photos {
			parts = append(parts, samples[i])
		}
		pooled := slices.Concat(parts...)
		if len(pooled) == 0 {
			return
		}
		band := bandAt(i)
		scales[band.Scale][band.Orientation] = marginal{
			Tails: histograms.NewTails(pooled),
			fit:   gengauss.Fit(pooled),
		}
	})
	fitsNoPhoto := func(o octave) bool { return o[0].Histogram == nil }
	first := slices.IndexFunc(scales, fitsNoPhoto)
	if first >= 0 {
		scales = scales[:first]
	}
	if len(scales) == 0 {
		return nil, subbands.ErrNoScene(j.PhotosName())
	}
	return scales, nil
}

// sampleBands returns one photo's share of the samples, from every band that fits in it.
func sampleBands(j *lesson.Job, img lesson.Image, finestSamples int) ([][]float32, error) {
	analysis, err := subbands.Analysis(j, img)
	if err != nil {
		return nil, err
	}
	samples := make([][]float32, bandCount)
	parallel.Each(bandCount, func(i int) {
		band := bandAt(i)
		if j.Err() != nil || !fits(img.Plane, band.Scale) {
			return
		}
		values := subbands.Samples(analysis, img.Mask, band)
		total := finestSamples >> band.Scale
		share := max(total/len(j.Inputs()), 1)
		samples[i] = stats.Thin(values, share)
	})
	return samples, nil
}

// borderPixels is the border that a subband loses, in pixels of the photo.
func borderPixels(band pyramid.Band) int { return subbands.BorderSamples << band.Scale }

// fits reports whether a scale leaves enough of an image to measure.
func fits(p plane.Plane, scale int) bool {
	samples := min(p.W, p.H) >> scale
	return samples >= 3*subbands.BorderSamples
}

// band returns the chosen band, at the coarsest scale that fits the first photo if need be.
func (s *snapshot) band(j *lesson.Job) pyramid.Band {
	asked := bandScale.Of(j)
	scale := min(asked, len(s.scales)-1)
	for !fits(s.photo.Plane, scale) {
		scale--
	}
	if scale != asked {
		j.Notef("scale is %d, not %d: the scene in %s is too small for it.", scale, asked, s.photo.Input().Name())
	}
	return pyramid.Band{Scale: scale, Orientation: bandOrientation.Of(j)}
}

// chosen returns the chosen band and its statistics, unless it is silent.
func (s *snapshot) chosen(j *lesson.Job) (pyramid.Band, marginal, error) {
	band := s.band(j)
	m := s.scales[band.Scale][band.Orientation]
	if m.silent() {
		return band, m, subbands.ErrSilent(j.PhotosName(), band)
	}
	return band, m, nil
}

// subband returns a band of the first photo at every pixel inside its border.
func (s *snapshot) subband(j *lesson.Job, band pyramid.Band) (mask.Plane, error) {
	whole, err := subbands.Of(j, s.photo, subbands.Filter{Band: band})
	if err != nil {
		return mask.Plane{}, err
	}
	border := borderPixels(band)
	return s.photo.Mask.Clear(border).On(whole).Trim(border), nil
}
