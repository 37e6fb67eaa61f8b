package histograms

import (
	"fmt"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"peel/app/figure"
	"peel/app/lessons/internal/subbands"
	"peel/models/statistics/stats"
)

// This file draws histograms on a logarithmic axis, beside the Gaussian.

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

func NewTails(x []float32) Tails {
	m := stats.Describe(x)
	reach := TailsReach * max(m.Deviation(), subbands.Silence)
	return Tails{m, TailsHistogram(x, m.Mean-reach, m.Mean+reach)}
}

// TailsHistogram counts x from lo to hi, and relabels that span as the plots' own.
func TailsHistogram(x []float32, lo, hi float64) *stats.Histogram {
	h := stats.NewHistogram(x, lo, hi, 101)
	h.Lo, h.Hi = -TailsReach, TailsReach
	return h
}

func DensitySeries(name string, h *stats.Histogram) figure.Series {
	return figure.Series{Name: name, X: h.Centres(), Y: h.Density()}
}

// area returns the histogram, with empty bins far below the axis so that its outline is unbroken.
func (t Tails) Area(name string) figure.Series {
	s := DensitySeries(name, t.Histogram).Styled(figure.Area, figure.Blue)
	floats.AddConst(1e-12, s.Y)
	return s
}

func (t Tails) Line(name string) figure.Series {
	return DensitySeries(name, t.Histogram).Styled(figure.Line, figure.Red)
}

func (t Tails) Label(name string) string {
	return fmt.Sprintf("%s, kurtosis %.1f", name, t.Kurtosis)
}

// GaussianSeries returns the Gaussian of a deviation, with the given area.
func GaussianSeries(name string, deviation, area float64) figure.Series {
	s := figure.Curve(name, figure.Linspace(-6*deviation, 6*deviation, 97), distuv.Normal{Sigma: deviation}.Prob)
	floats.Scale(area, s.Y)
	return s.Styled(figure.Dashed, figure.Plain)
}

func TailsPlot(id, title string, series ...figure.Series) *figure.Figure {
	return &figure.Figure{
		ID:     id,
		Title:  title,
		Series: series,
		X:      figure.Axis{Label: "Response", Unit: "standard deviations", Min: -TailsReach, Max: TailsReach},
		Y:      figure.Axis{Label: "Probability density", Log: true, Min: 3e-5, Max: 4},
	}
}
