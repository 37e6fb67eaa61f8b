package lessons

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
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
	synthesizeRounds = lesson.NewInt(lesson.Param{Name: "rounds", Label: "Rounds", Min: 1, Max: 20, Default: 10,
		Help: "How many times the Heeger–Bergen sample is matched to the photo's histograms."})
	synthesizeScales = lesson.NewInt(lesson.Param{Name: "scales", Label: "Scales", Min: 1, Max: 7, Default: 4,
		Help: "The octaves whose histograms are matched. Anything coarser shares one histogram."})
	synthesizeOrientations = lesson.NewInt(lesson.Param{Name: "orientations", Label: "Orientations", Min: 1, Max: 6, Default: 4,
		Help: "The orientations at each scale. With one, the model cannot know any direction."})
)

var synthesizeLesson = lesson.Define(lesson.Spec[synthesizeSnapshot]{
	Info:  lesson.Info{ID: "synthesize", Title: "Synthesize", MinSide: 128},
	Model: []lesson.Parameter{synthesizeRounds, synthesizeScales, synthesizeOrientations},
	Learn: learnSynthesize,
	Measure: func(_ *lesson.Job, s synthesizeSnapshot) (lesson.Findings, error) {
		values := map[string]float64{}
		for i, img := range s.images {
			name := synthesizeNames[i].Name
			values["kurtosis_"+name], values["alpha_"+name] = img.kurtosis, img.alpha
		}
		return lesson.Findings{Values: values, Arrays: map[string]matrix.Matrix{"sample": s.images[synthesizeMarginals].Matrix()}}, nil
	},
	Pages: []lesson.Page[synthesizeSnapshot]{
		{Draw: drawSynthesizeSamples, PageInfo: lesson.PageInfo{ID: "samples", Title: "Samples", Controls: magnifierControls,
			Question: "What does each model know about the photo?", Equation: "statistics(random sample) = statistics(photo)"}},
		{Draw: drawSynthesizeStatistics, PageInfo: lesson.PageInfo{ID: "statistics", Title: "Statistics",
			Question: "Which statistics does each sample get right?", Equation: "pixels p(x),   power |F(f)|^{2},   subband p(L)"}},
		{Draw: drawSynthesizeMatching, PageInfo: lesson.PageInfo{ID: "matching", Title: "Matching",
			Question: "How does noise become texture?", Equation: "L ← CDF_{photo}^{−1}(CDF_{sample}(L)) in each band, then in the pixels"}},
	},
})

// The photo, and the samples by what they share with it.
const (
	synthesizePhoto = iota
	synthesizeHistogram
	synthesizeSpectrum
	synthesizeMarginals
	synthesizeImages
)

var synthesizeNames = [synthesizeImages]lesson.Label{
	{Name: "photo", Text: "Photo"}, {Name: "histogram", Text: "Histogram"}, {Name: "spectrum", Text: "Spectrum"}, {Name: "marginals", Text: "Marginals"},
}

// synthesizeImage is an image and its statistics.
type synthesizeImage struct {
	plane.Plane
	rings *spectrum.Rings
	// band counts the vertical subband at 0.125 cycle/pixel, in its own deviations.
	band            *stats.Histogram
	alpha, kurtosis float64
}

type synthesizeSnapshot struct {
	photo  lesson.Image
	images [synthesizeImages]synthesizeImage
	// history is the Heeger–Bergen sample's kurtosis after 0, 1, 2 … rounds.
	history []float64
}

func synthesizeDescribe(p plane.Plane) synthesizeImage {
	const border = 32
	bank := pyramid.New(p.W, p.H, pyramid.Options{Scales: 2, Orientations: 4})
	band := stats.Standardize(bank.Subband(spectrum.Forward(p), pyramid.Band{Scale: 1}).Trim(border).Pix, 0, 1)
	img := synthesizeImage{Plane: p, rings: spectrum.Measure(p, true).Rings(), kurtosis: stats.Describe(band).Kurtosis,
		band: stats.NewHistogram(band, -tailsReach, tailsReach, 61)}
	if law, err := img.rings.Fit(); err == nil { // An image with no power has no slope.
		img.alpha = law.Alpha
	}
	return img
}

func learnSynthesize(j *lesson.Job, yield func(synthesizeSnapshot, float64)) error {
	const mostPixels = 512 * 512
	photo, err := j.Photo()
	if err != nil {
		return err
	}
	p := photo.Plane
	if scale := math.Sqrt(mostPixels / float64(len(p.Pix))); scale < 1 {
		// Sides that transform quickly stretch the photo by a few percent at most.
		side := func(n int) int { return min(fourier.SmoothSize(max(int(scale*float64(n)), 128)), n) }
		p = p.Resize(side(p.W), side(p.H), plane.Lanczos)
		j.Notef("The photo is reduced to %d×%d pixels first.", p.W, p.H)
	}
	s := synthesizeSnapshot{photo: photo}
	starts := []func() plane.Plane{
		synthesizePhoto:     func() plane.Plane { return p },
		synthesizeHistogram: func() plane.Plane { return texture.Shuffle(j.Rand("shuffle"), p) },
		synthesizeSpectrum:  func() plane.Plane { return spectrum.RandomPhases(j.Rand("phases"), p) },
	}
	parallel.Each(len(starts), func(i int) { s.images[i] = synthesizeDescribe(starts[i]()) })

	rounds := synthesizeRounds.Of(j)
	show := func(sample synthesizeImage) {
		s.images[synthesizeMarginals], s.history = sample, append(slices.Clip(s.history), sample.kurtosis)
		yield(s, float64(len(s.history)-1)/float64(rounds))
	}
	show(s.images[synthesizeHistogram])
	marginals, err := texture.Measure(j, p, synthesizeScales.Of(j), synthesizeOrientations.Of(j))
	if err != nil {
		return err
	}
	for range rounds {
		sample, err := marginals.Impose(j, s.images[synthesizeMarginals].Plane)
		if err != nil {
			return err
		}
		show(synthesizeDescribe(sample))
	}
	return nil
}

