package normalization

import (
	"gonum.org/v1/gonum/floats"

	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/statistics/stats"
)

// groupName says where a group of neighbours lies.
func groupName(group []divnorm.Filter) string {
	f := group[0]
	place := "same place"
	switch {
	case f.Offset.X != 0 && f.Offset.Y != 0:
		place = "corners"
	case f.Offset.X != 0:
		place = "left and right"
	case f.Offset.Y != 0:
		place = "above and below"
	}
	scale := []string{"finer ", "", "coarser "}[f.Scale]
	orientation := []string{"vertical", "oblique", "horizontal", "oblique"}[f.Orientation]
	return scale + orientation + ", " + place
}

// ranked returns the indices of the weights, largest first.
func ranked(s *variance.Fit) []int {
	order := make([]int, len(s.Weights))
	floats.ArgsortStable(floats.ScaleTo(make([]float64, len(order)), -1, s.Weights), order)
	return order
}

// dependency relates the response to its pool, before and after division.
type dependency struct {
	joints [2]*stats.Joint
	bits   [2]float64
}

func dependencyOf(s *variance.Fit) (d dependency) {
	const bins, reach = 25, 3
	deviations := s.Variances(s.Seen.Features)
	vector.Sqrt(deviations, deviations)
	ranks := stats.Equalize(deviations)
	vector.Scale(ranks, ranks, 100)
	divided := make([]float32, len(deviations))
	vector.Div(divided, s.Seen.Responses, deviations)
	for i, responses := range [][]float32{s.Seen.Responses, divided} {
		limit := reach * stats.RMS(responses)
		up := stats.Interval{Lo: -limit, Hi: limit}
		d.joints[i] = stats.NewJoint(ranks, responses, stats.Interval{Hi: 100}, up, bins)
		d.bits[i] = stats.MutualInformation(ranks, responses, histograms.RankBins)
	}
	return d
}

// dependencies are those of the input and of white noise, both fitted with no assumed noise.
type dependencies struct {
	dependency
	white dependency
}

func dependenciesOf(j *lesson.Job, s *variance.Fit) (dependencies, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(j *lesson.Job) (dependencies, error) {
		quiet := *s
		quiet.Noise = 0
		fits := [2]func(*lesson.Job) (*variance.Fit, error){quiet.Noiseless, quiet.OnWhiteNoise}
		var found [2]dependency
		err := parallel.Try(len(fits), func(i int) error {
			fit, err := fits[i](j)
			if err != nil {
				return err
			}
			found[i] = dependencyOf(fit)
			return nil
		})
		return dependencies{dependency: found[0], white: found[1]}, err
	})
}
