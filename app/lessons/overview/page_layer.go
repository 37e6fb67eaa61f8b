package overview

import (
	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/onion"
	"peel/models/statistics/stats"
)

func drawLayer(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	step := onion.Step(layersPeeled.Of(j))
	about := steps[step]
	spent, err := s.spending(j, step)
	if err != nil {
		return lesson.Scene{}, err
	}
	layer, err := s.left(j, step)
	if err != nil {
		return lesson.Scene{}, err
	}
	photo, err := j.RegionPicture("photo", s.photo)
	if err != nil {
		return lesson.Scene{}, err
	}

	left := figure.Picture("left", about.name+": what is left", layer, 0, 1)
	costs := pictures.Heat("costs", "Where the bits go", spent.costs, 10)
	costs.Images[0].Scale = "bits"
	plots := figure.Row(s.sentPlot(step, spent.sent))
	if step == onion.Normalization {
		bowTie, err := s.bowTie(j)
		if err != nil {
			return lesson.Scene{}, err
		}
		plots = figure.Row(bowTie, plots.Items[0])
	}
	return lesson.Scene{
		Answer:   s.saving(step),
		Equation: about.equation,
		Links:    stepLinks(),
		Figures: figure.Column(
			figure.Row(photo, s.hatched(left), s.hatched(costs)),
			plots.Weighted(1.15),
		),
	}, nil
}

// bowTie shows what the last step knows: an error's size follows that of the one before it.
func (s *snapshot) bowTie(j *lesson.Job) (*figure.Figure, error) {
	type key struct{}
	joint, err := lesson.Derived(j, key{}, func(*lesson.Job) (*stats.Joint, error) {
		const leastSpan, enough = 4, 20_011
		all := s.photo.Mask.Select(s.Residual)
		span := histograms.BowTieSpan(stats.Thin(all, enough), leastSpan)
		return stats.NewJoint(all[:len(all)-1], all[1:], span, span, histograms.BowTieBins), nil
	})
	if err != nil {
		return nil, err
	}
	plot := histograms.BowTiePlot("bowtie", "", joint, "Error to its left", "Error")
	plot.X.Unit = errorAxis.Unit
	plot.Y.Unit = errorAxis.Unit
	return plot, nil
}

// spending is what one step's code sends, and the bits that each pixel costs it.
type spending struct {
	costs plane.Plane
	sent  *stats.Histogram
}

func (s *snapshot) spending(j *lesson.Job, step onion.Step) (spending, error) {
	type key onion.Step
	return lesson.Derived(j, key(step), func(*lesson.Job) (spending, error) {
		const bins = 128
		axis := steps[step].sent
		return spending{
			costs: shrunk(s.shown.Costs(step)),
			sent:  stats.NewHistogram(s.photo.Mask.Select(s.Sent(step)), axis.Min, axis.Max, bins),
		}, nil
	})
}

// sentPlot compares what a step sends with the density that its code assumes.
func (s *snapshot) sentPlot(step onion.Step, sent *stats.Histogram) *figure.Figure {
	about := steps[step]
	measured := histograms.DensitySeries("measured", sent)
	measured.Size = 0.6
	xs := figure.Linspace(about.sent.Min, about.sent.Max, 513)
	assumed := figure.Curve("assumed by the code", xs, func(x float64) float64 {
		return s.Code().Density(step, x)
	})
	return &figure.Figure{
		ID: "sent",
		X:  about.sent,
		Y:  figure.Axis{Label: "Density", Log: true, Min: 1e-5, Max: 1},
		Series: []figure.Series{
			measured.Styled(figure.Dots, figure.Plain),
			assumed.Styled(figure.Line, about.ink),
		},
	}
}
