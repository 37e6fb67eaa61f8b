package marginals

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/spectra"
	"peel/app/lessons/internal/subbands"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

// subband returns a band of the first photo at every pixel inside its border.
func (s *marginalsBands) subband(j *lesson.Job, band pyramid.Band) (p plane.Plane, border int, err error) {
	border = marginalsBorder << band.Scale
	if p, err = subbands.Of(j, s.photo, subbands.Filter{Band: band}); err == nil {
		p = p.Trim(border)
	}
	return p, border, err
}

func drawTails(j *lesson.Job, s *marginalsBands) (lesson.Scene, error) {
	band, b, err := s.chosen(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	subband, border, err := s.subband(j, band)
	if err != nil {
		return lesson.Scene{}, err
	}
	photo, err := histograms.LitPhoto(j, s.photo, histograms.LitResponses, subband, b.Deviation(), border)
	if err != nil {
		return lesson.Scene{}, err
	}
	fit := b.fit
	fit.Scale /= b.Deviation()
	plot := histograms.TailsPlot("histogram", "Responses at "+subbands.Name(band),
		b.Area("measured"),
		figure.Curve(
			fmt.Sprintf("fit, p = %.2f", fit.Exponent),
			figure.Linspace(-histograms.TailsReach, histograms.TailsReach, 202),
			fit.Density,
		).Styled(figure.Line, figure.Red),
		histograms.GaussianSeries("Gaussian", 1, 1))
	return lesson.Scene{
		Answer: marginalsVerdict(b),
		Figures: figure.Row(
			figure.Column(photo, subbands.Picture("subband", "Subband", subband)),
			histograms.SelectRange(j, plot, histograms.LitResponses).Weighted(1.9),
		),
	}, nil
}

func marginalsVerdict(b marginalsBand) string {
	measured := fmt.Sprintf(
		"Kurtosis is *{%.1f} and the fitted exponent *{p = %.2f}, where a Gaussian has 3 and 2.",
		b.Kurtosis,
		b.fit.Exponent,
	)
	switch {
	case b.Kurtosis >= 6:
		return "No: most are near zero, and a few are huge. " + measured
	case b.Kurtosis > histograms.GaussianKurtosis:
		return "Not quite: the tails are somewhat heavy, as in dense texture. " + measured
	case b.Kurtosis < 2.5:
		return "No: the tails are light, as in a regular pattern. " + measured
	}
	return "Here they are, or nearly. " + measured
}

// strip shows the middle of four filters, and lets a click choose one.
func strip(id, title string, p lesson.IntParam, chosen, side int, bandAt func(i int) pyramid.Band) *figure.Figure {
	const field = 128
	tiles, impulse := matrix.New(int(p.Max)+1, side*side), pyramid.Impulse(field)
	middle := image.Rect(0, 0, side, side).Add(image.Pt(field/2-side/2, field/2-side/2))
	for i := range tiles.Rows {
		copy(tiles.Row(i), impulse.Odd(bandAt(i), false).Crop(middle).Pix)
	}
	f := figure.TileGrid(id, title, tiles, side)
	f.Hint = "Click one"
	f.Tiles.Columns, f.Tiles.Outlined, f.Pointers = tiles.Rows, []int{chosen}, p.PickIndex()
	return f
}

// passband shows a band's response over the frequency plane.
func passband(band pyramid.Band) *figure.Figure {
	const side = 129
	half := pyramid.New(
		side, side, pyramid.Options{Scales: pyramid.Scales, Orientations: pyramid.Orientations},
	).Response(band)
	response := plane.FromFunc(side, side, func(x, y int) float64 {
		x, y = x-side/2, y-side/2
		if x < 0 {
			x, y = -x, -y
		}
		return float64(half.At((y+side)%side, x))
	})
	return spectra.FrequencyMap("passband", "Frequencies it passes", response, 0, 1)
}

func drawPyramid(j *lesson.Job, s *marginalsBands) (lesson.Scene, error) {
	band := s.band(j)
	subband, _, err := s.subband(j, band)
	if err != nil {
		return lesson.Scene{}, err
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"Each passes one octave at one orientation. This one prefers stripes *{%.0f pixels} apart, at *{%d°} from vertical.",
			1/band.Frequency(),
			subbands.Degrees(band),
		),
		Figures: figure.Row(
			figure.Column(
				strip("scales", "Scales", marginalsScale, band.Scale, 45,
					func(i int) pyramid.Band { return pyramid.Band{Scale: i, Orientation: band.Orientation} }),
				strip("orientations", "Orientations", marginalsOrientation, band.Orientation, 8<<band.Scale+1,
					func(i int) pyramid.Band { return pyramid.Band{Scale: band.Scale, Orientation: i} }),
				passband(band).Weighted(2)),
			figure.SignedPicture("subband", "Subband of "+s.photo.Name(), subband).Weighted(1.6)),
	}, nil
}

