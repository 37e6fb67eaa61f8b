package marginals

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/subbands"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

func drawControls(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	band, filtered, err := s.chosen(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	type key struct{}
	pixels, err := lesson.Derived(j, key{}, func(*lesson.Job) (histograms.Tails, error) {
		return histograms.NewTails(s.photo.Mask.Select(s.photo.Plane)), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	noise, err := filterNoise(j, band)
	if err != nil {
		return lesson.Scene{}, err
	}
	subband, err := s.subband(j, band)
	if err != nil {
		return lesson.Scene{}, err
	}

	images := figure.Row(
		pictures.Hatched(s.photo.Picture("controls-photo", "Pixels", s.photo.Plane), s.photo.Mask),
		subbands.Picture("controls-subband", "Image, filtered", subband),
		figure.SignedPicture("noise", "White noise, filtered", noise.picture),
	)
	plots := figure.Row(
		controlPlot("pixel_histogram", pixels),
		controlPlot("subband_histogram", filtered.Tails),
		controlPlot("noise_histogram", noise.Tails),
	)
	verdict := "From the image"
	if filtered.Kurtosis <= histograms.GaussianKurtosis {
		verdict = "Here there are none"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the filter gives kurtosis *{%.1f} on it and *{%.1f} on white noise. The pixels themselves have %.1f.",
			verdict, filtered.Kurtosis, noise.Kurtosis, pixels.Kurtosis,
		),
		Figures: figure.Column(images, plots.Weighted(1.3)),
	}, nil
}

// controlPlot is a small plot of one histogram beside the Gaussian.
func controlPlot(id string, tails histograms.Tails) *figure.Figure {
	measured := tails.Area(fmt.Sprintf("kurtosis %.1f", tails.Kurtosis))
	gaussian := histograms.GaussianSeries("Gaussian", 1, 1)
	plot := histograms.TailsPlot(id, "", measured, gaussian)
	plot.X.Label = "Value"
	plot.X.Unit = "deviations"
	plot.Y.Label = "Density"
	return plot
}

// filteredNoise is a band of Gaussian white noise, and the histogram of its values.
type filteredNoise struct {
	histograms.Tails
	picture plane.Plane
}

func filterNoise(j *lesson.Job, band pyramid.Band) (filteredNoise, error) {
	type key struct {
		image lesson.ImageKey
		band  pyramid.Band
	}
	noise, err := j.Load(lesson.Input{Control: lesson.WhiteNoise})
	if err != nil {
		return filteredNoise{}, err
	}
	return lesson.Cached(j, key{noise.Key, band}, func(j *lesson.Job) (filteredNoise, error) {
		analysis, err := subbands.Analysis(j, noise)
		if err != nil {
			return filteredNoise{}, err
		}
		picture := analysis.Odd(band, false).Trim(borderPixels(band))
		return filteredNoise{
			Tails:   histograms.NewTails(picture.Pix),
			picture: picture,
		}, nil
	})
}
