// Package spectrum is the lesson "Power spectrum".
package spectrum

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/spectra"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

var window = lesson.NewSwitch(lesson.Param{
	Name:  "window",
	Label: "Hann window",
	Help:  "Fades the borders. Without it, the jump between opposite borders draws a cross in the spectrum.",
}, true)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*photoSpectrum]{
	Info: lesson.Info{
		ID:      "spectrum",
		Title:   "Power spectrum",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.Several,
		MinSide: 32,
	},
	Model:   []lesson.Parameter{window},
	Compute: compute,
	Measure: func(_ *lesson.Job, s *photoSpectrum) (lesson.Findings, error) {
		fx, fy := s.power.Peak()
		return lesson.Findings{Values: map[string]float64{
			"alpha":          s.law.Alpha,
			"misfit":         s.law.Misfit,
			"peak_frequency": math.Hypot(fx, fy),
		}}, nil
	},
	Pages: []lesson.Page[*photoSpectrum]{
		{
			Draw: drawPowerLaw,
			PageInfo: lesson.PageInfo{
				ID:       "power",
				Title:    "Power law",
				Question: "How is power spread over spatial frequency?",
				Equation: "P(f) = |F(f)|^{2} ∝ 1 / f^{α}",
			},
		},
		{
			Draw: drawOrientationPower,
			PageInfo: lesson.PageInfo{
				ID:       "orientation",
				Title:    "Orientation",
				Question: "Do all orientations have the same power?",
				Equation: "P(f, θ) ≈ A(θ) / f^{α}",
			},
		},
		{
			Draw: drawZoom,
			PageInfo: lesson.PageInfo{
				ID:       "zoom",
				Title:    "Zoom",
				Params:   []lesson.Parameter{spectrumZoom},
				Question: "Does the spectrum depend on how close you stand?",
				Equation: "P(s·f) = s^{−α} P(f)",
			},
		},
		{
			Draw: drawGaussianSample,
			PageInfo: lesson.PageInfo{
				ID:       "sample",
				Title:    "Sample",
				Params:   []lesson.Parameter{sampleAlpha},
				Question: "Is a power law enough to make a photograph?",
				Equation: "F(f) = white noise × f^{−α/2}",
			},
		},
		{
			Draw: drawWhitened,
			PageInfo: lesson.PageInfo{
				ID:       "whiten",
				Title:    "Whiten",
				Params:   []lesson.Parameter{whitening},
				Question: "What is left when the spectrum is made flat?",
				Equation: "F_{white}(f) = F(f) · f^{α/2}",
			},
		},
		{
			Draw: drawPhaseSwap,
			PageInfo: lesson.PageInfo{
				ID:       "phases",
				Title:    "Phases",
				Params:   []lesson.Parameter{spectrumOther},
				Question: "Which holds the picture: amplitudes or phases?",
				Equation: "F_{hybrid} = |F_{A}| · exp(i·phase of F_{B})",
			},
		},
	},
})

// photoSpectrum has the rings and law of all the photos, and the rest of the first.
type photoSpectrum struct {
	photo lesson.Image
	power spectrum.Power
	rings *spectrum.Rings
	law   spectrum.PowerLaw
}

func powerOf(j *lesson.Job, img lesson.Image) (spectrum.Power, error) {
	type key struct {
		image    lesson.ImageKey
		windowed bool
	}
	windowed := window.Of(j)
	return lesson.Cached(j, key{img.Key, windowed}, func(*lesson.Job) (spectrum.Power, error) {
		return spectrum.Measure(img.Plane, windowed), nil
	})
}

func compute(j *lesson.Job) (*photoSpectrum, error) {
	all, err := lesson.MapPhotos(j, func(j *lesson.Job, _ int, img lesson.Image) (*spectrum.Rings, error) {
		power, err := powerOf(j, img)
		if err != nil {
			return nil, err
		}
		return power.Rings(), nil
	})
	if err != nil {
		return nil, err
	}
	s := &photoSpectrum{rings: new(spectrum.Rings)}
	for _, rings := range all {
		s.rings.Merge(rings)
	}
	if s.law, err = s.rings.Fit(); err != nil {
		return nil, fmt.Errorf("%s: %w", j.PhotosName(), err)
	}
	if s.photo, err = j.Photo(); err != nil {
		return nil, err
	}
	if len(all) > 1 {
		j.Notef("The ring average pools the photos; the pictures show the first.")
	}
	s.power, err = powerOf(j, s.photo)
	return s, err
}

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

