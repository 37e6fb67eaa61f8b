package marginals

import (
	"slices"
	"sync"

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

// snapshot describes the subbands of the photos, at the scales that fit in them.
type snapshot struct {
	// photo is the first, which the pictures show.
	photo  lesson.Image
	scales int
	// bands has one for each of bandAt. Those of a single photo are measured when a page first needs them.
	bands []func() marginal
}

// marginal describes the values in one subband. A silent one has no fit.
type marginal struct {
	histograms.Tails
	fit gengauss.Distribution
}

func (m marginal) silent() bool { return m.Deviation() < subbands.Silence }

func compute(j *lesson.Job) (*snapshot, error) {
	measureBands := bandsOfOne
	if len(j.Inputs()) > 1 {
		measureBands = bandsOfSeveral
	}
	bands, err := measureBands(j, j.Samples(1<<20))
	if err != nil {
		return nil, err
	}
	photo, err := j.Aside().Photo()
	if err != nil {
		return nil, err
	}
	s := &snapshot{photo: photo, scales: pyramid.Scales, bands: bands}
	for s.scales > 0 && s.at(pyramid.Band{Scale: s.scales - 1}).Histogram == nil {
		s.scales--
	}
	if s.scales == 0 {
		return nil, subbands.ErrNoScene(j.PhotosName())
	}
	return s, nil
}

// bandCount is the number of oriented bands, and bandAt numbers them.
const bandCount = pyramid.Scales * pyramid.Orientations

func bandAt(i int) pyramid.Band {
	return pyramid.Band{Scale: i / pyramid.Orientations, Orientation: i % pyramid.Orientations}
}

func (s *snapshot) at(band pyramid.Band) marginal {
	return s.bands[band.Scale*pyramid.Orientations+band.Orientation]()
}

// all returns every band that fits, in the order of bandAt.
func (s *snapshot) all(j *lesson.Job) ([]marginal, error) {
	all := make([]marginal, s.scales*pyramid.Orientations)
	parallel.Each(len(all), func(i int) {
		if j.Err() == nil {
			all[i] = s.bands[i]()
		}
	})
	return all, j.Err()
}

func bandsOfOne(j *lesson.Job, finestSamples int) (bands []func() marginal, err error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	analysis, err := subbands.Analysis(j, photo)
	for i := range bandCount {
		bands = append(bands, sync.OnceValue(func() marginal {
			return describe(sample(analysis, photo, bandAt(i), finestSamples, 1))
		}))
	}
	return bands, err
}

// bandsOfSeveral measures every band at once, since a pool must let go of its pixels.
func bandsOfSeveral(j *lesson.Job, finestSamples int) (bands []func() marginal, err error) {
	type key struct {
		photos        lesson.PhotosKey
		finestSamples int
	}
	pooled, err := lesson.Cached(j, key{j.PhotosKey(), finestSamples}, func(j *lesson.Job) ([]marginal, error) {
		return pool(j, finestSamples)
	})
	j.Notef("The subbands' statistics pool the photos; the pictures and the pixel histogram show the first.")
	for _, m := range pooled {
		bands = append(bands, func() marginal { return m })
	}
	return bands, err
}

// pool describes each band's samples from all the photos together.
func pool(j *lesson.Job, finestSamples int) ([]marginal, error) {
	photos, err := lesson.MapPhotos(j, func(j *lesson.Job, _ int, img lesson.Image) ([][]float32, error) {
		analysis, err := subbands.Analysis(j, img)
		if err != nil {
			return nil, err
		}
		samples := make([][]float32, bandCount)
		parallel.Each(bandCount, func(i int) {
			if j.Err() == nil {
				samples[i] = sample(analysis, img, bandAt(i), finestSamples, len(j.Inputs()))
			}
		})
		return samples, nil
	})
	if err != nil {
		return nil, err
	}
	pooled := make([]marginal, bandCount)
	parallel.Each(bandCount, func(i int) {
		var parts [][]float32
		for _, samples := range photos {
			parts = append(parts, samples[i])
		}
		pooled[i] = describe(slices.Concat(parts...))
	})
	return pooled, nil
}

// sample returns the share of a band's samples that falls to one of so many photos, or none if it does not fit.
func sample(analysis pyramid.Analysis, img lesson.Image, band pyramid.Band, finestSamples, photos int) []float32 {
	if !fits(img.Plane, band.Scale) {
		return nil
	}
	total := finestSamples >> band.Scale
	return stats.Thin(subbands.Samples(analysis, img.Mask, band), max(total/photos, 1))
}

func describe(samples []float32) marginal {
	if len(samples) == 0 {
		return marginal{}
	}
	return marginal{Tails: histograms.NewTails(samples), fit: gengauss.Fit(samples)}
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
	scale := min(asked, s.scales-1)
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
	m := s.at(band)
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
