package unmixing

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func drawPhotos(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	photos, err := s.mixPhotos(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	j.Notef("ICA cannot know order, sign or contrast; those are set from the originals.")
	pictures := figure.Column(
		pictureRow("mixed_", "Mixture ", photos.mixed),
		pictureRow("separated_", "Separated ", photos.separated),
	)

	from := "pixels"
	symbol := "x"
	equation := "x = A s"
	if fromEdges.Of(j) {
		from = "edges"
		symbol = "∂x"
		equation = "" // The page's own.
	}
	cloud := scatter("photo_mixtures", "Mixed "+from, symbol, photos.samples)
	found := axes("FastICA", photos.estimate, figure.Line, figure.Green)
	cloud.Series = append(cloud.Series, found...)
	s.addHandles(j, cloud)

	verdict := "Yes"
	if photos.correlation < 0.99 {
		verdict = "Not cleanly"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: with the matrix that FastICA learns from the mixed %s, "+
				"the worse of the two results correlates *{%.4f} with its original.",
			verdict, from, photos.correlation,
		),
		Equation: equation,
		Figures:  figure.Row(pictures, cloud),
	}, nil
}

// pictureRow shows two planes, and ends each one's ID and title with its number.
func pictureRow(id, title string, planes [2]plane.Plane) figure.Layout {
	var pictures []figure.Layout
	for i, p := range planes {
		number := fmt.Sprint(i + 1)
		limit := 2.2 * stats.RMS(p.Pix)
		pictures = append(pictures, figure.Picture(id+number, title+number, p, -limit, limit))
	}
	return figure.Row(pictures...)
}
