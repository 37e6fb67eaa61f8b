package spectrum

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/spectra"
	"peel/app/lessons/internal/wording"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

var (
	spectrumZoom = lesson.NewNumber(lesson.Param{
		Name:    "zoom",
		Label:   "Zoom",
		Unit:    "×",
		Min:     1,
		Max:     3,
		Default: 2,
		Log:     true,
		Help:    "How much closer the second view stands. Both views have the same number of pixels, and neither is enlarged.",
	})
	sampleAlpha = lesson.NewNumber(lesson.Param{
		Name:    "sample_alpha",
		Label:   "α of the sample",
		Min:     0,
		Max:     4,
		Default: 2,
		Help:    "The exponent of the Gaussian sample's power spectrum. 0 is white noise.",
	})
	whitening = lesson.NewNumber(lesson.Param{
		Name:    "whitening",
		Label:   "Whitening",
		Unit:    "of α",
		Min:     0,
		Max:     1,
		Default: 1,
		Help:    "How much of the fitted slope to remove.",
	})
	spectrumOther = lesson.NewPhoto(lesson.Param{
		Name:  "other",
		Label: "Second photo",
		Help:  "The photo to swap phases with.",
	}, "builtin:astronaut")
)

// measuredRings returns a plane's ring average, named with its fitted α.
func measuredRings(j *lesson.Job, name string, p plane.Plane) (figure.Series, spectrum.PowerLaw, error) {
	rings := spectrum.Measure(p, window.Of(j)).Rings()
	law, err := rings.Fit()
	return spectra.RingSeries(fmt.Sprintf("%s, α = %s", name, wording.TwoDecimals(law.Alpha)), rings), law, err
}

func (s *photoSpectrum) series() figure.Series {
	return spectra.RingSeries(fmt.Sprintf("photo, α = %.2f", s.law.Alpha), s.rings)
}

func drawZoom(j *lesson.Job, s *photoSpectrum) (lesson.Scene, error) {
	type key struct{}
	type view struct {
		plane  plane.Plane
		series figure.Series
		law    spectrum.PowerLaw
	}
	photo, zoom := s.photo, spectrumZoom.Of(j)
	shrunk := func(by float64) (w, h int) { return int(float64(photo.W) / by), int(float64(photo.H) / by) }
	look := func(name string, zoom float64) (v view, err error) {
		w, h := shrunk(spectrumZoom.Max)
		v.plane = photo.Centre(shrunk(zoom)).Resize(w, h, plane.Lanczos)
		v.series, v.law, err = measuredRings(j, name, v.plane)
		return v, err
	}
	far, err := lesson.Derived(j, key{}, func(*lesson.Job) (view, error) { return look("far", 1) })
	if err != nil {
		return lesson.Scene{}, err
	}
	near, err := look("near", zoom)
	if err != nil {
		return lesson.Scene{}, fmt.Errorf("the middle of %s: %w", photo.Input().Name(), err)
	}
	farPicture := photo.Picture("far", "Far", far.plane)
	w, h := float64(far.plane.W), float64(far.plane.H)
	farPicture.Series = []figure.Series{figure.Outline(w*(1-1/zoom)/2, h*(1-1/zoom)/2, w/zoom, h/zoom)}
	verdict := "The slope hardly does"
	if math.Abs(near.law.Alpha-far.law.Alpha) > 0.35 {
		verdict = "Here it does, because the middle differs from the whole"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: *{α = %.2f} from far and *{α = %.2f} from %.1f times closer. Only a power law keeps its shape under every zoom.",
			verdict,
			far.law.Alpha,
			near.law.Alpha,
			zoom,
		),
		Figures: figure.Row(
			figure.Column(farPicture, photo.Picture("near", "Near", near.plane)),
			ringPlot("zoom_rings", far.series, near.series).Weighted(1.7)),
	}, nil
}

func drawGaussianSample(j *lesson.Job, s *photoSpectrum) (lesson.Scene, error) {
	type key struct{ seed uint64 }
	const side = 512
	white, err := lesson.Cached(j, key{j.Seed()}, func(j *lesson.Job) (spectrum.Transform, error) {
		return spectrum.Forward(spectrum.WhiteNoise(j.Rand("sample"), side, side)), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	alpha, moments := sampleAlpha.Of(j), stats.Describe(s.photo.Pix)
	sample := spectrum.Colour(white, alpha)
	sample.Pix = stats.Standardize(sample.Pix, moments.Mean, moments.Deviation())
	series, law, err := measuredRings(j, "sample", sample)
	look := "clouds"
	if alpha < 1 {
		look = "snow"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"No: Gaussian noise with *{α = %.2f} looks like %s at best, with no edges or objects. This image has α = %.2f.",
			law.Alpha,
			look,
			s.law.Alpha,
		),
		Figures: figure.Row(
			s.photo.Picture("sample", "Synthetic Gaussian sample", sample),
			ringPlot("sample_rings", s.series(), series)),
	}, err
}

func drawWhitened(j *lesson.Job, s *photoSpectrum) (lesson.Scene, error) {
	whitened := spectrum.Whiten(s.photo.Plane, whitening.Of(j)*s.law.Alpha)
	whitened.Pix = stats.Standardize(whitened.Pix, 0, stats.Describe(s.photo.Pix).Deviation())
	series, law, err := measuredRings(j, "whitened", whitened)
	kurtosis := stats.Describe(whitened.Pix).Kurtosis
	verdict := "edges stand out, so the spectrum was not the whole story"
	switch {
	case kurtosis <= histograms.GaussianKurtosis:
		verdict = "nothing stands out from Gaussian values"
	case math.Abs(law.Alpha) > 0.5 && whitening.Of(j) < 1:
		verdict = "the spectrum is not flat yet"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"With the slope at *{α = %s}, the pixels have kurtosis *{%.1f} (a Gaussian has 3): %s.",
			wording.TwoDecimals(law.Alpha),
			kurtosis,
			verdict,
		),
		Figures: figure.Row(
			figure.SignedPicture("whitened", "Whitened", whitened),
			ringPlot("whitened_rings", s.series(), series)),
	}, err
}

func drawPhaseSwap(j *lesson.Job, s *photoSpectrum) (lesson.Scene, error) {
	other, err := spectrumOther.Load(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	side := min(s.photo.W, s.photo.H, other.W, other.H)
	a, b := s.photo.Square(side), other.Square(side)
	transformA, transformB := spectrum.Forward(a), spectrum.Forward(b)
	withPhasesA, withPhasesB := spectrum.Combine(transformB, transformA), spectrum.Combine(transformA, transformB)
	byPhase, byAmplitude := stats.Correlation(withPhasesA.Pix, a.Pix), stats.Correlation(withPhasesB.Pix, a.Pix)
	verdict := "Phases"
	if byPhase < byAmplitude+0.1 {
		verdict = "These two images cannot tell"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the hybrid with A's phases correlates *{%.2f} with A, and the one with A's amplitudes *{%.2f}.",
			verdict,
			byPhase,
			byAmplitude,
		),
		Figures: figure.Row(
			figure.Column(
				s.photo.Picture("photo_a", "A: "+s.photo.Name(), a), s.photo.Picture("photo_b", "B: "+other.Name(), b),
			),
			s.photo.Picture("phases_a", "Phases of A, amplitudes of B", withPhasesA).Weighted(1.8),
			s.photo.Picture("phases_b", "Phases of B, amplitudes of A", withPhasesB).Weighted(1.8)),
	}, nil
}
