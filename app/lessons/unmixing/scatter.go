package unmixing

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/mixing"
	"peel/models/numeric/matrix"
	"peel/models/statistics/stats"
)

const (
	// reach is where the scatter plots end.
	reach = 4.5
	// arm is the length at which columns are drawn, in deviations of their source.
	arm = 3
)

// syntheticNote stands under the pages that state errors.
const syntheticNote = "The sources on this page are synthetic. An error of 45° leaves them evenly mixed."

// scatter plots pairs on square axes named by a symbol.
func scatter(id, title, symbol string, pairs matrix.Matrix) *figure.Figure {
	axis := func(number int) figure.Axis {
		return figure.Axis{Label: fmt.Sprintf("%s_{%d}", symbol, number), Min: -reach, Max: reach}
	}
	coordinates := pairs.Transposed()
	cloud := figure.Series{
		X:    stats.Float64s(coordinates.Row(0)),
		Y:    stats.Float64s(coordinates.Row(1)),
		Mark: figure.Cloud,
		Ink:  figure.Sky,
	}
	return &figure.Figure{
		ID:     id,
		Title:  title,
		Aspect: 1,
		X:      axis(1),
		Y:      axis(2),
		Series: []figure.Series{cloud},
	}
}

// line returns the line through the origin along v, long enough to cross any plot.
func line(name string, v mixing.Vector, mark figure.Mark, ink figure.Ink) figure.Series {
	end := v.Times(1.5 * reach / v.Length())
	return figure.Series{
		Name: name,
		X:    []float64{-end.X, end.X},
		Y:    []float64{-end.Y, end.Y},
		Mark: mark,
		Ink:  ink,
		Size: 0.8,
	}
}

// axes draws both of an estimate's axes, under one name.
func axes(name string, a mixing.Matrix, mark figure.Mark, ink figure.Ink) []figure.Series {
	return []figure.Series{
		line(name+" axes", a[0], mark, ink),
		line("", a[1], mark, ink),
	}
}

// arrows draws where the two sources point.
func arrows(a mixing.Matrix) (both []figure.Series) {
	for _, column := range a {
		tip := column.Times(arm)
		both = append(both, figure.Series{
			X:     []float64{0, tip.X},
			Y:     []float64{0, tip.Y},
			Mark:  figure.Arrow,
			Ink:   figure.Plain,
			Guide: true,
		})
	}
	return both
}

// addHandles draws the true columns on a plot, and lets the pointer move them.
func (s *snapshot) addHandles(j *lesson.Job, plot *figure.Figure) {
	plot.Hint = "Drag the arrows"
	for i, column := range s.truth {
		tip := column.Times(arm)
		plot.Series = append(plot.Series, figure.Series{
			X:     []float64{tip.X},
			Y:     []float64{tip.Y},
			Mark:  figure.Dots,
			Ink:   figure.Orange,
			Size:  2.6,
			Guide: true,
		})
		plot.Pointers = append(plot.Pointers, columns[i].Pick(j)...)
		plot.Labels = append(plot.Labels, figure.Label{
			X:    tip.X,
			Y:    tip.Y,
			Text: fmt.Sprintf("a_{%d}", i+1),
			Ink:  figure.Plain,
			Lift: math.Copysign(1.4, reach-1-tip.Y), // Near the top, the label goes below.
		})
	}
	plot.Series = append(plot.Series, arrows(s.truth)...)
}

// mixturePlot shows the mixtures with PCA's axes, FastICA's and any others.
func (s *snapshot) mixturePlot(j *lesson.Job, id string, others ...figure.Series) *figure.Figure {
	plot := scatter(id, "Mixtures", "x", s.mixtures)
	plot.Series = slices.Concat(
		plot.Series,
		axes("PCA", s.pca, figure.Dashed, figure.Pink),
		others,
		axes("FastICA", s.fastICA, figure.Line, figure.Green),
	)
	s.addHandles(j, plot)
	return plot
}
