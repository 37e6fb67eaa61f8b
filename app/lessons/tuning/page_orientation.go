package tuning

import "fmt"

func drawOrientation(r rig) (result, error) {
	found, own, control, err := r.invariance(gratingOrientation, byOrientation, swept.halfWidth)
	found.cell = &orientationCell
	found.answer = fmt.Sprintf("%s: the half-width is *{%.1f°} at contrast %g and *{%.1f°} at %g.",
		own.verdict(), own.low, lowContrast, own.strong, strongContrast)
	found.control = fmt.Sprintf("Trained on white noise it goes from %.0f° to %.0f°%s",
		control.low, control.strong, own.credit(control))
	return found, err
}
