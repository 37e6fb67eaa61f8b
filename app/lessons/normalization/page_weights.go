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
	const length, points = 0.44 * divnorm.Spacing, 33
	angle := float64(subbands.Degrees(f.Band)) * math.Pi / 180
	glyph := figure.Ellipse(float64(f.Offset.X), -float64(f.Offset.Y), width, length, angle)
	glyph.X = stats.Thin(glyph.X, points)
	glyph.Y = stats.Thin(glyph.Y, points)
	glyph.Guide = true
	return glyph
}

// strokeOf draws a filter that has no weight as a thin line, between the two ends of its glyph.
func strokeOf(f divnorm.Filter) figure.Series {
	line := glyphOf(f, 0).Styled(figure.Line, figure.Muted)
	quarter := len(line.X) / 4
	line.X = []float64{line.X[quarter], line.X[3*quarter]}
	line.Y = []float64{line.Y[quarter], line.Y[3*quarter]}
	line.Size = 0.3
	return line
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
		w := s.Weights[k]
		for _, filter := range group {
			switch {
			case filter.Scale != scale:
			case w < visible:
				f.Series = append(f.Series, strokeOf(filter))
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
		neuron.Name = "neuron"
		neuron.Size = 2
		f.Series = append(f.Series, neuron)
	}
	return f
}

func drawWeights(j *lesson.Job, s *variance.Fit) (lesson.Scene, error) {
	const listed = 4
	white, err := s.OnWhiteNoise(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	var maps []figure.Layout
	for _, scale := range s.Scales {
		maps = append(maps, neighbourhoodOf(s, scale))
	}
	var rows [][]string
	for _, k := range ranked(s)[:listed] {
		rows = append(rows, []string{
			groupName(s.Pool[k]),
			fmt.Sprint(len(s.Pool[k])),
			fmt.Sprintf("%.3f", s.Weights[k]),
			fmt.Sprintf("%.3f", white.Weights[k]),
		})
	}
	header := []string{"Largest weights", "Filters", "Weight of each", "From white noise"}
	return lesson.Scene{
		Answer:  weightsAnswer(s, white),
		Figures: figure.Column(figure.Row(maps...).Weighted(2.8), figure.TextTable("largest", "", header, rows)),
	}, nil
}

// weightsAnswer names the largest weight, and the largest that white noise does not also give.
func weightsAnswer(s, white *variance.Fit) string {
	if s.Updates == 0 {
		return fmt.Sprintf("Before learning, every neighbour has the same weight, *{%.2f}.", s.Weights[0])
	}
	// Two samples of white noise differ by less than this in any weight.
	const chance = 0.05
	isLearned := func(k int) bool { return s.Weights[k] > 2*white.Weights[k]+chance }
	order := ranked(s)
	top := order[0]
	largest := fmt.Sprintf("The largest weight, *{%.2f}, goes to “%s”", s.Weights[top], groupName(s.Pool[top]))
	learned := slices.IndexFunc(order, isLearned)
	switch {
	case learned < 0:
		return largest + ". No weight stands clear of what white noise gives, where filters merely overlap."
	case learned == 0:
		return largest + fmt.Sprintf(", which white noise gives only %.2f.", white.Weights[top])
	}
	k := order[learned]
	return largest + fmt.Sprintf(", which overlaps it even in white noise. The input adds “%s”: *{%.2f} against %.2f.",
		groupName(s.Pool[k]), s.Weights[k], white.Weights[k])
}
