package v1

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/circuits/circuit"
	"peel/models/circuits/motion"
)

var contrastSteps = figure.Logspace(gratingContrast.Min, gratingContrast.Max, 80)

func contrastPlot(id, title string, y figure.Axis, series ...figure.Series) *figure.Figure {
	x := figure.Axis{
		Label: "Contrast",
		Log:   true,
		Min:   gratingContrast.Min,
		Max:   gratingContrast.Max,
		Ticks: figure.TicksAt("%g", 0.01, 0.03, 0.1, 0.3, 1),
	}
	return &figure.Figure{ID: id, Title: title, X: x, Y: y, Series: series, Pointers: gratingContrast.PickX()}
}

var responseAxis = figure.Axis{Label: "Response", Unit: "fraction of best", Max: 1.05}

func responseCurve(name string, cell circuit.V1, ink figure.Ink) figure.Series {
	best := bestResponse(cell)
	return figure.Curve(name, contrastSteps, func(c float64) float64 {
		return at(cell, c).Predicted().Amplitude / best
	}).Styled(figure.Line, ink)
}

func marker(cell circuit.V1) figure.Series {
	return figure.Marker(cell.Contrast, cell.Simulated().Amplitude/bestResponse(cell))
}

// cycle returns one cycle of the firing rate over unit, against milliseconds from the input's peak.
func cycle(name string, cell circuit.V1, unit float64, ink figure.Ink) figure.Series {
	rate := cell.Cycle()
	half := len(rate) / 2
	rate = slices.Concat(rate[half:], rate[:half+1])
	floats.Scale(1/unit, rate)
	return figure.Series{
		Name: name,
		X:    figure.Linspace(-500/cell.Frequency, 500/cell.Frequency, len(rate)),
		Y:    rate,
		Ink:  ink,
	}
}

func peak(cell circuit.V1) float64 { return slices.Max(cell.Cycle()) }

var timeAxis = figure.Axis{Label: "Time", Unit: "ms"}

// live shows the stimulus above the firing rate, both slowed down.
// The prefix sets their IDs apart from an earlier page's.
func live(j *lesson.Job, prefix string, cell circuit.V1, ink figure.Ink) figure.Layout {
	const slowing = 8
	// A match of d is the grating turned until cos²θ = d.
	turn := math.Acos(math.Sqrt(cell.Drive)) * 180 / math.Pi
	cycles := j.Time() * cell.Frequency / slowing
	picture := pictures.DriftingGratings(prefix+"stimulus", "Slowed 8 times", cycles, motion.Stimulus{
		{Velocity: motion.Velocity{Direction: turn}, Contrast: cell.Contrast},
		{Velocity: motion.Velocity{Direction: 90}, Contrast: cell.Mask},
	})
	unit := peak(circuit.V1{Contrast: 1, Drive: 1, Frequency: cell.Frequency})
	rate := cycle("", cell, unit, ink)
	rate.Mark = figure.Area
	now := int(math.Mod(cycles+0.5, 1) * float64(len(rate.X)-1))
	plot := &figure.Figure{
		ID:    prefix + "cycle",
		Title: "One cycle",
		X:     timeAxis,
		Y:     figure.Axis{Label: "Rate", Max: 1.05, Ticks: figure.TicksAt("%g", 0, 0.5, 1)},
	}
	if cell.Mask > 0 {
		plot.Series = append(plot.Series, cycle("", withMask(cell, 0), unit, figure.Blue))
	}
	plot.Series = append(plot.Series, rate, figure.Marker(rate.X[now], rate.Y[now]))
	return figure.Column(picture, plot)
}
