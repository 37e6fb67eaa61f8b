package gsm

import (
	"fmt"
	"image"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/models/signal/mask"
)

func drawDivide(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	quotient := s.quotient(j)
	after := histograms.NewTails(quotient.Values())
	images := figure.Column(
		litPicture(j, "subband", "Subband L", s.inner, s.before.Deviation()),
		litPicture(j, "quotient", "Quotient u", quotient, after.Deviation()),
	)
	plot := histograms.TailsPlot(
		"histogram",
		"Before and after",
		after.Area(after.Label("u")),
		s.before.Line(s.before.Label("L")),
		histograms.GaussianSeries("Gaussian", 1, 1),
	)
	histograms.SelectRange(j, plot, histograms.LitResponses)

	power := division.Of(j)
	scene := lesson.Scene{
		Answer:  divideAnswer(s.before.Kurtosis, after.Kurtosis, power),
		Figures: figure.Row(images, plot.Weighted(1.9)),
	}
	if power < 1 {
		scene.Equation = fmt.Sprintf("u = L / s^{%.2f},    s^{2} = mean of the neighbours' L^{2}", power)
	}
	return scene, nil
}

// litPicture shows responses, lit where they are in the selected range of deviations.
func litPicture(j *lesson.Job, id, title string, responses mask.Plane, deviation float64) *figure.Figure {
	picture := subbands.Picture(id, title, responses)
	shown := responses.Centre(picture.Images[0].Plane.W, picture.Images[0].Plane.H)
	return histograms.LightRange(j, picture, histograms.LitResponses, shown, deviation, image.Point{})
}

// divideAnswer compares the kurtosis before and after division.
func divideAnswer(before, after, power float64) string {
	// Division succeeds if it leaves an eighth of the excess over 3, or what passes for Gaussian.
	allowedExcess := max((before-3)/8, histograms.GaussianKurtosis-3)
	verdict := "Only in part"
	switch {
	case before <= histograms.GaussianKurtosis:
		verdict = "There are none to remove"
	case power == 0:
		verdict = "Nothing is divided yet"
	case after >= before:
		verdict = "Not here"
	case after < 2.6:
		verdict = "Too well, because overlapping neighbours leak L into s"
	case after-3 < allowedExcess:
		verdict = "Yes"
	}
	return fmt.Sprintf("%s: kurtosis goes from *{%.1f} to *{%.1f}, and a Gaussian has 3.", verdict, before, after)
}
