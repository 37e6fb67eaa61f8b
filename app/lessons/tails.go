package lessons

import (
	"fmt"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"peel/app/figure"
	"peel/models/statistics/stats"
)

// This file draws histograms on a logarithmic axis, beside the Gaussian.

const (
	// tailsReach is how many standard deviations a histogram shows each way.
	tailsReach = 10
	// gaussianKurtosis is the most that still passes for Gaussian.
	gaussianKurtosis = 3.5
)

// tails is a sample's moments, and its histogram in standard deviations.
type tails struct {
	stats.Moments
	histogram *stats.Histogram
}

func newTails(x []float32) tails {
	m := stats.Describe(x)
	reach := tailsReach * max(m.Deviation(), subbandSilence)
	return tails{m, tailsHistogram(x, m.Mean-reach, m.Mean+reach)}
}

// tailsHistogram counts x from lo to hi, and relabels that span as the plots' own.
func tailsHistogram(x []float32, lo, hi float64) *stats.Histogram {
	h := stats.NewHistogram(x, lo, hi, 101)
	h.Lo, h.Hi = -tailsReach, tailsReach
	return h
}

func densitySeries(name string, h *stats.Histogram) figure.Series {
	return figure.Series{Name: name, X: h.Centres(), Y: h.Density()}
}

// area returns the histogram, with empty bins far below the axis so that its outline is unbroken.
func (t tails) area(name string) figure.Series {
	s := densitySeries(name, t.histogram).Styled(figure.Area, figure.Blue)
	floats.AddConst(1e-12, s.Y)
	return s
}

func (t tails) line(name string) figure.Series {
	return densitySeries(name, t.histogram).Styled(figure.Line, figure.Red)
}

func (t tails) label(name string) string {
	return fmt.Sprintf("%s, kurtosis %.1f", name, t.Kurtosis)
}

// gaussianSeries returns the Gaussian of a deviation, with the given area.
func gaussianSeries(name string, deviation, area float64) figure.Series {
	s := figure.Curve(name, figure.Linspace(-6*deviation, 6*deviation, 97), distuv.Normal{Sigma: deviation}.Prob)
	floats.Scale(area, s.Y)
	return s.Styled(figure.Dashed, figure.Plain)
}

func tailsPlot(id, title string, series ...figure.Series) *figure.Figure {
	return &figure.Figure{
		ID: id, Title: title, Series: series,
		X: figure.Axis{Label: "Response", Unit: "standard deviations", Min: -tailsReach, Max: tailsReach},
		Y: figure.Axis{Label: "Probability density", Log: true, Min: 3e-5, Max: 4},
	}
}
