// Package normalization is the lesson "Normalization".
package normalization

import (
	"cmp"
	_ "embed"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/stats"
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*variance.Fit]{
	Info:    variance.Info("normalization", "Normalization", prose),
	Model:   variance.Params,
	Learn:   variance.Learn,
	Measure: measure,
	Pages: []lesson.Page[*variance.Fit]{
		{
			Draw: drawWeights,
			PageInfo: lesson.PageInfo{
				ID:       "weights",
				Title:    "Weights",
				Question: "Which neighbours predict how strongly a filter responds?",
				Equation: "var(L | neighbours) = v = ∑ w_{k} E_{k} + σ^{2}",
			},
		},
		{
			Draw: drawDependency,
			PageInfo: lesson.PageInfo{
				ID:       "dependency",
				Title:    "Dependency",
				Question: "Does dividing by that prediction remove the dependency?",
				Equation: "u = (L + noise) / √v",
			},
		},
		{
			Draw: drawPictures,
			PageInfo: lesson.PageInfo{
				ID:       "pictures",
				Title:    "Pictures",
				Question: "What does normalization do to a photo's responses?",
				Equation: "normalized response = L / √v",
			},
		},
		{
			Draw: drawLearning,
			PageInfo: lesson.PageInfo{
				ID:       "learning",
				Title:    "Likelihood",
				Question: "How are the weights found?",
				Equation: "minimise J = ½ mean(ln v + (L^{2} + η^{2}) / v)",
			},
		},
	},
})

// normalizationName says where a group of neighbours lies.
func normalizationName(group []divnorm.Filter) string {
	f := group[0]
	place := "same place"
	switch across, down := f.Offset.X != 0, f.Offset.Y != 0; {
	case across && down:
		place = "corners"
	case across:
		place = "left and right"
	case down:
		place = "above and below"
	}
	return fmt.Sprintf(
		"%s%s, %s",
		[]string{"finer ", "", "coarser "}[f.Scale],
		[]string{"vertical", "oblique", "horizontal", "oblique"}[f.Orientation],
		place,
	)
}

// rankedOf returns the indices of the weights, largest first.
func rankedOf(s *variance.Fit) []int {
	order := make([]int, len(s.Weights))
	floats.ArgsortStable(floats.ScaleTo(make([]float64, len(order)), -1, s.Weights), order)
	return order
}

// dependencyOf relates the noisy response to its pool, before and after division.
type dependency struct {
	joints [2]*stats.Joint
	bits   [2]float64
}

func dependencyOf(j *lesson.Job, s *variance.Fit) (dependency, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(j *lesson.Job) (d dependency, _ error) {
		const bins, reach = 25, 3
		deviations := s.Variances(s.Seen.Features)
		vector.Sqrt(deviations, deviations)
		ranks, before, after := stats.Equalize(deviations), make([]float32, len(deviations)), make([]float32, len(deviations))
		vector.Scale(ranks, ranks, 100)
		random.FillNormal(j.Rand("input noise"), before, s.Noise)
		vector.Add(before, before, s.Seen.Responses)
		vector.Div(after, before, deviations)
		for i, responses := range [][]float32{before, after} {
			limit := reach * stats.RMS(responses)
			d.joints[i] = stats.NewJoint(
				ranks, responses, stats.Interval{Hi: 100}, stats.Interval{Lo: -limit, Hi: limit}, bins,
			)
			d.bits[i] = stats.MutualInformation(ranks, responses, histograms.RankBins)
		}
		return d, nil
	})
}

func measure(j *lesson.Job, s *variance.Fit) (lesson.Findings, error) {
	d, err := dependencyOf(j, s)
	values := map[string]float64{
		"cost":        s.Cost,
		"mean_ratio":  s.MeanRatio,
		"sigma":       math.Sqrt(s.Constant),
		"samples":     float64(len(s.Seen.Responses)),
		"bits_before": d.bits[0],
		"bits_after":  d.bits[1],
	}
	named := map[string]string{
		"oblique, same place":          "weight_oblique",
		"vertical, above and below":    "weight_ends",
		"coarser vertical, same place": "weight_coarser",
	}
	// Each row is a filter's scale, orientation, offset and weight.
	var table []float32
	for k, group := range s.Pool {
		name := cmp.Or(named[normalizationName(group)], "weight_other")
		values[name] = max(values[name], s.Weights[k])
		for _, f := range group {
			table = append(
				table,
				float32(f.Scale),
				float32(f.Orientation),
				float32(f.Offset.X),
				float32(f.Offset.Y),
				float32(s.Weights[k]),
			)
		}
	}
	return lesson.Findings{
		Values: values,
		Arrays: map[string]matrix.Matrix{"weights": matrix.View(len(table)/5, 5, table)},
	}, err
}
