package tuning

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lessons/internal/wording"
	"peel/models/normalization/tuning"
)

// suppressed is the share of the response below which a second grating suppresses it.
const suppressed = 0.9

func drawMask(r rig) (result, error) {
	plaid := r.withCentre(cross)[0]
	mask := maskContrast.Of(r)
	family := func(response tuning.Response) []figure.Series {
		return familyOf("%g", []float64{0, 0.06, 0.12, 0.25, 0.5}, mask, func(mask float64) figure.Series {
			return byContrast(response, mask)
		})
	}
	response := plaid.to(r.neuron)
	control := plaid.to(r.control)
	shown := response(gratingContrast.Of(r), mask)
	found := result{
		stimulus: r.stimulus(centre, cross, mask),
		plot:     r.plot("The neuron, by mask", gratingContrast, shown, family(response)),
		cell:     &maskCell,
	}
	found.small = controlPlot(found.plot, family(control))

	kept := r.kept(response, mask)
	verdict := "Hardly"
	if kept < suppressed {
		verdict = "Yes"
		// The photos get the credit if they at least double what is lost.
		learned := 1-kept > 2*(1-r.kept(control, mask))
		found.control = fmt.Sprintf("Trained on white noise it keeps %s, %s",
			wording.Percent(r.kept(control, mask)), credit(learned, "masking"))
	}
	found.answer = fmt.Sprintf("%s: a horizontal mask of contrast %.2f leaves *{%s} of the response to the "+
		"vertical grating.",
		verdict, mask, wording.Percent(kept))
	return found, nil
}
