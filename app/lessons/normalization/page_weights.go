package normalization

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/signal/pyramid"
	"peel/models/statistics/stats"
)

// glyphOf draws a filter as an ellipse along its stripes.
func glyphOf(f divnorm.Filter, width float64) figure.Series {
	const length = 0.44 * divnorm.Spacing
	glyph := figure.Ellipse(
		float64(f.Offset.X), -float64(f.Offset.Y), width, length, float64(subbands.Degrees(f.Band))*math.Pi/180,
	)
	glyph.X, glyph.Y, glyph.Guide = stats.Thin(glyph.X, 33), stats.Thin(glyph.Y, 33), true
	return glyph
}

// neighbourhoodOf draws the weights of one scale, each at its place and orientation.
func neighbourhoodOf(s *variance.Fit, scale int) *figure.Figure {
	const reach, widthPerWeight, widest, visible = 1.55 * divnorm.Spacing, 6, 3, 0.004
	ticks := figure.TicksAt("%g", -divnorm.Spacing, 0, divnorm.Spacing)
	f := &figure.Figure{
		ID:      fmt.Sprintf("scale_%d", scale),
		Title:   []string{"Finer octave", "Its own octave", "Coarser octave"}[scale],
		Aspect:  1,
		Caption: fmt.Sprintf("%g cycles/pixel", pyramid.Band{Scale: scale}.Frequency()),
		X:       figure.Axis{Label: "Right", Unit: "pixels", Min: -reach, Max: reach, Ticks: ticks},
		Y:       figure.Axis{Label: "Up", Unit: "pixels", Min: -reach, Max: reach, Ticks: ticks},
	}
	var weighted []figure.Series
	for k, group := range s.Pool {
		for _, filter := range group {
			switch w := s.Weights[k]; {
			case filter.Scale != scale:
			case w < visible:
				line := glyphOf(filter, 0).Styled(figure.Line, figure.Muted)
				line.X, line.Y, line.Size = []float64{line.X[8], line.X[24]}, []float64{line.Y[8], line.Y[24]}, 0.3
				f.Series = append(f.Series, line)
			default:
				glyph := glyphOf(filter, min(widthPerWeight*w, widest)).Styled(figure.Polygon, figure.Blue)
				glyph.Size = min(0.3+10*w, 1.2)
				weighted = append(weighted, glyph)
			}
		}
	}
	f.Series = append(f.Series, weighted...)
	if weighted != nil {
		f.Series[len(f.Series)-1].Name = "width: weight"
	}
	if scale == divnorm.Neuron.Scale {
		neuron := glyphOf(divnorm.Neuron, 0).Styled(figure.Line, figure.Orange)
		neuron.Name, neuron.Size = "neuron", 2
		f.Series = append(f.Series, neuron)
	}
	return f
}

func drawWeights(j *lesson.Job, s *variance.Fit) (lesson.Scene, error) {
	const listed = 4
	var maps []figure.Layout
	for _, scale := range variance.Scales(j) {
		maps = append(maps, neighbourhoodOf(s, scale))
	}
	order := ranked(s)
	var rows [][]string
	var all, top float64
	for rank, k := range order {
		total := s.Weights[k] * float64(len(s.Pool[k]))
		all += total
		if rank < listed-1 {
			top += total
		}
		if rank < listed {
			rows = append(rows, []string{
				groupName(s.Pool[k]), fmt.Sprint(len(s.Pool[k])), fmt.Sprintf("%.3f", s.Weights[k]),
			})
		}
	}
	answer := fmt.Sprintf("The largest weight, *{%.2f}, goes to “%s”. "+
		"The top three groups of the %d neighbours hold *{%.0f%%} of all the weight.",
		s.Weights[order[0]], groupName(s.Pool[order[0]]), len(slices.Concat(s.Pool...)), 100*top/all)
	if s.Updates == 0 {
		answer = fmt.Sprintf("Before learning, every neighbour has the same weight, *{%.2f}.", s.Weights[0])
	}
	table := figure.TextTable("largest", "", []string{"Largest weights", "Filters", "Weight of each"}, rows)
	return lesson.Scene{Answer: answer, Figures: figure.Column(figure.Row(maps...).Weighted(2.8), table)}, nil
}
