package normalization

import (
	"cmp"
	"math"

	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
	"peel/models/numeric/matrix"
)

var outputs = []lesson.Output{
	{
		Name:  "cost",
		Label: "Negative log likelihood",
		Unit:  "nats",
	},
	{
		Name:  "mean_ratio",
		Label: "Mean ratio of squared response to predicted variance",
	},
	{
		Name:  "sigma",
		Label: "Constant σ",
	},
	{
		Name:  "samples",
		Label: "Samples fitted",
		Scale: lesson.Whole,
	},
	{
		Name:  "bits_before",
		Label: "Information shared with the pool, before division",
		Unit:  "bits",
	},
	{
		Name:  "bits_after",
		Label: "Information shared with the pool, after division",
		Unit:  "bits",
	},
	{
		Name:  "bits_white",
		Label: "Information shared with the pool in white noise",
		Unit:  "bits",
	},
	{
		Name:  "weight_oblique",
		Label: "Weight of the oblique filters in the same place",
	},
	{
		Name:  "weight_ends",
		Label: "Weight of the filters that continue the stripes",
	},
	{
		Name:  "weight_coarser",
		Label: "Weight of the coarser filter in the same place",
	},
	{
		Name:  "weight_other",
		Label: "Largest other weight",
	},
}

func measure(j *lesson.Job, s *variance.Fit) (lesson.Findings, error) {
	d, err := dependenciesOf(j, s)
	values := map[string]float64{
		"cost":        s.Cost,
		"mean_ratio":  s.MeanRatio,
		"sigma":       math.Sqrt(s.Constant),
		"samples":     float64(len(s.Seen.Responses)),
		"bits_before": d.bits[0],
		"bits_after":  d.bits[1],
		"bits_white":  d.white.bits[0],
	}
	named := map[string]string{
		"oblique, same place":          "weight_oblique",
		"vertical, above and below":    "weight_ends",
		"coarser vertical, same place": "weight_coarser",
	}
	// Each row is a filter's scale, orientation, offset and weight.
	var table []float32
	for k, group := range s.Pool {
		name := cmp.Or(named[groupName(group)], "weight_other")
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