func (s synthesizeSnapshot) picture(i int, title string) *figure.Figure {
	return s.photo.Picture(synthesizeNames[i].Name, title, s.images[i].Plane)
}

// heavyTailed reports whether the photo has anything for the subband histograms to add.
func (s synthesizeSnapshot) heavyTailed() bool {
	return s.images[synthesizePhoto].kurtosis > gaussianKurtosis
}

func drawSynthesizeSamples(j *lesson.Job, s synthesizeSnapshot) (lesson.Scene, error) {
	kurtosis := func(i int) float64 { return s.images[i].kurtosis }
	answer := fmt.Sprintf("None knows objects. The photo's subband kurtosis is *{%.1f}: its histogram alone gives *{%.1f}, its spectrum *{%.1f}, and its subband marginals *{%.1f}.",
		kurtosis(synthesizePhoto), kurtosis(synthesizeHistogram), kurtosis(synthesizeSpectrum), kurtosis(synthesizeMarginals))
	if !s.heavyTailed() {
		answer = fmt.Sprintf("This image has no heavy tails to learn: its subband kurtosis is *{%.1f}, against *{%.1f} in the sample that shares only its spectrum.",
			kurtosis(synthesizePhoto), kurtosis(synthesizeSpectrum))
	}
	return lesson.Scene{Answer: answer, Figures: magnifyAll(j, s.picture(synthesizePhoto, "Photo"),
		s.picture(synthesizeHistogram, "Same histogram"), s.picture(synthesizeSpectrum, "Same spectrum"), s.picture(synthesizeMarginals, "Same marginals"))}, nil
}

func drawSynthesizeStatistics(_ *lesson.Job, s synthesizeSnapshot) (lesson.Scene, error) {
	black, white := s.photo.Range()
	pixels := &figure.Figure{ID: "pixel_histograms", Title: "Pixels",
		X: figure.Axis{Label: "Pixel value", Min: black, Max: white}, Y: figure.Axis{Label: "Density"}}
	power := &figure.Figure{ID: "spectra", Title: "Power spectrum", X: frequencyAxis, Y: figure.Axis{Label: "Power", Unit: "variance", Log: true, Min: 1e-5, Max: 1e4}}
	band := &figure.Figure{ID: "band_histograms", Title: "Vertical subband",
		X: figure.Axis{Label: "Value", Unit: "deviations", Min: -tailsReach, Max: tailsReach},
		Y: figure.Axis{Label: "Density", Log: true, Min: 1e-5, Max: 3}}
	for i, img := range s.images {
		add := func(f *figure.Figure, x, y []float64) {
			series := figure.Series{Name: synthesizeNames[i].Text, X: x, Y: y, Ink: figure.Hue(i - 1)}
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

func drawSynthesizeMatching(j *lesson.Job, s synthesizeSnapshot) (lesson.Scene, error) {
	photo, err := j.RegionPicture("photo", s.photo)
	done, target := len(s.history)-1, s.images[synthesizePhoto].kurtosis
	progress := figure.Series{Y: s.history, Mark: figure.Joined, Ink: figure.Green}
	for round := range s.history {
		progress.X = append(progress.X, float64(round))
	}
	plot := &figure.Figure{
		ID: "progress", Series: []figure.Series{progress},
		X:     figure.Axis{Label: "Round", Max: float64(synthesizeRounds.Of(j))},
		Y:     figure.Axis{Label: "Subband kurtosis", Max: max(1.25*target, slices.Max(s.history))},
		Spans: []figure.Span{{Name: "photo", Lo: target, Hi: target, Horizontal: true}},
	}
	verdict := "Large values gather into blobs and bits of edge"
	switch {
	case !s.heavyTailed():
		verdict = "Here there are no heavy tails to gain"
	case s.history[done]-3 < (target-3)/5:
		verdict = "So far it has hardly begun to"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: by round %d the subband kurtosis has gone from %.1f to *{%.1f}, and the photo's is %.1f.", verdict, done, s.history[0], s.history[done], target),
		Figures: figure.Row(s.picture(synthesizeMarginals, fmt.Sprintf("Heeger–Bergen sample, round %d", done)).Weighted(1.2),
			figure.Column(photo, plot)),
	}, err
}
