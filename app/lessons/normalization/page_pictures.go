package normalization

import (
	"fmt"
	"image"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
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
	photo, err := j.Aside().Photo()
	if err != nil {
		return lesson.Scene{}, err
	}
	s, err = s.Noiseless(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	j.Notef(noiseless)
	middle := photo.Centre(side, side)
	seen, err := lesson.Cached(j, key{photo.Key, len(s.Pool)}, func(*lesson.Job) (divnorm.Observations, error) {
		return s.Pool.Observe(pyramid.Analyse(middle), mask.Mask{}, step, math.MaxInt), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	w, h := divnorm.Grid(middle.W, middle.H, step)
	linear := plane.Plane{W: w, H: h, Pix: seen.Responses}
	deviation := plane.Plane{W: w, H: h, Pix: s.Variances(seen.Features)}
	vector.Sqrt(deviation.Pix, deviation.Pix)
	divided := plane.New(w, h)
	vector.Div(divided.Pix, linear.Pix, deviation.Pix)

	corner := image.Pt(photo.W-middle.W, photo.H-middle.H).Div(2)
	inside := image.Rect(0, 0, middle.W, middle.H).Inset(divnorm.Border).Add(corner)
	scene := photo.Mask.Clear(divnorm.Border).Crop(inside).Resize(w, h)
	if scene.Share() == 0 {
		j.Notef("The middle of the photo is all clipped or blank, and is measured as it is.")
		scene = mask.Mask{}
	}
	before := stats.Describe(scene.Select(linear)).Kurtosis
	after := stats.Describe(scene.Select(divided)).Kurtosis
	verdict := "It turns down the busiest places"
	if before <= histograms.GaussianKurtosis || after > 0.9*before {
		verdict = "Here it evens out little"
	}
	response := func(id, title string, p plane.Plane) *figure.Figure {
		return pictures.Hatched(figure.SignedPicture(id, title, p), scene).Weighted(1.8)
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: kurtosis goes from *{%.1f} to *{%.1f}; a Gaussian's is 3.", verdict, before, after),
		Figures: figure.Row(
			figure.Column(
				photo.Picture("photo", subbands.Title(photo.Title(), photo.Plane, middle), middle.Trim(divnorm.Border)),
				pictures.Heat("pool", "Predicted deviation √v", deviation, 3*stats.RMS(deviation.Pix)),
			),
			response("linear", "Linear response L", linear),
			response("normalized", "Normalized, L / √v", divided),
		),
	}, nil
}
