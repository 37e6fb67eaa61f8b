// Package histograms draws the histograms of filter responses: one response's
// tails beside the Gaussian, two responses' bow-tie, and the pixels that a
// selected range comes from.
package histograms

import (
	"fmt"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"peel/app/figure"
	"peel/app/lessons/internal/subbands"
	"peel/models/statistics/stats"
)

const (
	// TailsReach is how many standard deviations a histogram shows each way.
	TailsReach = 10
	// GaussianKurtosis is the most that still passes for Gaussian.
	GaussianKurtosis = 3.5
)

// Tails is a sample's moments, and its histogram in standard deviations.
type Tails struct {
	stats.Moments
	Histogram *stats.Histogram
}

// NewTails describes a sample.
func NewTails(x []float32) Tails {
	moments := stats.Describe(x)
	reach := TailsReach * max(moments.Deviation(), subbands.Silence)
	return Tails{
		Moments:   moments,
		Histogram: TailsHistogram(x, moments.Mean-reach, moments.Mean+reach),
	}
}

// TailsHistogram counts x from lo to hi, and relabels that span as the plots' own.
func TailsHistogram(x []float32, lo, hi float64) *stats.Histogram {
	const bins = 101
	h := stats.NewHistogram(x, lo, hi, bins)
	h.Lo = -TailsReach
	h.Hi = TailsReach
	return h
}

// DensitySeries returns a histogram as a probability density.
func DensitySeries(name string, h *stats.Histogram) figure.Series {
	return figure.Series{Name: name, X: h.Centres(), Y: h.Density()}
}

// Area returns the histogram as a filled shape. Empty bins lie far below a
// logarithmic axis, so that the outline is unbroken.
func (t Tails) Area(name string) figure.Series {
	s := DensitySeries(name, t.Histogram)
	floats.AddConst(1e-12, s.Y)
	return s.Styled(figure.Area, figure.Blue)
}

// Line returns the histogram as a line, to lay over another's Area.
func (t Tails) Line(name string) figure.Series {
	return DensitySeries(name, t.Histogram).Styled(figure.Line, figure.Red)
}

// Label adds the kurtosis to a name, for a legend.
func (t Tails) Label(name string) string {
	return fmt.Sprintf("%s, kurtosis %.1f", name, t.Kurtosis)
}

// GaussianSeries returns the Gaussian of a deviation, with the given area.
func GaussianSeries(name string, deviation, area float64) figure.Series {
	xs := figure.Linspace(-6*deviation, 6*deviation, 97)
	gaussian := distuv.Normal{Sigma: deviation}
	s := figure.Curve(name, xs, gaussian.Prob)
	floats.Scale(area, s.Y)
	return s.Styled(figure.Dashed, figure.Plain)
}

// TailsPlot shows densities on a logarithmic axis, where a Gaussian is a parabola.
func TailsPlot(id, title string, series ...figure.Series) *figure.Figure {
	return &figure.Figure{
		ID:     id,
		Title:  title,
		Series: series,
		X:      figure.Axis{Label: "Response", Unit: "standard deviations", Min: -TailsReach, Max: TailsReach},
		Y:      figure.Axis{Label: "Probability density", Log: true, Min: 3e-5, Max: 4},
	}
}
