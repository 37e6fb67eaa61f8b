package v1

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

func drawLag(_ *lesson.Job, cell circuit.V1) (lesson.Scene, error) {
	contrasts := []float64{0.03, 0.25, 0.5, 1}
	milliseconds := func(lag float64) float64 { return 1000 * lag / 360 / cell.Frequency }
	quarter := milliseconds(90)
	cycles := &figure.Figure{
		ID:    "cycles",
		Title: "Responses at four contrasts",
		X:     timeAxis,
		Y:     figure.Axis{Label: "Rate", Unit: "fraction of own peak", Max: 1.08},
		Spans: []figure.Span{{Name: "input's peak"}},
	}
	cycles.X.Min, cycles.X.Max = -quarter, 2*quarter
	lags := contrastPlot("lag", "Lag behind the input", figure.Axis{
		Label: "Phase lag",
		Unit:  "degrees",
		Max:   10 * math.Ceil(at(cell, 0).Predicted().Lag/10+0.2),
	},
		figure.Curve("formula; dots are simulated", contrastSteps, func(c float64) float64 {
			return at(cell, c).Predicted().Lag
		}).Styled(figure.Line, figure.Muted))
	for i, c := range contrasts {
		shown, ink := at(cell, c), figure.Ramp(i, len(contrasts))
		lag := shown.Simulated().Lag
		dot := func(x, y float64) figure.Series { return figure.Marker(x, y).Styled(figure.Dots, ink) }
		cycles.Series = append(
			cycles.Series, cycle(fmt.Sprintf("%g", c), shown, peak(shown), ink), dot(milliseconds(lag), 1),
		)
		lags.Series = append(lags.Series, dot(c, lag))
	}
	lags.Spans = []figure.Span{{Lo: cell.Contrast, Hi: cell.Contrast}}
	lag, least := cell.Simulated().Lag, at(cell, 1).Simulated().Lag
	answer := fmt.Sprintf("Yes: at contrast %.2g it lags by *{%.1f°}, "+
		"which is %.0f ms later than at full contrast. Less conductance means a slower membrane.",
		cell.Contrast, lag, milliseconds(lag-least))
	if milliseconds(lag-least) < 1 {
		answer = fmt.Sprintf(
			"Yes: this strong grating lags by only *{%.1f°}, and one of contrast %g by %.1f°.",
			lag,
			contrasts[0],
			at(cell, contrasts[0]).Simulated().Lag,
		)
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(cycles, lags)}, nil
}
