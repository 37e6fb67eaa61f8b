package tuning

import "fmt"

func drawFrequency(r rig) (result, error) {
	found, own, control, err := r.invariance(gratingFrequency, byFrequency, swept.octaves)
	found.cell = &frequencyCell
	found.answer = fmt.Sprintf("%s: it is *{%.2f octaves} wide at contrast %g and *{%.2f} at %g.",
		own.verdict(), own.low, lowContrast, own.strong, strongContrast)
	found.control = fmt.Sprintf("Trained on white noise it goes from %.2f to %.2f%s",
		control.low, control.strong, own.credit(control))
	if own.strong > steady*own.low && !threeScales.Of(r) {
		found.control = "The pool has no finer filters: switch on Three scales."
	}
	return found, err
}
