package denoise

import (
	"fmt"
	"image"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/spectra"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/statistics/stats"
	"peel/models/uses/denoise"
)

var (
	denoiseScale = lesson.NewInt(lesson.Param{
		Name:    "scale",
		Label:   "Scale shown",
		Min:     0,
		Max:     3,
		Default: 1,
		Help:    "The vertical band to look inside. Scale 0 peaks at 0.25 cycle/pixel, and each next one an octave lower.",
	})
	bandControls = append([]lesson.Parameter{denoiseScale}, pictures.MagnifierParams...)
)

// beside lays plots out to the right of one version and its magnified box.
func (v view) beside(j *lesson.Job, version int, left, right *figure.Figure) figure.Layout {
	return figure.Row(pictures.Magnified(j, v.picture(version)), left.Weighted(1.5), right.Weighted(1.5))
}

func drawSpectrum(j *lesson.Job, v view) (lesson.Scene, error) {
	model, noise := v.spectral, v.damage.Noise*v.damage.Noise
	observed := spectra.RingSeries("noisy photo", model.Observed).Styled(figure.Dots, figure.Blue)
	across := spectra.FrequencyAxis
	across.Min, across.Max = 1.0/256, 0.5
	frequencies := figure.Logspace(across.Min, across.Max, 200)
	power := &figure.Figure{
		ID:    "power",
		Title: "Signal and noise",
		X:     across,
		Y:     figure.Axis{Label: "Power", Unit: "variance", Log: true, Min: 1e-4, Max: 1e3},
		Series: []figure.Series{
			observed,
			figure.Curve("prior S", frequencies, model.Prior.At).Styled(figure.Line, figure.Orange),
			figure.Curve("noise σ^{2}", frequencies, func(float64) float64 {
				return noise
			}).Styled(figure.Dashed, figure.Muted),
		},
	}
	gain := figure.Curve("", frequencies, model.Gain).Styled(figure.Area, figure.Orange)
	filter := &figure.Figure{
		ID:     "filter",
		Title:  "The Wiener filter",
		X:      across,
		Y:      figure.Axis{Label: "Gain", Max: 1.05},
		Series: []figure.Series{gain},
	}

	benefit := v.psnr[denoiseWiener] - v.psnr[denoiseNoisy]
	answer := fmt.Sprintf(
		"Little: the signal outweighs the noise at every frequency, so the filter keeps them all and changes the PSNR by *{%+.1f dB}.",
		benefit,
	)
	switch half := slices.IndexFunc(gain.Y, func(g float64) bool { return g < 0.5 }); {
	case half == 0:
		answer = fmt.Sprintf(
			"The noise outweighs the signal even at low frequencies, so the filter keeps little but the mean, for *{%+.1f dB}.",
			benefit,
		)
	case half > 0:
		answer = fmt.Sprintf(
			"It can blur: noise outweighs the signal above *{%.2f cycle/pixel}, so the filter fades those frequencies, edges and all, for *{%+.1f dB}.",
			frequencies[half],
			benefit,
		)
	}
	return lesson.Scene{Answer: answer, Figures: v.beside(j, denoiseWiener, power, filter)}, nil
}

// band is the chosen band, in noise deviations.
type band struct {
	denoise.Subband
	histogram *stats.Histogram
}

// denoiseReach is how far the plots of coefficients go, in noise deviations.
const denoiseReach = 10

func (v view) band(j *lesson.Job) (band, error) {
	type key struct {
		scale int
		part  image.Rectangle
	}
	scale := denoiseScale.Of(j)
	return lesson.Derived(j, key{scale, v.part}, func(j *lesson.Job) (band, error) {
		b, err := v.bands.Subband(j, pyramid.Band{Scale: scale})
		if err != nil {
			return band{}, err
		}
		for _, p := range []plane.Plane{b.Noisy, b.Marginal, b.Mixture} {
			vector.Scale(p.Pix, p.Pix, float32(1/math.Sqrt(b.Shrinkage.Noise)))
		}
		return band{b, stats.NewHistogram(b.Noisy.Pix, -denoiseReach, denoiseReach, 61)}, nil
	})
}

func axis(label string, reach float64) figure.Axis {
	return figure.Axis{Label: label, Unit: "noise deviations", Min: -reach, Max: reach}
}

// shrink returns the marginal estimate for y, both in noise deviations.
func (b band) shrink(y float64) float64 {
	deviation := math.Sqrt(b.Shrinkage.Noise)
	value := []float32{float32(y * deviation)}
	b.Shrinkage.Apply(value, value)
	return float64(value[0]) / deviation
}

