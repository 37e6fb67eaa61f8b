// Package denoise is the lesson "Denoise".
package denoise

import (
	_ "embed"
	"fmt"
	"image"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/denoise"
	"peel/models/uses/wiener"
)

var denoiseNoise = lesson.NewNumber(lesson.Param{
	Name:    "noise",
	Label:   "Noise",
	Unit:    "grey levels",
	Min:     5,
	Max:     50,
	Default: 25,
	Help:    "The deviation σ of the white Gaussian noise that is added, where white is 255. The denoisers are told it.",
})

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "denoise",
		Title:         "Denoise",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       64,
		Caveats:       []string{"The noise is synthetic, unclipped and of known size; the priors are fitted to the noisy photo."},
	},
	Model:   []lesson.Parameter{denoiseNoise},
	Compute: compute,
	Measure: func(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
		r, err := s.result(j)
		values := map[string]float64{"prior_alpha": r.spectral.Prior.Alpha}
		for version, name := range names {
			values["psnr_"+name.Name] = r.psnr[version]
		}
		return lesson.Findings{Values: values}, err
	},
	Pages: []lesson.Page[*snapshot]{
		{
			Draw: page(drawComparison),
			PageInfo: lesson.PageInfo{
				ID:       "compare",
				Title:    "Three priors",
				Params:   pictures.MagnifierParams,
				Question: "Does knowing more about images remove more noise?",
				Equation: "estimate = ∫ x · p(y | x) · p(x) dx / p(y)",
			},
		},
		{
			Draw: page(drawSpectrum),
			PageInfo: lesson.PageInfo{
				ID:       "spectrum",
				Title:    "Spectrum",
				Params:   pictures.MagnifierParams,
				Question: "What can a prior on the spectrum do?",
				Equation: "gain(f) = S(f) / (S(f) + σ^{2})",
			},
		},
		{
			Draw: page(drawMarginals),
			PageInfo: lesson.PageInfo{
				ID:       "marginals",
				Title:    "Marginals",
				Params:   bandControls,
				Question: "What do heavy tails add?",
				Equation: "p(x) ∝ exp(−|x / s|^{p})",
			},
		},
		{
			Draw: page(drawMixture),
			PageInfo: lesson.PageInfo{
				ID:       "mixture",
				Title:    "Scale mixture",
				Params:   bandControls,
				Question: "What do a coefficient's neighbours add?",
				Equation: "estimate = Σ_{z} p(z | y) · zC (zC + C_{noise})^{−1} y",
			},
		},
	},
})

// The versions of the photo.
const (
	denoiseNoisy = iota
	denoiseWiener
	marginal
	gsm
	versions
)

var names = [versions]lesson.Label{
	{Name: "noisy", Text: "Noisy"}, {Name: "wiener", Text: "Spectrum"}, {Name: "marginal", Text: "Marginals"}, {Name: "gsm", Text: "Scale mixture"},
}

type snapshot struct {
	photo  lesson.Image
	damage wiener.Damage
	noisy  plane.Plane
	// whole is nil in a preview, which denoises only the magnified box.
	whole *denoiseResult
}

// denoiseResult is every version of one part of the photo.
type denoiseResult struct {
	part     image.Rectangle
	versions [versions]plane.Plane
	psnr     [versions]float64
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
	s := &snapshot{photo: photo, damage: wiener.Damage{Noise: denoiseNoise.Of(j) / pictures.GreyLevels}}
	s.noisy = s.damage.Apply(photo.Plane, white)
	if j.Preview() {
		return s, nil
	}
	whole, err := s.denoise(j, image.Rect(0, 0, photo.W, photo.H))
	s.whole = &whole
	return s, err
}

func (s *snapshot) denoise(j *lesson.Job, part image.Rectangle) (r denoiseResult, err error) {
	noisy := s.noisy.Crop(part)
	r = denoiseResult{part: part, spectral: wiener.Fit(noisy, s.damage), bands: denoise.New(noisy, s.damage.Noise)}
	r.versions[denoiseNoisy], r.versions[denoiseWiener] = noisy, r.spectral.Restore(noisy)
	if r.versions[marginal], err = r.bands.Marginal(j); err != nil {
		return r, err
	}
	if r.versions[gsm], err = r.bands.Mixture(j); err != nil {
		return r, err
	}
	clean := s.photo.Crop(part)
	for version, p := range r.versions {
		r.psnr[version] = stats.PSNR(stats.MeanSquaredError(p.Pix, clean.Pix))
	}
	return r, nil
}

func (s *snapshot) result(j *lesson.Job) (denoiseResult, error) {
	if s.whole != nil {
		return *s.whole, nil
	}
	j.Notef("While the slider moves, only the box is denoised and measured.")
	return s.denoise(j, pictures.MagnifierBox(j, s.noisy))
}

// view is what a page draws from.
type view struct {
	*snapshot
	denoiseResult
}

func page(draw func(*lesson.Job, view) (lesson.Scene, error)) func(*lesson.Job, *snapshot) (lesson.Scene, error) {
	return func(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
		r, err := s.result(j)
		if err != nil {
			return lesson.Scene{}, err
		}
		return draw(j, view{s, r})
	}
}

// picture shows a version of the photo.
func (v view) picture(version int) *figure.Figure {
	name, p := names[version], pictures.MagnifierInset(v.noisy, v.versions[version], v.part.Min)
	return v.photo.Picture(name.Name, fmt.Sprintf("%s, %.1f dB", name.Text, v.psnr[version]), p)
}

func drawComparison(j *lesson.Job, v view) (lesson.Scene, error) {
	verdict := "Yes"
	switch psnr := v.psnr; {
	case psnr[gsm] < psnr[denoiseWiener]+0.15:
		verdict = "Not here, where the spectrum says enough"
	case !slices.IsSorted(psnr[:]):
		verdict = "Not at every step"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: the noisy photo has a PSNR of %.1f dB. A prior on the spectrum raises it to *{%.1f dB}, heavy-tailed marginals to *{%.1f dB}, and a scale mixture to *{%.1f dB}.",
			verdict, v.psnr[denoiseNoisy], v.psnr[denoiseWiener], v.psnr[marginal], v.psnr[gsm]),
		Figures: pictures.MagnifyAll(
			j, v.picture(denoiseNoisy), v.picture(denoiseWiener), v.picture(marginal), v.picture(gsm),
		),
	}, nil
}
