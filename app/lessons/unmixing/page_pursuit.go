package unmixing

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/models/bases/mixing"
	"peel/models/statistics/stats"
)

const gaussianKurtosis = 3

// pursuit is the kurtosis of the whitened mixtures along every direction.
type pursuit struct {
	degrees  []float64
	kurtoses []float64
	// sources are the true directions, after whitening.
	sources [2]mixing.Vector
}

func drawPursuit(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key struct{}
	whitened := s.whitened()
	p, err := lesson.Derived(j, key{}, func(*lesson.Job) (pursuit, error) {
		degrees := figure.Linspace(0, 180, 91)
		whiten := s.pca.Inverse()
		return pursuit{
			degrees:  degrees,
			kurtoses: mixing.Pursue(whitened, degrees),
			sources:  [2]mixing.Vector{whiten.Apply(s.truth[0]), whiten.Apply(s.truth[1])},
		}, nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	j.Notef("The sources on this page are synthetic.")
	chosen := angle.Of(j)
	projection := mixing.Project(whitened, chosen)
	kurtosis := stats.Describe(projection).Kurtosis

	cloud := scatter("whitened", "Whitened mixtures", "z", whitened)
	direction := line("", mixing.Unit(chosen), figure.Line, figure.Orange)
	cloud.Series = append(cloud.Series, direction)
	plots := figure.Column(projectionHistogram(projection), p.plot(chosen, kurtosis))
	return lesson.Scene{
		Answer:  p.answer(j, chosen, kurtosis),
		Figures: figure.Row(cloud, plots),
	}, nil
}

func projectionHistogram(projection []float32) *figure.Figure {
	counts := stats.NewHistogram(projection, -reach, reach, 45)
	density := histograms.DensitySeries("projection", counts)
	gaussian := figure.Curve("Gaussian", figure.Linspace(-reach, reach, 91), distuv.UnitNormal.Prob)
	return &figure.Figure{
		ID: "projection",
		X:  figure.Axis{Label: "Projection y", Unit: "deviations", Min: -reach, Max: reach},
		Y:  figure.Axis{Label: "Density", Max: 0.75},
		Series: []figure.Series{
			density.Styled(figure.Bars, figure.Orange),
			gaussian.Styled(figure.Dashed, figure.Plain),
		},
	}
}

// plot shows the curve, and marks the kurtosis at the chosen angle.
func (p pursuit) plot(chosen, kurtosis float64) *figure.Figure {
	highest := math.Ceil(slices.Max(p.kurtoses))
	return &figure.Figure{
		ID:       "pursuit",
		Pointers: angle.PickX(),
		X: figure.Axis{
			Label: "Angle θ",
			Unit:  "degrees",
			Max:   180,
			Ticks: figure.TicksAt("%g", 0, 45, 90, 135, 180),
		},
		Y: figure.Axis{Label: "Kurtosis", Min: 1, Max: max(7, highest)},
		Series: []figure.Series{
			{X: p.degrees, Y: p.kurtoses, Ink: figure.Orange},
			figure.Marker(chosen, kurtosis),
		},
		Spans: []figure.Span{
			{Name: "Gaussian", Lo: gaussianKurtosis, Hi: gaussianKurtosis, Horizontal: true},
			sourceLine("true sources", p.sources[0]),
			sourceLine("", p.sources[1]),
		},
	}
}

// sourceLine marks a source's angle, from 0 to 180 degrees.
func sourceLine(name string, source mixing.Vector) figure.Span {
	at := math.Mod(source.Angle()+360, 180)
	return figure.Span{Name: name, Lo: at, Hi: at, Ink: figure.Green}
}

func (p pursuit) answer(j *lesson.Job, chosen, kurtosis float64) string {
	if bothGaussian(j) {
		return fmt.Sprintf(
			"None: every mixture of Gaussians is Gaussian, "+
				"so the kurtosis only wanders from *{%.2f} to *{%.2f}, by chance.",
			slices.Min(p.kurtoses), slices.Max(p.kurtoses),
		)
	}
	best := p.leastGaussian()
	found := mixing.Unit(p.degrees[best])
	miss := min(mixing.Between(p.sources[0], found), mixing.Between(p.sources[1], found))
	return fmt.Sprintf(
		"The one at *{%.0f°}, with kurtosis *{%.1f}; it lies %.0f° from a true source. "+
			"At your angle of %.0f° the kurtosis is *{%.1f}, and a Gaussian has 3.",
		p.degrees[best], p.kurtoses[best], miss, chosen, kurtosis,
	)
}

// leastGaussian returns the index of the kurtosis that is furthest from a Gaussian's.
func (p pursuit) leastGaussian() int {
	distances := make([]float64, len(p.kurtoses))
	for i, kurtosis := range p.kurtoses {
		distances[i] = math.Abs(kurtosis - gaussianKurtosis)
	}
	return floats.MaxIdx(distances)
}
