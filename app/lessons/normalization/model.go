package normalization

import (
	"fmt"

	"gonum.org/v1/gonum/floats"

	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/stats"
)

// groupName says where a group of neighbours lies.
func groupName(group []divnorm.Filter) string {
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

// ranked returns the indices of the weights, largest first.
func ranked(s *variance.Fit) []int {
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
		ranks := stats.Equalize(deviations)
		before := make([]float32, len(deviations))
		after := make([]float32, len(deviations))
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
