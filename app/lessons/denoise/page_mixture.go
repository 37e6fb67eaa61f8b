package denoise

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func drawMixture(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	r, err := s.result(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	b, err := r.band(j)
	if err != nil {
		return lesson.Scene{}, err
	}

	// The picture carries the box, but it is the band that is magnified.
	picture, err := s.picture(j, "mixture-gsm", r, byMixture)
	if err != nil {
		return lesson.Scene{}, err
	}
	pictures.Magnify(j, picture)
	box := pictures.MagnifierBox(j, s.noisy).Sub(r.part.Min)
	limit := 3 * stats.RMS(b.Noisy.Pix)
	detail := func(id, title string, p plane.Plane) *figure.Figure {
		return figure.Picture(id, title, p.Crop(box), -limit, limit)
	}
	observed := detail("band_noisy", "Noisy band, in the box", b.Noisy)
	marginal := detail("band_marginal", "Marginal rule", b.Marginal)
	mixture := detail("band_mixture", "With neighbours", b.Mixture)
	images := figure.Column(
		figure.Row(picture, observed),
		figure.Row(marginal, mixture),
	)

	plot := b.estimatePlot("context", b.mixtureCloud())
	answer := mixtureAnswer(r.psnr[byMixture] - r.psnr[byMarginals])
	if !s.added {
		answer = fmt.Sprintf(
			"With no clean photo there is no score. Judging each value by its neighbours "+
				"removes *{%.1f grey levels} RMS, where the marginal rule removes *{%.1f}.",
			r.removed(byMixture), r.removed(byMarginals),
		)
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(images, plot),
	}, nil
}

// mixtureCloud plots the scale mixture's estimate against the noisy value, for some coefficients.
func (b band) mixtureCloud() figure.Series {
	const dots = 6000
	count := len(b.Noisy.Pix)
	step := (count / dots) | 1 // An odd step does not keep to a few columns.
	cloud := figure.Series{Name: "with neighbours", Mark: figure.Cloud, Ink: figure.Blue}
	for i := 0; i < count; i += step {
		cloud.X = append(cloud.X, float64(b.Noisy.Pix[i]))
		cloud.Y = append(cloud.Y, float64(b.Mixture.Pix[i]))
	}
	return cloud
}

func mixtureAnswer(benefit float64) string {
	if benefit < 0.1 {
		return fmt.Sprintf(
			"Nothing useful here: judging each value by its neighbours changes the PSNR by *{%+.1f dB}.",
			benefit,
		)
	}
	return fmt.Sprintf(
		"Context: the same value is kept among large neighbours and removed among small ones. "+
			"That is worth *{%.1f dB} more than the marginal rule.",
		benefit,
	)
}