// estimates plots other series under the marginal rule.
func (b band) estimates(id string, others ...figure.Series) *figure.Figure {
	const reach = 6
	diagonal := figure.Series{
		X:     []float64{-reach, reach},
		Y:     []float64{-reach, reach},
		Ink:   figure.Muted,
		Size:  0.4,
		Guide: true,
	}
	rule := figure.Curve(
		"marginal rule", figure.Linspace(-reach, reach, 97), b.shrink,
	).Styled(figure.Line, figure.Orange)
	return &figure.Figure{
		ID:     id,
		Title:  "The estimate",
		X:      axis("Noisy y", reach),
		Y:      axis("Estimate", reach),
		Series: slices.Concat([]figure.Series{diagonal}, others, []figure.Series{rule}),
	}
}

func drawMarginals(j *lesson.Job, v view) (lesson.Scene, error) {
	b, err := v.band(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	fit, xs := b.Shrinkage, figure.Linspace(-denoiseReach, denoiseReach, 201)
	deviation := math.Sqrt(fit.Noise)
	densities := &figure.Figure{
		ID:    "prior",
		Title: fmt.Sprintf("The band at %.3g cycle/pixel", pyramid.Band{Scale: denoiseScale.Of(j)}.Frequency()),
		X:     axis("Value", denoiseReach),
		Y:     figure.Axis{Label: "Probability density", Log: true, Min: 1e-5, Max: 10},
		Series: []figure.Series{
			histograms.DensitySeries("noisy y", b.histogram).Styled(figure.Dots, figure.Blue),
			figure.Curve("prior", xs, func(x float64) float64 {
				return deviation * fit.Prior.Density(x*deviation)
			}).Styled(figure.Line, figure.Orange),
			figure.Curve("noise", xs, distuv.UnitNormal.Prob).Styled(figure.Dashed, figure.Muted),
		},
	}
	linear := figure.Curve("linear", xs, func(y float64) float64 { return y * fit.Signal / (fit.Signal + fit.Noise) })
	small, large := b.shrink(1), b.shrink(5)/5
	answer := fmt.Sprintf(
		"A nonlinearity: with *{p = %.2f}, a value as large as the noise keeps *{%.0f%%} of its size, and one five times larger keeps *{%.0f%%}.",
		fit.Prior.Exponent,
		100*small,
		100*large,
	)
	if large < small+0.05 {
		answer = fmt.Sprintf(
			"Almost nothing here: with *{p = %.2f} the rule is nearly a line, keeping *{%.0f%%} of small values and *{%.0f%%} of large ones.",
			fit.Prior.Exponent,
			100*small,
			100*large,
		)
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: v.beside(j, marginal, densities, b.estimates("shrinkage", linear.Styled(figure.Dashed, figure.Green))),
	}, nil
}

func drawMixture(j *lesson.Job, v view) (lesson.Scene, error) {
	b, err := v.band(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	// An odd step does not keep to a few columns.
	const points = 6000
	cloud := figure.Series{Name: "with neighbours", Mark: figure.Cloud, Ink: figure.Blue}
	for i := 0; i < len(b.Noisy.Pix); i += len(b.Noisy.Pix)/points | 1 {
		cloud.X, cloud.Y = append(cloud.X, float64(b.Noisy.Pix[i])), append(cloud.Y, float64(b.Mixture.Pix[i]))
	}
	box, limit := pictures.MagnifierBox(j, v.noisy).Sub(v.part.Min), 3*stats.RMS(b.Noisy.Pix)
	detail := func(id, title string, p plane.Plane) *figure.Figure {
		return figure.Picture(id, title, p.Crop(box), -limit, limit)
	}
	picture := v.picture(gsm)
	pictures.Magnify(j, picture)

	benefit := v.psnr[gsm] - v.psnr[marginal]
	answer := fmt.Sprintf(
		"Context: the same value is kept among large neighbours and removed among small ones. That is worth *{%.1f dB} more than the marginal rule.",
		benefit,
	)
	if benefit < 0.1 {
		answer = fmt.Sprintf(
			"Nothing useful here: judging each value by its neighbours changes the PSNR by *{%+.1f dB}.", benefit,
		)
	}
	return lesson.Scene{
		Answer: answer,
		Figures: figure.Row(
			figure.Column(
				figure.Row(picture, detail("band_noisy", "Noisy band, in the box", b.Noisy)),
				figure.Row(
					detail("band_marginal", "Marginal rule", b.Marginal),
					detail("band_mixture", "With neighbours", b.Mixture),
				)),
			b.estimates("context", cloud)),
	}, nil
}
