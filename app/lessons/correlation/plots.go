package correlation

import (
	"fmt"
	"image"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lessons/internal/wording"
)

// scatter plots the second pixel of many pairs against the first.
func (s *snapshot) scatter(id string, p pair) *figure.Figure {
	cloud := figure.Series{Mark: figure.Cloud, Ink: figure.Blue}
	for _, photo := range s.rays {
		along := photo.along()[p.step]
		for i := range along.Rows {
			first := float64(along.At(i, 0))
			second := float64(along.At(i, p.steps))
			if !math.IsNaN(second) {
				cloud.X = append(cloud.X, first)
				cloud.Y = append(cloud.Y, second)
				cloud.Tips = append(cloud.Tips, photo.photo)
			}
		}
	}
	black, white := s.photo.Range()
	return &figure.Figure{
		ID:     id,
		Title:  fmt.Sprintf("%s, r = %s", p.apart(), wording.ThreeDecimals(p.r)),
		Aspect: 1,
		Series: []figure.Series{cloud},
		X:      figure.Axis{Label: "First pixel", Min: black, Max: white},
		Y:      figure.Axis{Label: "Second pixel", Min: black, Max: white},
	}
}

// falloff returns r against distance along one direction.
func (s *snapshot) falloff(step image.Point) figure.Series {
	var curve figure.Series
	last := s.pairAt(step, s.reach())
	for k := range last.steps + 1 {
		pixels := last.distance * float64(k) / float64(last.steps)
		r := s.autocorrelation.R(step.Mul(k))
		curve.X = append(curve.X, pixels)
		curve.Y = append(curve.Y, r)
	}
	return curve
}

// falloffPlot has axes that hold the falloff in any direction.
func (s *snapshot) falloffPlot(id string, series ...figure.Series) *figure.Figure {
	lowest := min(0, slices.Min(s.autocorrelation.Pix))
	return &figure.Figure{
		ID:     id,
		Series: series,
		X:      figure.Axis{Label: "Distance", Unit: "pixels", Min: -1, Max: float64(s.reach() + 1)},
		Y:      figure.Axis{Label: "Correlation r", Min: float64(lowest) - 0.03, Max: 1.03},
	}
}
