package conditional

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
)

func drawDivide(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	before := s.before
	after, err := s.after(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	verdict := "Only in part"
	switch {
	case after.tilted():
		verdict = "It cannot undo a tilt, which is plain correlation"
	case !before.flares():
		verdict = "There is little to undo"
	case after.bits >= before.bits:
		verdict = "Not here"
	case after.bits < before.bits/4:
		verdict = "Yes"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the information that the two share goes from *{%.3f} to *{%.3f bit}.",
			verdict, before.bits, after.bits,
		),
		Figures: figure.Row(
			before.bowTie("before", "Before"),
			after.bowTie("after", "After division"),
		),
	}, nil
}
