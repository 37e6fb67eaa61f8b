package colour

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/numeric/matrix"
	"peel/models/statistics/stats"
)

var coneNames = [3]string{long: "L cone", medium: "M cone", short: "S cone"}

func drawCones(_ *lesson.Job, s *snapshot) (lesson.Scene, error) {
	return lesson.Scene{
		Answer:  s.conesAnswer(),
		Figures: figure.Row(s.pairPlot("l_m", medium), s.pairPlot("l_s", short)),
	}, nil
}

func (s *snapshot) conesAnswer() string {
	const clearGain, high = 0.1, 0.8
	own := s.cones.withLong
	control := s.control.withLong
	both := fmt.Sprintf(
		"L correlates with M at *{%.3f} and with S at *{%s}", own[medium], wording.TwoDecimals(own[short]),
	)
	overlap := fmt.Sprintf("%.2f and %s", control[medium], wording.TwoDecimals(control[short]))
	switch {
	case own[short] < control[short]-clearGain:
		return fmt.Sprintf("Here they do: %s. The overlap of the cones alone would give %s.", both, overlap)
	case own[short] < control[short]+clearGain:
		return fmt.Sprintf("%s. The overlap of the cones accounts for that: alone, it gives %s.", both, overlap)
	case own[short] < high:
		return fmt.Sprintf("Partly: %s. The overlap of the cones alone would give %s.", both, overlap)
	}
	return fmt.Sprintf(
		"Hardly: %s. The overlap of the cones alone would give %s; the scene adds the rest.", both, overlap,
	)
}

// pairPlot sets one cone against L, over the control.
func (s *snapshot) pairPlot(id string, cone int) *figure.Figure {
	series := func(name string, c cloud, ink figure.Ink) figure.Series {
		dots := scatter(c.shown, long, cone, ink)
		dots.Name = fmt.Sprintf("%s, r = %.3f", name, c.withLong[cone])
		return dots
	}
	return &figure.Figure{
		ID:     id,
		Aspect: 1,
		X:      s.logAxis(coneNames[long], 1),
		Y:      s.logAxis(coneNames[cone], 1),
		Series: []figure.Series{
			series("R, G and B from unrelated places", s.control, figure.Orange),
			series("pixels", s.cones, figure.Blue),
		},
	}
}

// scatter sets two columns of the samples against each other.
func scatter(samples matrix.Matrix, across, up int, ink figure.Ink) figure.Series {
	columns := samples.Transposed()
	return figure.Series{
		X:    stats.Float64s(columns.Row(across)),
		Y:    stats.Float64s(columns.Row(up)),
		Mark: figure.Cloud,
		Ink:  ink,
	}
}

// logAxis holds the cloud, after it has been stretched by a factor.
func (s *snapshot) logAxis(label string, stretch float64) figure.Axis {
	const deviations = 3
	reach := math.Ceil(2*deviations*stretch*stats.RMS(s.cones.shown.Data)) / 2
	return figure.Axis{Label: label, Unit: "log units", Min: -reach, Max: reach}
}