// byScale plots a number for every band that is not silent, and lists them.
func (s *marginalsBands) byScale(
	id, title string, chosen pyramid.Band, gaussian float64, of func(marginalsBand) float64,
) (*figure.Figure, []float64) {
	var names []string
	var all []float64
	series := make([]figure.Series, pyramid.Orientations)
	for scale, row := range s.scales {
		names = append(names, fmt.Sprint(scale))
		for k, b := range row {
			series[k].Name, series[k].Mark = fmt.Sprintf("%d°", subbands.Degrees(pyramid.Band{Orientation: k})), figure.Joined
			if !b.silent() {
				series[k].X, series[k].Y, all = append(series[k].X, float64(scale)), append(series[k].Y, of(b)), append(all, of(b))
			}
		}
	}
	return &figure.Figure{
		ID:       id,
		Title:    title,
		Pointers: marginalsScale.PickX(),
		X:        figure.Categories("Scale, fine to coarse", names...),
		Y:        figure.Axis{Label: title, Max: 1.15 * max(slices.Max(all), gaussian)},
		Series:   append(series, figure.Marker(float64(chosen.Scale), of(s.scales[chosen.Scale][chosen.Orientation]))),
		Spans:    []figure.Span{{Name: "Gaussian", Lo: gaussian, Hi: gaussian, Horizontal: true, Ink: figure.Plain}},
	}, all
}

func drawBands(j *lesson.Job, s *marginalsBands) (lesson.Scene, error) {
	band, _, err := s.chosen(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	kurtosisPlot, kurtoses := s.byScale("kurtosis", "Kurtosis", band, 3, func(b marginalsBand) float64 {
		return b.Kurtosis
	})
	exponentPlot, exponents := s.byScale("exponent", "Exponent p", band, 2, func(b marginalsBand) float64 {
		return b.fit.Exponent
	})
	heavy := len(slices.DeleteFunc(slices.Clone(kurtoses), func(k float64) bool {
		return k <= histograms.GaussianKurtosis
	}))
	verdict := "Not all"
	switch heavy {
	case len(kurtoses):
		verdict = "Yes"
	case 0:
		verdict = "No"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: *{%d of %d} bands have kurtosis above %g. It runs from %.1f to %.1f, and p from %.2f to %.2f.",
			verdict, heavy, len(kurtoses), histograms.GaussianKurtosis, slices.Min(kurtoses), slices.Max(kurtoses), slices.Min(exponents), slices.Max(exponents)),
		Figures: figure.Row(kurtosisPlot, exponentPlot),
	}, nil
}

// sample is a picture and the histogram of its values.
type sample struct {
	histograms.Tails
	picture plane.Plane
}

// marginalsNoise returns a band of Gaussian white noise.
func marginalsNoise(j *lesson.Job, band pyramid.Band) (sample, error) {
	type key struct {
		image lesson.ImageKey
		band  pyramid.Band
	}
	noise, err := j.Load(lesson.Input{Control: lesson.WhiteNoise})
	if err != nil {
		return sample{}, err
	}
	return lesson.Cached(j, key{noise.Key, band}, func(j *lesson.Job) (sample, error) {
		a, err := subbands.Analysis(j, noise)
		if err != nil {
			return sample{}, err
		}
		p := a.Odd(band, false).Trim(marginalsBorder << band.Scale)
		return sample{histograms.NewTails(p.Pix), p}, nil
	})
}

func drawControls(j *lesson.Job, s *marginalsBands) (lesson.Scene, error) {
	type key struct{}
	band, b, err := s.chosen(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	pixels, pixelsErr := lesson.Derived(j, key{}, func(*lesson.Job) (histograms.Tails, error) {
		return histograms.NewTails(s.photo.Pix), nil
	})
	noise, noiseErr := marginalsNoise(j, band)
	subband, _, err := s.subband(j, band)
	if err := cmp.Or(pixelsErr, noiseErr, err); err != nil {
		return lesson.Scene{}, err
	}
	panel := func(id string, t histograms.Tails) *figure.Figure {
		plot := histograms.TailsPlot(
			id, "", t.Area(fmt.Sprintf("kurtosis %.1f", t.Kurtosis)), histograms.GaussianSeries("Gaussian", 1, 1),
		)
		plot.X.Label, plot.X.Unit, plot.Y.Label = "Value", "deviations", "Density"
		return plot
	}
	verdict := "From the image"
	if b.Kurtosis <= histograms.GaussianKurtosis {
		verdict = "Here there are none"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the filter gives kurtosis *{%.1f} on it and *{%.1f} on white noise. The pixels themselves have %.1f.",
			verdict,
			b.Kurtosis,
			noise.Kurtosis,
			pixels.Kurtosis,
		),
		Figures: figure.Column(
			figure.Row(
				s.photo.Picture("photo", "Pixels", s.photo.Plane),
				subbands.Picture("subband", "Image, filtered", subband),
				figure.SignedPicture("noise", "White noise, filtered", noise.picture),
			),
			figure.Row(
				panel("pixel_histogram", pixels),
				panel("subband_histogram", b.Tails),
				panel("noise_histogram", noise.Tails),
			).Weighted(1.3)),
	}, nil
}
