package tuning

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
)

// suppresses says whether a second grating, which leaves this much of the response, suppresses it.
func suppresses(kept float64) string {
	if kept < 0.9 {
		return "Yes"
	}
	return "Hardly"
}

func drawMask(r rig) (lesson.Scene, error) {
	response, mask := r.with(centre, cross)[0], maskContrast.Of(r)
	family := familyOf("%g", []float64{0, 0.12, 0.25, 0.5}, mask, func(mask float64) figure.Series {
		return byContrast(response, mask)
	})
	kept := r.kept(response, mask)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: with a horizontal mask of contrast %.2f, "+
				"the response to the vertical grating is *{%.0f%%} of what it is alone.",
			suppresses(kept),
			mask,
			100*kept,
		),
		Figures: figure.Row(
			r.stimulus(centre, cross, mask),
			r.plot(
				"mask",
				"Contrast response at four mask contrasts",
				gratingContrast,
				response(gratingContrast.Of(r), mask),
				family,
			)),
	}, nil
}
