package denoise

import (
	"context"
	"image"
	"math"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/parallel"
	"peel/models/signal/inspect"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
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

// snapshot is a photo with noise added, or with its own.
type snapshot struct {
	photo lesson.Image
	// added is true if the noise is synthetic, so that the photo is the truth.
	added  bool
	damage wiener.Damage
	noisy  plane.Plane
	// noisyPart leaves out what is clipped or blank, where a photo has none of its own noise.
	noisyPart mask.Mask
	// whole is nil in a preview, which denoises only the magnified box.
	whole *result
}

// result is every version of one part of the photo.
type result struct {
	part     image.Rectangle
	versions [versions]plane.Plane
	// psnr is measured against the photo. With its own noise, that only tells how much was removed.
	psnr [versions]float64
	// spectral is the prior on the spectrum, and bands serves the other two.
	spectral wiener.Model
	bands    *denoise.Noisy
}

// levelOf estimates the deviation of the noise. Rounding to 8 bits alone gives 0.29 grey level.
func levelOf(p mask.Plane) float64 {
	const least = 0.1 / pictures.GreyLevels
	return max(denoise.Level(p), least)
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	s := &snapshot{photo: photo, added: !ownNoise.Of(j), noisy: photo.Plane}
	if s.added {
		j.Notef("The noise is synthetic, unclipped and of known size; the priors are fitted to the noisy photo.")
		white, err := pictures.WhiteNoiseFor(j, photo.Plane)
		if err != nil {
			return nil, err
		}
		s.damage.Noise = noiseLevel.Of(j) / pictures.GreyLevels
		s.noisy = s.damage.Apply(photo.Plane, white)
	} else {
		j.Notef("The noise is taken to be white, and as strong everywhere as in the plainest parts.")
		s.noisyPart = inspect.Blank(photo.Plane)
		s.damage.Noise = levelOf(s.noisyPart.On(photo.Plane))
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
	j.Notef("So far only the box is denoised and measured.")
	return s.denoise(j, pictures.MagnifierBox(j, s.noisy))
}

// denoise fits each prior to a part of the noisy photo, and scores its estimate.
func (s *snapshot) denoise(j *lesson.Job, part image.Rectangle) (*result, error) {
	observed, clean := s.noisy, s.photo.Plane
	if part.Dx() < clean.W || part.Dy() < clean.H {
		observed, clean = observed.Crop(part), clean.Crop(part)
	}
	r, err := newResult(j, observed, s.damage)
	if err != nil {
		return nil, err
	}
	r.part = part
	for v, estimate := range r.versions {
		r.psnr[v] = pictures.PSNR(estimate, clean)
	}
	return r, nil
}

// newResult makes every version. The two methods run side by side, since neither keeps all cores busy.
func newResult(ctx context.Context, observed plane.Plane, damage wiener.Damage) (*result, error) {
	r := &result{versions: [versions]plane.Plane{noisy: observed}}
	methods := [...]func(context.Context, wiener.Damage) error{r.useBands, r.useSpectrum}
	err := parallel.Try(len(methods), func(i int) error { return methods[i](ctx, damage) })
	return r, err
}

func (r *result) useSpectrum(ctx context.Context, damage wiener.Damage) (err error) {
	r.spectral, err = wiener.Fit(ctx, r.versions[noisy], damage)
	if err != nil {
		return err
	}
	r.versions[bySpectrum], err = r.spectral.Restore(ctx, r.versions[noisy])
	return err
}

func (r *result) useBands(ctx context.Context, damage wiener.Damage) error {
	r.bands = denoise.New(r.versions[noisy], damage.Noise)
	estimates, err := r.bands.Estimate(ctx, denoise.Marginal, denoise.Mixture)
	if err != nil {
		return err
	}
	r.versions[byMarginals], r.versions[byMixture] = estimates[0], estimates[1]
	return nil
}

// removed returns the RMS difference between a version and the photo, in grey levels.
func (r *result) removed(v version) float64 { return pictures.GreyLevels * math.Pow(10, -r.psnr[v]/20) }
