package gsm

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/subbands"
)

func drawFactors(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	product := subbands.Picture("factors-subband", "Subband L", s.inner)
	product.Caption = "Grey is zero"
	shown := product.Images[0].Plane
	deviation := s.deviationPicture("deviation", s.deviation.Centre(shown.W, shown.H))
	deviation.Caption = fmt.Sprintf("From 0 (black) to %.2g (yellow)", deviation.Images[0].Hi)
	quotient := subbands.Picture("factors-quotient", "Quotient u", s.quotient(j))
	quotient.Caption = "L divided by s"
	var equation string
	power := division.Of(j)
	if power < 1 {
		quotient.Caption += fmt.Sprintf("^{%.2f}", power)
		equation = fmt.Sprintf("L = s^{%.2f} · u", power)
	}

	quiet, busy := s.deviationsAt(0.05, 0.95)
	ratio := busy / quiet
	verdict := "The amplitude s does"
	if ratio < 3 {
		verdict = "There is little to hold"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: from the quietest twentieth of the image to the busiest, s grows *{%.1f times}.",
			verdict, ratio,
		),
		Equation: equation,
		Figures:  figure.Row(product, deviation, quotient),
	}, nil
}
