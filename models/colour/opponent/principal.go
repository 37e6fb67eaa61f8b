package opponent

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"peel/models/numeric/matrix"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

// Channel is one of the Axes.
type Channel int

// The channels.
const (
	LightDark Channel = iota
	BlueYellow
	RedGreen
)

func (c Channel) String() string {
	return [...]string{"light–dark", "blue–yellow", "red–green"}[c]
}

// Principal is the principal components of log cone responses (Buchsbaum and
// Gottschalk 1983). Each has the place and the sign of the nearest of the Axes.
type Principal struct {
	Axes      [3][3]float64
	Variances [3]float64
}

// Fit returns the principal components of samples, with L, M and S in each row.
func Fit(ctx context.Context, cones matrix.Matrix) (p Principal, err error) {
	components, err := pca.Fit(ctx, cones)
	if err != nil {
		return p, err
	}
	best := -1.0
	for _, order := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		var ordered Principal
		agreement := 0.0
		for channel, k := range order {
			axis := stats.Float64s(components.Axes.Row(k))
			cosine := floats.Dot(axis, Axes[channel][:])
			floats.ScaleTo(ordered.Axes[channel][:], math.Copysign(1, cosine), axis)
			ordered.Variances[channel] = max(components.Variances[k], 0)
			agreement += cosine * cosine
		}
		if agreement > best {
			best = agreement
			p = ordered
		}
	}
	return p, nil
}

// Share returns one component's share of the variance.
func (p Principal) Share(c Channel) float64 { return p.Variances[c] / floats.Sum(p.Variances[:]) }

// Degrees returns the angle between one component and its own of the Axes.
func (p Principal) Degrees(c Channel) float64 {
	cosine := floats.Dot(p.Axes[c][:], Axes[c][:])
	return math.Acos(min(cosine, 1)) * 180 / math.Pi
}

// ColourShare returns the share of the variance that lies off the light–dark one of the Axes.
func (p Principal) ColourShare() float64 {
	lightness := 0.0
	for c, axis := range p.Axes {
		cosine := floats.Dot(axis[:], Axes[LightDark][:])
		lightness += cosine * cosine * p.Share(Channel(c))
	}
	return max(1-lightness, 0)
}
