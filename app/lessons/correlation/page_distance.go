package correlation

import (
	"fmt"
	"image"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
)

func drawDistance(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	step := direction.Of(j)
	near := s.pairAt(step, 1)
	middle := s.pairAt(step, max(s.reach()/16, 3))
	far := s.pairAt(step, s.reach()/2)
	scatters := figure.Row(
		s.scatter("scatter_1", near),
		s.scatter("scatter_2", middle),
		s.scatter("scatter_3", far),
	)

	plot := s.falloffPlot("directions")
	for _, option := range direction.Options() {
		curve := s.falloff(option.Value)
		curve.Name = option.Name
		curve.Size = 0.6
		if option.Value == step {
			curve.Size = 1.5
		}
		plot.Series = append(plot.Series, curve)
	}
	return lesson.Scene{
		Answer:  s.distanceAnswer(step),
		Figures: figure.Column(scatters.Weighted(1.15), plot),
	}, nil
}

// distanceAnswer says where r first falls below one half.
func (s *snapshot) distanceAnswer(step image.Point) string {
	p := s.pairAt(step, 1)
	for pixels := 2; pixels <= s.reach() && p.r >= 0.5; pixels++ {
		p = s.pairAt(step, pixels)
	}
	switch {
	case p.r >= 0.5:
		return fmt.Sprintf("Far: r is still *{%.2f} when the two are %s.", p.r, p.apart())
	case p.steps == 1:
		return fmt.Sprintf("Not even to the next pixel, where r is only *{%s}.", wording.TwoDecimals(p.r))
	}
	return fmt.Sprintf("r falls below one half when the two are *{%s}.", p.apart())
}