func spectrumMap(j *lesson.Job, s *photoSpectrum) (*figure.Figure, error) {
	type key struct{}
	logPower, err := lesson.Derived(j, key{}, func(*lesson.Job) (plane.Plane, error) { return s.power.Centred(), nil })
	_, power := s.rings.Curve()
	lo := math.Floor(math.Log10(slices.Min(power)) - 0.5)
	hi := max(math.Ceil(math.Log10(s.law.At(spectrum.FitLow))), lo+3)
	f := spectra.FrequencyMap("spectrum", "Power spectrum", logPower, lo, hi)
	f.Images[0].Scale = "log_{10} power"
	return f, err
}

func drawPowerLaw(j *lesson.Job, s *photoSpectrum) (lesson.Scene, error) {
	photo, err := j.RegionPicture("photo", s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	powerMap, err := spectrumMap(j, s)
	measured := spectra.RingSeries("measured", s.rings).Styled(figure.Dots, figure.Blue)
	fit := figure.Curve(
		fmt.Sprintf("fit, α = %.2f", s.law.Alpha), measured.X, s.law.At,
	).Styled(figure.Line, figure.Orange)
	return lesson.Scene{
		Answer: powerLawAnswer(s.law),
		Figures: figure.Row(
			figure.Column(photo, powerMap.Weighted(1.25)), ringPlot("rings", fit, measured).Weighted(1.7),
		),
	}, err
}

func powerLawAnswer(law spectrum.PowerLaw) string {
	alpha := fmt.Sprintf("*{α = %.2f}", law.Alpha)
	switch {
	case law.Misfit > 0.4:
		return fmt.Sprintf(
			"No power law describes this image: the best line, %s, misses the rings by a factor of %.2g.",
			alpha,
			math.Pow(10, law.Misfit),
		)
	case math.Abs(law.Alpha) < 0.3:
		return "Power is about the same at every frequency, " + alpha + ": like white noise, and unlike a natural scene."
	case law.Alpha < 0:
		return "Power rises with frequency, " + alpha + ": the opposite of a natural scene."
	case law.Alpha < 1.6:
		return "Power falls with frequency, " + alpha + ", more slowly than in a typical scene (α ≈ 2): fine texture or noise is strong."
	case law.Alpha > 2.5:
		return "Power falls along a line, " + alpha + ": steeper than the classic α ≈ 2, as in most close-ups and soft-focus photos."
	}
	return "Power falls along a straight line on log-log axes, with " + alpha + ": close to the α ≈ 2 of natural scenes."
}

func drawOrientationPower(j *lesson.Job, s *photoSpectrum) (lesson.Scene, error) {
	const bins = 24
	type key struct{}
	power, err := lesson.Derived(j, key{}, func(*lesson.Job) ([]float64, error) {
		return s.power.ByOrientation(s.law.Alpha, bins), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	photo, err := j.RegionPicture("photo", s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	powerMap, err := spectrumMap(j, s)
	degrees, most := figure.Linspace(0, 180, bins+1), slices.Max(power)
	plot := &figure.Figure{
		ID:      "orientation",
		Title:   "Power by orientation",
		Caption: "0° is vertical stripes and 90° horizontal",
		X:       figure.Axis{Label: "Orientation", Unit: "degrees", Ticks: figure.TicksAt("%g", 0, 45, 90, 135, 180)},
		Y:       figure.Axis{Label: "Power", Unit: "× average", Max: max(1.1*most, 2)},
		Series:  []figure.Series{{X: degrees, Y: append(slices.Clone(power), power[0]), Mark: figure.Area}},
		Spans:   []figure.Span{{Name: "no preference", Lo: 1, Hi: 1, Horizontal: true}},
	}
	answer := fmt.Sprintf(
		"No: stripes at *{%.0f°} from vertical have *{%.1f times} the average power.",
		degrees[slices.Index(power, most)],
		most,
	)
	if most < 1.25 {
		answer = fmt.Sprintf("Nearly: the strongest orientation has only *{%.2f times} the average power.", most)
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(figure.Column(photo, powerMap.Weighted(1.25)), plot.Weighted(1.7)),
	}, err
}
