package synthesize

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/spectra"
	"peel/models/statistics/stats"
)

func drawStatistics(_ *lesson.Job, s snapshot) (lesson.Scene, error) {
	const pixelBins = 32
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
	for v := range versions {
		img := s.images[v]
		values := stats.NewHistogram(img.Pix, black, white, pixelBins)
		frequencies, rings := img.rings.Curve()
		pixels.Series = append(pixels.Series, v.series(values.Centres(), values.Density()))
		power.Series = append(power.Series, v.series(frequencies, rings))
		band.Series = append(band.Series, v.series(img.band.Centres(), img.band.Density()))
		// The spectrum's legend serves all three.
		pixels.Series[v].Unlisted = true
		band.Series[v].Unlisted = true
	}

	photo := s.images[original]
	sample := s.images[sameMarginals]
	verdict := "and outline"
	if math.Abs(sample.alpha-photo.alpha) > 0.6 || sample.kurtosis < 0.6*photo.kurtosis {
		verdict = "but here miss some of"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"Those it was given. The marginals include the pixel histogram, "+
				"%s the spectrum (*{α = %.2f}; the photo has %.2f) and the tails (kurtosis *{%.1f}; %.1f).",
			verdict, sample.alpha, photo.alpha, sample.kurtosis, photo.kurtosis,
		),
		Figures: figure.Row(figure.Column(pixels, band), power),
	}, nil
}

// series returns a curve in the version's own look: dots for the photo, and a line for each sample.
func (v version) series(x, y []float64) figure.Series {
	curve := figure.Series{Name: names[v].Text, X: x, Y: y}
	if v == original {
		return curve.Styled(figure.Dots, figure.Plain)
	}
	curve.Ink = figure.Hue(int(v - sameHistogram))
	if v == sameMarginals {
		curve.Mark = figure.Dashed
	}
	return curve
}
