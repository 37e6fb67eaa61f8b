// Package marginals is the lesson "Subband histograms".
package marginals

import (
	_ "embed"
	"slices"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/statistics/gengauss"
	"peel/models/statistics/stats"
)

var (
	marginalsScale = lesson.NewInt(lesson.Param{
		Name:    "scale",
		Label:   "Scale",
		Max:     pyramid.Scales - 1,
		Default: 1,
		Help:    "The subband's octave. Scale 0 peaks at 0.25 cycle per pixel, and each next one at half of that.",
	})
	marginalsOrientation = lesson.NewInt(lesson.Param{
		Name:  "orientation",
		Label: "Orientation",
		Unit:  "× 45°",
		Max:   pyramid.Orientations - 1,
		Help:  "The stripes that the subband prefers: 0 is vertical and 2 is horizontal.",
	})
	controls = []lesson.Parameter{marginalsScale, marginalsOrientation}
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*marginalsBands]{
	Info: lesson.Info{
		ID:      "marginals",
		Title:   "Subband histograms",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.Several,
		MinSide: 64,
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*marginalsBands]{
		{
			Draw: drawTails,
			PageInfo: lesson.PageInfo{
				ID:       "tails",
				Title:    "Heavy tails",
				Params:   append(slices.Clone(controls), histograms.LitResponses),
				Question: "Are a filter's responses Gaussian?",
				Equation: "P(x) ∝ exp(−|x / s|^{p})",
			},
		},
		{
			Draw: drawPyramid,
			PageInfo: lesson.PageInfo{
				ID:       "pyramid",
				Title:    "Pyramid",
				Params:   controls,
				Question: "What does each filter of the steerable pyramid pick out?",
				Equation: "|H(f, φ)| ∝ cos(½π log_{2}(f / f_{0})) · |cos(φ − θ)|^{3}",
			},
		},
		{
			Draw: drawBands,
			PageInfo: lesson.PageInfo{
				ID:       "bands",
				Title:    "All bands",
				Params:   controls,
				Question: "Are the tails heavy at every scale and orientation?",
				Equation: "kurtosis = mean(x^{4}) / mean(x^{2})^{2}",
			},
		},
		{
			Draw: drawControls,
			PageInfo: lesson.PageInfo{
				ID:       "controls",
				Title:    "Controls",
				Params:   controls,
				Question: "Do the heavy tails come from the image or from the filter?",
				Equation: "filter ∗ Gaussian noise = Gaussian noise",
			},
		},
	},
})

// marginalsBorder is how many of a decimated subband's samples are cut from each side.
const marginalsBorder = 8

// marginalsBand describes one subband. A silent one has no fit.
type marginalsBand struct {
	histograms.Tails
	fit gengauss.Distribution
}

func (b marginalsBand) silent() bool { return b.Deviation() < subbands.Silence }

// marginalsBands pools every subband of the photos, at the scales that fit in them.
type marginalsBands struct {
	photo  lesson.Image
	scales [][pyramid.Orientations]marginalsBand
}

// fits reports whether a scale leaves enough of an image to measure.
func fits(p plane.Plane, scale int) bool { return min(p.W, p.H)>>scale >= 3*marginalsBorder }

func compute(j *lesson.Job) (*marginalsBands, error) {
	type key lesson.PhotosKey
	scales, err := lesson.Cached(j, key(j.PhotosKey()), pool)
	if err != nil {
		return nil, err
	}
	if len(j.Inputs()) > 1 {
		j.Notef("The subbands' statistics pool the photos; the pictures and the pixel histogram show the first.")
	}
	photo, err := j.Photo()
	return &marginalsBands{photo, scales}, err
}

func pool(j *lesson.Job) ([][pyramid.Orientations]marginalsBand, error) {
	const bands, finestSamples = pyramid.Scales * pyramid.Orientations, 1 << 20
	photos, err := lesson.MapPhotos(j, func(j *lesson.Job, _ int, img lesson.Image) (samples [bands][]float32, err error) {
		a, err := subbands.Analysis(j, img)
		parallel.Each(bands, func(i int) {
			band := pyramid.Band{Scale: i / pyramid.Orientations, Orientation: i % pyramid.Orientations}
			if err == nil && j.Err() == nil && fits(img.Plane, band.Scale) {
				samples[i] = stats.Thin(
					a.Odd(band, true).Trim(marginalsBorder).Pix, max(finestSamples>>band.Scale/len(j.Inputs()), 1),
				)
			}
		})
		return samples, err
	})
	if err != nil {
		return nil, err
	}
	scales := make([][pyramid.Orientations]marginalsBand, pyramid.Scales)
	parallel.Each(bands, func(i int) {
		parts := make([][]float32, len(photos))
		for k := range photos {
			parts[k] = photos[k][i]
		}
		x := slices.Concat(parts...)
		if len(x) > 0 {
			scales[i/pyramid.Orientations][i%pyramid.Orientations] = marginalsBand{histograms.NewTails(x), gengauss.Fit(x)}
		}
	})
	return slices.DeleteFunc(scales, func(row [pyramid.Orientations]marginalsBand) bool {
		return row[0].Histogram == nil
	}), nil
}

// band returns the chosen band, at the coarsest scale that fits the first photo if need be.
func (s *marginalsBands) band(j *lesson.Job) pyramid.Band {
	band := pyramid.Band{Scale: marginalsScale.Of(j), Orientation: marginalsOrientation.Of(j)}
	for !fits(s.photo.Plane, band.Scale) {
		band.Scale--
	}
	asked := marginalsScale.Of(j)
	if asked != band.Scale {
		j.Notef("scale is %d, not %d: %s is too small for coarser filters.", band.Scale, asked, s.photo.Input().Name())
	}
	return band
}

// chosen returns the chosen band and its statistics, unless it is silent.
func (s *marginalsBands) chosen(j *lesson.Job) (pyramid.Band, marginalsBand, error) {
	band := s.band(j)
	b := s.scales[band.Scale][band.Orientation]
	if b.silent() {
		return band, b, subbands.ErrSilent(j.PhotosName(), band)
	}
	return band, b, nil
}

func measure(j *lesson.Job, s *marginalsBands) (lesson.Findings, error) {
	_, chosen, err := s.chosen(j)
	kurtoses, exponents := matrix.New(len(s.scales), pyramid.Orientations), matrix.New(len(s.scales), pyramid.Orientations)
	for scale, row := range s.scales {
		for orientation, b := range row {
			if !b.silent() {
				kurtoses.Set(scale, orientation, float32(b.Kurtosis))
				exponents.Set(scale, orientation, float32(b.fit.Exponent))
			}
		}
	}
	return lesson.Findings{
		Values: map[string]float64{
			"kurtosis":  chosen.Kurtosis,
			"exponent":  chosen.fit.Exponent,
			"deviation": chosen.Deviation(),
		},
		Arrays: map[string]matrix.Matrix{"kurtoses": kurtoses, "exponents": exponents},
	}, err
}
