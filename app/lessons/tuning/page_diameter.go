package tuning

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
)

func drawDiameter(r rig) (result, error) {
	stimuli, err := r.sweep(fullField, byDiameter)
	if err != nil {
		return result{}, err
	}
	// The middle two are the recorded cell's.
	contrasts := []float64{lowContrast, 0.12, 0.5, highContrast}
	own := stimuli.to(r.neuron)
	control := stimuli.to(r.control)
	disc := diameter.set(fullField, discDiameter.Of(r))
	family := r.byContrasts(own, contrasts...)
	peaks := figure.Series{Name: "peaks", Mark: figure.Dots, Ink: figure.Red}
	for _, s := range family[:len(contrasts)] {
		peaks.X = append(peaks.X, s.X[floats.MaxIdx(s.Y)])
		peaks.Y = append(peaks.Y, slices.Max(s.Y))
	}
	shown := r.alone(disc)[0].to(r.neuron)(gratingContrast.Of(r), 0)
	found := result{
		stimulus: r.stimulus(disc, disc, 0),
		plot:     r.plot("The neuron, by contrast", discDiameter, shown, append(family, peaks)),
		cell:     &diameterCell,
	}
	found.small = controlPlot(found.plot, r.byContrasts(control, contrasts...))

	low, _ := own.peak(lowContrast)
	high, _ := own.peak(highContrast)
	verdict := "Hardly"
	// One pixel is the sweep's own step.
	if math.Abs(low-high) > 1 {
		verdict = "Yes"
		noiseLow, _ := control.peak(lowContrast)
		noiseHigh, _ := control.peak(highContrast)
		found.control = fmt.Sprintf("Trained on white noise it is %.0f and %.0f. Any shift rests on the assumed η.",
			noiseLow, noiseHigh)
	}
	found.answer = fmt.Sprintf("%s: the best diameter is *{%.0f pixels} at contrast %g and *{%.0f} at %g.",
		verdict, low, lowContrast, high, float64(highContrast))
	return found, nil
}
