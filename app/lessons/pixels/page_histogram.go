package pixels

import (
	"fmt"
	"image"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/models/numeric/vector"
	"peel/models/statistics/stats"
)

func drawHistogram(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	photo, err := s.litPhoto(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	darkest, lightest := s.extremes()
	plot := barPlot("histogram", s.histogram, 1, figure.Blue)
	plot.Title = fmt.Sprintf("Range %d to %d, size %d×%d", darkest, lightest, s.grey.W, s.grey.H)
	histograms.SelectRange(j, plot, litRange)

	entropy := stats.Entropy(s.histogram.Counts)
	verdict := "Little"
	if entropy < 6 {
		verdict = "Here, a fair amount"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: knowing the histogram cuts the cost of a pixel from 8 bits to *{%.2f bits}. "+
				"It says which values occur, and nothing about where.",
			verdict, entropy,
		),
		Figures: figure.Row(photo, plot),
	}, nil
}

// litPhoto shows the photo, with the selected range of values lit if there is one.
func (s *snapshot) litPhoto(j *lesson.Job) (*figure.Figure, error) {
	lo, hi, selected := litRange.Of(j)
	if !selected {
		return j.RegionPicture("photo", s.photo)
	}
	photo := greyPicture("photo", s.photo.Title(), s.grey)
	histograms.LightRange(j, photo, litRange, s.grey, 1, image.Point{})
	share := vector.Sum(photo.Images[0].Lit.Pix) / s.histogram.Total
	photo.Caption = fmt.Sprintf("%.1f%% of the pixels are from %.0f to %.0f", 100*share, lo, hi)
	return photo, nil
}
