package bases

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"peel/app/figure"
	"peel/app/lessons/internal/histograms"
	"peel/models/numeric/vector"
	"peel/models/signal/gabor"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// Inspection shows all the tiles beside the chosen one, its Gabor fit, its
// spectrum and the histogram of its responses, whose axis is called name.
func (v View) Inspection(responses []float32, name string) figure.Layout {
	tile := v.Tiles.Row(v.Chosen)
	fit := v.Fits[v.Chosen]

	limit := float64(vector.MaxAbs(tile))
	pixels := plane.Plane{W: v.Side, H: v.Side, Pix: tile}
	large := figure.Picture("tile", fmt.Sprint("Tile ", v.Chosen), pixels, -limit, limit)
	large.Caption = fmt.Sprintf("%d×%[1]d pixels", v.Side)

	length := math.Sqrt(vector.Dot(tile, tile))
	limit /= max(length, 1e-30) // The fit has unit length.
	fitted := figure.Picture("gabor", "Gabor fit", fit.Image(v.Side), -limit, limit)
	fitted.Caption = fmt.Sprintf("R² = %.2f", fit.R2)

	bands := spectrumPicture(tile, v.Side)
	bands.Caption = fmt.Sprintf("%.2f cycles/px", fit.Frequency)

	pictures := figure.Row(large, fitted, bands)
	histogram := responseHistogram(responses, name).Weighted(1.35)
	return figure.Row(v.Grid("tiles"), figure.Column(pictures, histogram))
}

// spectrumPicture shows the top two decades of a tile's power.
func spectrumPicture(tile []float32, side int) *figure.Figure {
	power := spectrum.Power{
		W:      gabor.SpectrumSide,
		H:      gabor.SpectrumSide,
		Matrix: gabor.Power(tile, side),
	}
	centred := power.Centred()
	peak := float64(slices.Max(centred.Pix))
	picture := figure.Picture("tile_spectrum", "Spectrum", centred, peak-2, peak)
	picture.Images[0].Palette = figure.Heat
	return picture
}

func responseHistogram(responses []float32, name string) *figure.Figure {
	const (
		reach = 8
		bins  = 41
	)
	standard := stats.Standardize(responses, 0, 1)
	counts := stats.NewHistogram(standard, -reach, reach, bins)
	legend := fmt.Sprintf("this tile, kurtosis %.1f", stats.Describe(responses).Kurtosis)
	density := histograms.DensitySeries(legend, counts)
	gaussian := figure.Curve("Gaussian, 3", figure.Linspace(-4.5, 4.5, 61), distuv.UnitNormal.Prob)
	return &figure.Figure{
		ID: "responses",
		X:  figure.Axis{Label: name, Unit: "deviations", Min: -reach, Max: reach},
		Y:  figure.Axis{Label: "Density", Min: 1e-4, Max: 4, Log: true},
		Series: []figure.Series{
			density.Styled(figure.Bars, figure.Blue),
			gaussian.Styled(figure.Dashed, figure.Orange),
		},
	}
}
