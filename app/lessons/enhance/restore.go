package enhance

import (
	"fmt"
	"image"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/spectra"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/wiener"
)

var (
	blur = lesson.NewNumber(lesson.Param{
		Name:    "blur",
		Label:   "Blur",
		Unit:    "pixels",
		Min:     0.3,
		Max:     4,
		Default: 1.5,
		Help:    "The deviation of the Gaussian blur. The filters are told it.",
	})
	noise = lesson.NewNumber(lesson.Param{
		Name:    "noise",
		Label:   "Noise",
		Unit:    "grey levels",
		Min:     0.1,
		Max:     25,
		Default: 1,
		Log:     true,
		Help:    "The deviation σ of the white Gaussian noise added after the blur, where white is 255.",
	})
	damageControls = append([]lesson.Parameter{blur, noise}, pictures.MagnifierParams...)
)

type enhanceVersion struct {
	plane.Plane
	psnr float64
}

type restoration struct {
	model                      wiener.Model
	damaged, inverse, restored enhanceVersion
}

func restore(j *lesson.Job, photo lesson.Image) (r restoration, err error) {
	const quickPixels, previewMargin = 540 * 540, 96
	j.Notef("The blur and noise are synthetic and known; the inverse filter's gain stops at %d.", wiener.InverseLimit)
	white, err := pictures.WhiteNoiseFor(j, photo.Plane)
	if err != nil {
		return r, err
	}
	clean, part := photo.Plane, image.Rect(0, 0, photo.W, photo.H)
	if len(photo.Pix) > quickPixels && j.Preview() {
		j.Notef("During a drag, only the part around the box is processed.")
		part = pictures.MagnifierBox(j, clean).Inset(-previewMargin).Intersect(part)
		clean, white = clean.Crop(part), white.Crop(part)
	}
	version := func(p plane.Plane) enhanceVersion {
		return enhanceVersion{
			pictures.MagnifierInset(photo.Plane, p, part.Min),
			stats.PSNR(stats.MeanSquaredError(p.Pix, clean.Pix)),
		}
	}
	damage := wiener.Damage{Blur: blur.Of(j), Noise: noise.Of(j) / pictures.GreyLevels}
	damaged := damage.Apply(clean, white)
	r.model = wiener.Fit(damaged, damage)
	r.damaged, r.inverse, r.restored = version(damaged), version(damage.Filter(damaged, damage.Inverse)), version(r.model.Restore(damaged))
	return r, nil
}

func (v enhanceVersion) picture(photo lesson.Image, id, name string) *figure.Figure {
	return photo.Picture(id, fmt.Sprintf("%s, %.1f dB", name, v.psnr), v.Plane)
}

func drawRestored(j *lesson.Job, photo lesson.Image) (lesson.Scene, error) {
	r, err := restore(j, photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	verdict, inverse := "In part", "amplifies the noise and "
	if r.restored.psnr < r.damaged.psnr+0.1 {
		verdict = "Not here"
	}
	if r.inverse.psnr > r.restored.psnr-1 {
		inverse = ""
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: the Wiener filter, with its prior on the spectrum, takes the PSNR from %.1f to *{%.1f dB}. Simply dividing by the blur %sgives *{%.1f dB}.",
			verdict, r.damaged.psnr, r.restored.psnr, inverse, r.inverse.psnr),
		Figures: pictures.MagnifyAll(j, photo.Picture("photo", "Original", photo.Plane),
			r.damaged.picture(photo, "blurred", "Blurred"), r.inverse.picture(photo, "inverse", "Inverse"), r.restored.picture(photo, "wiener", "Wiener")),
	}, nil
}

func drawFilters(j *lesson.Job, photo lesson.Image) (lesson.Scene, error) {
	r, err := restore(j, photo)
	if err != nil {
		return lesson.Scene{}, err
	}
	model, frequencies := r.model, figure.Linspace(0, 0.5, 251)
	filter := figure.Curve("Wiener", frequencies, model.Gain).Styled(figure.Line, figure.Orange)
	plot := &figure.Figure{
		ID:    "filters",
		Title: "The blur and two ways to undo it",
		X:     figure.Axis{Label: spectra.FrequencyAxis.Label, Unit: spectra.FrequencyAxis.Unit, Max: 0.5},
		Y:     figure.Axis{Label: "Gain", Log: true, Min: 1e-3, Max: 2 * wiener.InverseLimit},
		Series: []figure.Series{
			figure.Curve("blur B", frequencies, model.Transfer).Styled(figure.Line, figure.Blue),
			figure.Curve("inverse", frequencies, model.Inverse).Styled(figure.Dashed, figure.Green), filter,
		},
	}
	most := slices.Max(filter.Y)
	answer := fmt.Sprintf(
		"Here it need not: the blurred signal outweighs the noise up to 0.5 cycle/pixel, so the filter follows the inverse, to a gain of *{%.1f}.",
		most,
	)
	// At an SNR of 1, blur and filter together pass half.
	if i := slices.IndexFunc(frequencies, func(f float64) bool {
		return model.Gain(f)*model.Transfer(f) < 0.5
	}); i >= 0 {
		answer = fmt.Sprintf(
			"It predicts that noise outweighs the blurred signal above *{%.2f cycle/pixel}. The filter gives up there, so its gain never exceeds *{%.1f}.",
			frequencies[i],
			most,
		)
		plot.Spans = []figure.Span{{Name: "mostly noise", Lo: frequencies[i], Hi: 0.5}}
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(pictures.Magnified(j, r.restored.picture(photo, "wiener", "Wiener")), plot.Weighted(2.2)),
	}, nil
}
