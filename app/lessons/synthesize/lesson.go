// Package synthesize is the lesson "Synthesize".
package synthesize

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/spectra"
	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
	"peel/models/uses/texture"
)

var (
	synthesizeRounds = lesson.NewInt(lesson.Param{
		Name:    "rounds",
		Label:   "Rounds",
		Min:     1,
		Max:     20,
		Default: 10,
		Help:    "How many times the Heeger–Bergen sample is matched to the photo's histograms.",
	})
	scales = lesson.NewInt(lesson.Param{
		Name:    "scales",
		Label:   "Scales",
		Min:     1,
		Max:     7,
		Default: 4,
		Help:    "The octaves whose histograms are matched. Anything coarser shares one histogram.",
	})
	orientations = lesson.NewInt(lesson.Param{
		Name:    "orientations",
		Label:   "Orientations",
		Min:     1,
		Max:     6,
		Default: 4,
		Help:    "The orientations at each scale. With one, the model cannot know any direction.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[snapshot]{
	Info: lesson.Info{
		ID:      "synthesize",
		Title:   "Synthesize",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.One,
		MinSide: 128,
	},
	Model: []lesson.Parameter{synthesizeRounds, scales, orientations},
	Learn: learn,
	Measure: func(_ *lesson.Job, s snapshot) (lesson.Findings, error) {
		values := map[string]float64{}
		for i, img := range s.images {
			name := names[i].Name
			values["kurtosis_"+name], values["alpha_"+name] = img.kurtosis, img.alpha
		}
		return lesson.Findings{
			Values: values,
			Arrays: map[string]matrix.Matrix{"sample": s.images[synthesizeMarginals].Matrix()},
		}, nil
	},
	Pages: []lesson.Page[snapshot]{
		{
			Draw: drawSamples,
			PageInfo: lesson.PageInfo{
				ID:       "samples",
				Title:    "Samples",
				Params:   pictures.MagnifierParams,
				Question: "What does each model know about the photo?",
				Equation: "statistics(random sample) = statistics(photo)",
			},
		},
		{
			Draw: drawStatistics,
			PageInfo: lesson.PageInfo{
				ID:       "statistics",
				Title:    "Statistics",
				Question: "Which statistics does each sample get right?",
				Equation: "pixels p(x),   power |F(f)|^{2},   subband p(L)",
			},
		},
		{
			Draw: drawMatching,
			PageInfo: lesson.PageInfo{
				ID:       "matching",
				Title:    "Matching",
				Question: "How does noise become texture?",
				Equation: "L ← CDF_{photo}^{−1}(CDF_{sample}(L)) in each band, then in the pixels",
			},
		},
	},
})

// The photo, and the samples by what they share with it.
const (
	synthesizePhoto = iota
	histogram
	synthesizeSpectrum
	synthesizeMarginals
	images
)

var names = [images]lesson.Label{
	{Name: "photo", Text: "Photo"}, {Name: "histogram", Text: "Histogram"}, {Name: "spectrum", Text: "Spectrum"}, {Name: "marginals", Text: "Marginals"},
}

// image is an image and its statistics.
type image struct {
	plane.Plane
	rings *spectrum.Rings
	// band counts the vertical subband at 0.125 cycle/pixel, in its own deviations.
	band            *stats.Histogram
	alpha, kurtosis float64
}

type snapshot struct {
	photo  lesson.Image
	images [images]image
	// history is the Heeger–Bergen sample's kurtosis after 0, 1, 2 … rounds.
	history []float64
}

func describe(p plane.Plane) image {
	const border = 32
	bank := pyramid.New(p.W, p.H, pyramid.Options{Scales: 2, Orientations: 4})
	band := stats.Standardize(bank.Subband(spectrum.Forward(p), pyramid.Band{Scale: 1}).Trim(border).Pix, 0, 1)
	img := image{
		Plane:    p,
		rings:    spectrum.Measure(p, true).Rings(),
		kurtosis: stats.Describe(band).Kurtosis,
		band:     stats.NewHistogram(band, -histograms.TailsReach, histograms.TailsReach, 61),
	}
	if law, err := img.rings.Fit(); err == nil { // An image with no power has no slope.
		img.alpha = law.Alpha
	}
	return img
}

func learn(j *lesson.Job, yield func(snapshot, float64)) error {
	const mostPixels = 512 * 512
	photo, err := j.Photo()
	if err != nil {
		return err
	}
	p := photo.Plane
	scale := math.Sqrt(mostPixels / float64(len(p.Pix)))
	if scale < 1 {
		// Sides that transform quickly stretch the photo by a few percent at most.
		side := func(n int) int { return min(fourier.SmoothSize(max(int(scale*float64(n)), 128)), n) }
		p = p.Resize(side(p.W), side(p.H), plane.Lanczos)
		j.Notef("The photo is reduced to %d×%d pixels first.", p.W, p.H)
	}
	s := snapshot{photo: photo}
	starts := []func() plane.Plane{
		synthesizePhoto:    func() plane.Plane { return p },
		histogram:          func() plane.Plane { return texture.Shuffle(j.Rand("shuffle"), p) },
		synthesizeSpectrum: func() plane.Plane { return spectrum.RandomPhases(j.Rand("phases"), p) },
	}
	parallel.Each(len(starts), func(i int) { s.images[i] = describe(starts[i]()) })

	rounds := synthesizeRounds.Of(j)
	show := func(sample image) {
		s.images[synthesizeMarginals], s.history = sample, append(slices.Clip(s.history), sample.kurtosis)
		yield(s, float64(len(s.history)-1)/float64(rounds))
	}
	show(s.images[histogram])
	marginals, err := texture.Measure(j, p, scales.Of(j), orientations.Of(j))
	if err != nil {
		return err
	}
	for range rounds {
		sample, err := marginals.Impose(j, s.images[synthesizeMarginals].Plane)
		if err != nil {
			return err
		}
		show(describe(sample))
	}
	return nil
}

func (s snapshot) picture(i int, title string) *figure.Figure {
	return s.photo.Picture(names[i].Name, title, s.images[i].Plane)
}

// heavyTailed reports whether the photo has anything for the subband histograms to add.
func (s snapshot) heavyTailed() bool {
	return s.images[synthesizePhoto].kurtosis > histograms.GaussianKurtosis
}

func drawSamples(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	kurtosis := func(i int) float64 { return s.images[i].kurtosis }
	answer := fmt.Sprintf("None knows objects. The photo's subband kurtosis is *{%.1f}: its histogram alone gives *{%.1f}, its spectrum *{%.1f}, and its subband marginals *{%.1f}.",
		kurtosis(synthesizePhoto), kurtosis(histogram), kurtosis(synthesizeSpectrum), kurtosis(synthesizeMarginals))
	if !s.heavyTailed() {
		answer = fmt.Sprintf("This image has no heavy tails to learn: its subband kurtosis is *{%.1f}, against *{%.1f} in the sample that shares only its spectrum.",
			kurtosis(synthesizePhoto), kurtosis(synthesizeSpectrum))
	}
	return lesson.Scene{
		Answer: answer,
		Figures: pictures.MagnifyAll(j, s.picture(synthesizePhoto, "Photo"),
			s.picture(histogram, "Same histogram"), s.picture(synthesizeSpectrum, "Same spectrum"), s.picture(synthesizeMarginals, "Same marginals")),
	}, nil
}

func drawStatistics(_ *lesson.Job, s snapshot) (lesson.Scene, error) {
	black, white := s.photo.Range()
	pixels := &figure.Figure{
		ID:    "pixel_histograms",
		Title: "Pixels",
		X:     figure.Axis{Label: "Pixel value", Min: black, Max: white},
		Y:     figure.Axis{Label: "Density"},
	}
	power := &figure.Figure{
		ID:    "spectra",
		Title: "Power spectrum",
		X:     spectra.FrequencyAxis,
		Y:     figure.Axis{Label: "Power", Unit: "variance", Log: true, Min: 1e-5, Max: 1e4},
	}
	band := &figure.Figure{
		ID:    "band_histograms",
		Title: "Vertical subband",
		X:     figure.Axis{Label: "Value", Unit: "deviations", Min: -histograms.TailsReach, Max: histograms.TailsReach},
		Y:     figure.Axis{Label: "Density", Log: true, Min: 1e-5, Max: 3},
	}
	for i, img := range s.images {
		add := func(f *figure.Figure, x, y []float64) {
			series := figure.Series{Name: names[i].Text, X: x, Y: y, Ink: figure.Hue(i - 1)}
			switch i {
			case synthesizePhoto:
				series.Mark, series.Ink = figure.Dots, figure.Plain
			case synthesizeMarginals:
				series.Mark = figure.Dashed
			}
			f.Series = append(f.Series, series)
		}
		values := stats.NewHistogram(img.Pix, black, white, 32)
		frequencies, rings := img.rings.Curve()
		add(pixels, values.Centres(), values.Density())
		add(power, frequencies, rings)
		add(band, img.band.Centres(), img.band.Density())
	}
	photo, sample := s.images[synthesizePhoto], s.images[synthesizeMarginals]
	verdict := "and outline"
	if math.Abs(sample.alpha-photo.alpha) > 0.6 || sample.kurtosis < 0.6*photo.kurtosis {
		verdict = "but here miss some of"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("Those it was given. The marginals include the pixel histogram, %s the spectrum (*{α = %.2f}; the photo has %.2f) and the tails (kurtosis *{%.1f}; %.1f).",
			verdict, sample.alpha, photo.alpha, sample.kurtosis, photo.kurtosis),
		Figures: figure.Row(figure.Column(pixels, band), power),
	}, nil
}

func drawMatching(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	photo, err := j.RegionPicture("photo", s.photo)
	done, target := len(s.history)-1, s.images[synthesizePhoto].kurtosis
	progress := figure.Series{Y: s.history, Mark: figure.Joined, Ink: figure.Green}
	for round := range s.history {
		progress.X = append(progress.X, float64(round))
	}
	plot := &figure.Figure{
		ID:     "progress",
		Series: []figure.Series{progress},
		X:      figure.Axis{Label: "Round", Max: float64(synthesizeRounds.Of(j))},
		Y:      figure.Axis{Label: "Subband kurtosis", Max: max(1.25*target, slices.Max(s.history))},
		Spans:  []figure.Span{{Name: "photo", Lo: target, Hi: target, Horizontal: true}},
	}
	verdict := "Large values gather into blobs and bits of edge"
	switch {
	case !s.heavyTailed():
		verdict = "Here there are no heavy tails to gain"
	case s.history[done]-3 < (target-3)/5:
		verdict = "So far it has hardly begun to"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: by round %d the subband kurtosis has gone from %.1f to *{%.1f}, and the photo's is %.1f.",
			verdict,
			done,
			s.history[0],
			s.history[done],
			target,
		),
		Figures: figure.Row(s.picture(
			synthesizeMarginals, fmt.Sprintf("Heeger–Bergen sample, round %d", done),
		).Weighted(1.2),
			figure.Column(photo, plot)),
	}, err
}
