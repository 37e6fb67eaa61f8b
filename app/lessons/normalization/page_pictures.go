package normalization

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/statistics/stats"
)

func drawPictures(j *lesson.Job, s *variance.Fit) (lesson.Scene, error) {
	type key struct {
		image   lesson.ImageKey
		weights int
	}
	const step, side = 2, 576
	photo, err := j.Photo()
	if err != nil {
		return lesson.Scene{}, err
	}
	middle := photo.Centre(side, side)
	seen, err := lesson.Cached(j, key{photo.Key, len(s.Pool)}, func(*lesson.Job) (divnorm.Observations, error) {
		return s.Pool.Observe(pyramid.Analyse(middle), step, math.MaxInt), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	w, h := divnorm.Grid(middle.W, middle.H, step)
	linear, deviation, divided := plane.Plane{W: w, H: h, Pix: seen.Responses}, plane.Plane{
		W:   w,
		H:   h,
		Pix: s.Variances(seen.Features),
	}, plane.New(w, h)
	vector.Sqrt(deviation.Pix, deviation.Pix)
	vector.Div(divided.Pix, linear.Pix, deviation.Pix)
	pool := pictures.Heat("pool", "Predicted deviation √v", deviation, 3*stats.RMS(deviation.Pix))
	pool.Caption = fmt.Sprintf("Never below σ = %.2g", math.Sqrt(s.Constant))
	before, after := stats.Describe(linear.Pix).Kurtosis, stats.Describe(divided.Pix).Kurtosis
	verdict := "It turns down the busiest places"
	if before <= histograms.GaussianKurtosis || after > 0.9*before {
		verdict = "Here it evens out little"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: kurtosis goes from *{%.1f} to *{%.1f}.", verdict, before, after),
		Figures: figure.Row(
			figure.Column(
				photo.Picture("photo", subbands.Title(photo.Name(), photo.Plane, middle), middle.Trim(divnorm.Border)),
				pool,
			),
			figure.SignedPicture("linear", "Linear response L", linear).Weighted(1.8),
			figure.SignedPicture("normalized", "Normalized, L / √v", divided).Weighted(1.8)),
	}, nil
}
