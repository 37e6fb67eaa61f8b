package tuning

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lessons/internal/wording"
	"peel/models/normalization/tuning"
	"peel/models/signal/grating"
)

func drawContrast(r rig) (result, error) {
	const stillGrowing = 1.5
	angles := []float64{0, 20, 30, gratingOrientation.Of(r)}
	var gratings []grating.Grating
	for _, degrees := range angles {
		gratings = append(gratings, orientation.set(fullField, degrees))
	}
	displays := r.alone(gratings...)
	family := func(cell tuning.Cell) []figure.Series {
		return familyOf("%g°", angles[:3], angles[3], func(degrees float64) figure.Series {
			return byContrast(displays[slices.Index(angles, degrees)].to(cell), 0)
		})
	}
	growth := func(cell tuning.Cell) float64 {
		response := displays[0].to(cell)
		return response(1, 0) / response(0.5, 0)
	}
	found := result{
		stimulus: r.stimulus(gratings[3], fullField, 0),
		cell:     &contrastCell,
	}
	shown := displays[3].to(r.neuron)(gratingContrast.Of(r), 0)
	found.plot = r.plot("The neuron, by angle", gratingContrast, shown, family(r.neuron))
	found.small = controlPlot(found.plot, family(r.control))

	best := displays[0].to(r.neuron)
	half := halfSaturation(best)
	if growth(r.neuron) > stillGrowing {
		const words = "Yes: doubling the contrast from 0.5 to 1 still multiplies the response by *{%.1f}."
		found.answer = fmt.Sprintf(words, growth(r.neuron))
		return found, nil
	}
	found.answer = fmt.Sprintf(
		"No: it is half-way up at contrast *{%.2f}, which the assumed η sets. Turned 30°, it levels off at *{%s}.",
		half, wording.Percent(displays[2].to(r.neuron)(1, 0)/best(1, 0)))
	if half < gratingContrast.Min {
		found.answer = fmt.Sprintf(
			"No: σ is so small that contrast %g already gives *{%s} of the full response. Raise the input noise.",
			gratingContrast.Min, wording.Percent(best(gratingContrast.Min, 0)/best(1, 0)))
	}
	found.control = fmt.Sprintf("Trained on white noise it is half-way at %.2f, %s",
		halfSaturation(displays[0].to(r.control)), credit(growth(r.control) > stillGrowing, "saturation"))
	return found, nil
}
