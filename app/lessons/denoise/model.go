package denoise

import (
	"image"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/denoise"
	"peel/models/uses/wiener"
)

// version is the noisy photo, or the estimate that one prior makes from it.
type version int

const (
	noisy version = iota
	bySpectrum
	byMarginals
	byMixture
	versions
)

// names gives each version's name in values and figure IDs, and its title.
var names = [versions]lesson.Label{
	noisy:       {Name: "noisy", Text: "Noisy"},
	bySpectrum:  {Name: "wiener", Text: "Spectrum"},
	byMarginals: {Name: "marginal", Text: "Marginals"},
	byMixture:   {Name: "gsm", Text: "Scale mixture"},
}

// snapshot is a photo with noise added.
type snapshot struct {
	photo  lesson.Image
	damage wiener.Damage
	noisy  plane.Plane
	// whole is nil in a preview, which denoises only the magnified box.
	whole *result
}

// result is every version of one part of the photo.
type result struct {
	part     image.Rectangle
	versions [versions]plane.Plane
	psnr     [versions]float64
	// spectral is the prior on the spectrum, and bands serves the other two.
	spectral wiener.Model
	bands    *denoise.Noisy
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	white, err := pictures.WhiteNoiseFor(j, photo.Plane)
	if err != nil {
		return nil, err
	}
	damage := wiener.Damage{Noise: noiseLevel.Of(j) / pictures.GreyLevels}
	s := &snapshot{
		photo:  photo,
		damage: damage,
		noisy:  damage.Apply(photo.Plane, white),
	}
	if j.Preview() {
		return s, nil
	}
	s.whole, err = s.denoise(j, image.Rect(0, 0, photo.W, photo.H))
	return s, err
}

// result returns the whole photo denoised, or in a preview only the magnified box.
func (s *snapshot) result(j *lesson.Job) (*result, error) {
	if s.whole != nil {
		return s.whole, nil
	}
	j.Notef("While the slider moves, only the box is denoised and measured.")
	return s.denoise(j, pictures.MagnifierBox(j, s.noisy))
}

// denoise fits each prior to a part of the noisy photo, and scores its estimate.
func (s *snapshot) denoise(j *lesson.Job, part image.Rectangle) (*result, error) {
	observed := s.noisy.Crop(part)
	r := &result{
		part:     part,
		spectral: wiener.Fit(observed, s.damage),
		bands:    denoise.New(observed, s.damage.Noise),
	}
	r.versions[noisy] = observed
	r.versions[bySpectrum] = r.spectral.Restore(observed)

	var err error
	r.versions[byMarginals], err = r.bands.Marginal(j)
	if err != nil {
		return nil, err
	}
	r.versions[byMixture], err = r.bands.Mixture(j)
	if err != nil {
		return nil, err
	}

	clean := s.photo.Crop(part)
	for v, estimate := range r.versions {
		meanSquare := stats.MeanSquaredError(estimate.Pix, clean.Pix)
		r.psnr[v] = stats.PSNR(meanSquare)
	}
	return r, nil
}
