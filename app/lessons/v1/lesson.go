// Package v1 is the lesson "V1 normalization".
package v1

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/circuits/circuit"
	"peel/models/circuits/motion"
)

var (
	v1Contrast = lesson.NewNumber(lesson.Param{
		Name:    "contrast",
		Label:   "Contrast",
		Min:     0.01,
		Max:     1,
		Default: 0.25,
		Log:     true,
		Help:    "The contrast of the grating that drives the cell.",
	})
	frequency = lesson.NewNumber(lesson.Param{
		Name:    "frequency",
		Label:   "Drift rate",
		Unit:    "Hz",
		Min:     1,
		Max:     16,
		Default: 4,
		Log:     true,
		Help:    "How many stripes pass each second.",
	})
	drive = lesson.NewNumber(lesson.Param{
		Name:    "drive",
		Label:   "Match to the cell",
		Min:     0.1,
		Max:     1,
		Default: 1,
		Help:    "How well the grating's orientation suits the cell. The pool responds equally to all.",
	})
	v1Mask = lesson.NewNumber(lesson.Param{
		Name:    "mask",
		Label:   "Mask contrast",
		Max:     0.5,
		Default: 0.5,
		Help:    "The contrast of a crossed grating, which excites the pool but not the cell.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[circuit.V1]{
	Info: lesson.Info{
		ID:      "v1",
		Title:   "V1 normalization",
		Prose:   prose,
		Medium:  input.None,
		Caveats: []string{"A reduced model with illustrative constants: the pool is at its steady state."},
	},
	Model: []lesson.Parameter{v1Contrast, frequency, drive},
	Compute: func(j *lesson.Job) (circuit.V1, error) {
		return circuit.V1{Contrast: v1Contrast.Of(j), Drive: drive.Of(j), Frequency: frequency.Of(j)}, nil
	},
	Measure: func(j *lesson.Job, cell circuit.V1) (lesson.Findings, error) {
		alone, masked := cell.Simulated(), v1Masked(cell, v1Mask.Of(j)).Simulated()
		return lesson.Findings{Values: map[string]float64{
			"amplitude":        alone.Amplitude / v1Best(cell),
			"phase_lag":        alone.Lag,
			"conductance":      cell.Conductance(),
			"masking":          masked.Amplitude / alone.Amplitude,
			"phase_lag_masked": masked.Lag,
		}}, nil
	},
	Pages: []lesson.Page[circuit.V1]{
		{
			Draw: drawSaturation,
			PageInfo: lesson.PageInfo{
				ID:         "saturation",
				Title:      "Saturation",
				Animated:   true,
				Overlay:    "saturation",
				Question:   "Why does a V1 cell stop responding to more contrast?",
				Equation:   "τ_{0} dV/dt = I − g·V,   g = √(1 + 24c^{2}),   R = max(0, V)^{2}",
				Physiology: "The responses of most V1 cells saturate at high contrast (Albrecht and Hamilton 1982).",
			},
		},
		{
			Draw: drawMasking,
			PageInfo: lesson.PageInfo{
				ID:         "masking",
				Title:      "Masking",
				Animated:   true,
				Overlay:    "masking",
				Params:     []lesson.Parameter{v1Mask},
				Question:   "Can a grating that the cell ignores still silence it?",
				Equation:   "R ∝ c^{2} / (g^{2} + (2πfτ_{0})^{2}),   g = √(1 + 24(c^{2} + m^{2}))",
				Physiology: "In macaque simple cells, a mask that evokes no response itself suppresses the response (Carandini, Heeger and Movshon 1997).",
			},
		},
		{
			Draw: drawLag,
			PageInfo: lesson.PageInfo{
				ID:         "lag",
				Title:      "Phase lag",
				Overlay:    "lag",
				Question:   "Does the cell answer a faint grating later?",
				Equation:   "lag = arctan(2πfτ_{0} / g)",
				Physiology: "Simple cells in macaque V1 respond earlier as contrast rises (Carandini, Heeger and Movshon 1997).",
			},
		},
	},
})

func at(cell circuit.V1, contrast float64) circuit.V1 {
	cell.Contrast = contrast
	return cell
}

func v1Masked(cell circuit.V1, mask float64) circuit.V1 {
	cell.Mask = mask
	return cell
}

// v1Best returns the response to the ideal grating at full contrast, which is the unit of all others.
func v1Best(cell circuit.V1) float64 {
	return circuit.V1{Contrast: 1, Drive: 1, Frequency: cell.Frequency}.Simulated().Amplitude
}

var v1Contrasts = figure.Logspace(v1Contrast.Min, v1Contrast.Max, 80)

func contrastPlot(id, title string, y figure.Axis, series ...figure.Series) *figure.Figure {
	x := figure.Axis{
		Label: "Contrast",
		Log:   true,
		Min:   v1Contrast.Min,
		Max:   v1Contrast.Max,
		Ticks: figure.TicksAt("%g", 0.01, 0.03, 0.1, 0.3, 1),
	}
	return &figure.Figure{ID: id, Title: title, X: x, Y: y, Series: series, Pointers: v1Contrast.PickX()}
}

var responseAxis = figure.Axis{Label: "Response", Unit: "fraction of best", Max: 1.05}

func responseCurve(name string, cell circuit.V1, ink figure.Ink) figure.Series {
	best := v1Best(cell)
	return figure.Curve(name, v1Contrasts, func(c float64) float64 {
		return at(cell, c).Predicted().Amplitude / best
	}).Styled(figure.Line, ink)
}

func marker(cell circuit.V1) figure.Series {
	return figure.Marker(cell.Contrast, cell.Simulated().Amplitude/v1Best(cell))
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
func live(j *lesson.Job, cell circuit.V1, ink figure.Ink) figure.Layout {
	const slowing = 8
	// A match of d is the grating turned until cos²θ = d.
	turn := math.Acos(math.Sqrt(cell.Drive)) * 180 / math.Pi
	cycles := j.Time() * cell.Frequency / slowing
	picture := pictures.DriftingGratings("stimulus", "Stimulus, slowed 8 times", cycles, motion.Stimulus{
		{Velocity: motion.Velocity{Direction: turn}, Contrast: cell.Contrast},
		{Velocity: motion.Velocity{Direction: 90}, Contrast: cell.Mask},
	})
	unit := peak(circuit.V1{Contrast: 1, Drive: 1, Frequency: cell.Frequency})
	rate := cycle("", cell, unit, ink)
	rate.Mark = figure.Area
	now := int(math.Mod(cycles+0.5, 1) * float64(len(rate.X)-1))
	plot := &figure.Figure{
		ID:    "cycle",
		Title: "One cycle",
		X:     timeAxis,
		Y:     figure.Axis{Label: "Rate", Max: 1.05, Ticks: figure.TicksAt("%g", 0, 0.5, 1)},
	}
	if cell.Mask > 0 {
		plot.Series = append(plot.Series, cycle("", v1Masked(cell, 0), unit, figure.Blue))
	}
	plot.Series = append(plot.Series, rate, figure.Marker(rate.X[now], rate.Y[now]))
	return figure.Column(picture, plot)
}

func drawSaturation(j *lesson.Job, cell circuit.V1) (lesson.Scene, error) {
	// With g held at rest, the response stays on the parabola that it starts along.
	const faint = 1e-3
	curvature := at(cell, faint).Predicted().Amplitude / (faint * faint * v1Best(cell))
	unchecked := figure.Curve("g held at 1", v1Contrasts, func(c float64) float64 {
		return curvature * c * c
	}).Styled(figure.Dashed, figure.Muted)
	poorer := cell
	poorer.Drive *= 0.7
	plot := contrastPlot("saturation", "Contrast response", responseAxis,
		unchecked, responseCurve("this grating", cell, figure.Blue), responseCurve("a poorer match", poorer, figure.Green), marker(cell))
	growth := cell.Simulated().Amplitude / at(cell, cell.Contrast/2).Simulated().Amplitude
	answer := fmt.Sprintf("Its neighbours shunt it. At contrast %.2g its conductance is %.1f times that at rest, and the last doubling of contrast gave *{%.2f times} the response, not 4.",
		cell.Contrast, cell.Conductance(), growth)
	if growth > 3.8 {
		answer = fmt.Sprintf(
			"At contrast %.2g it has not begun to: its neighbours barely shunt it, and the last doubling of contrast gave *{%.2f times} the response, nearly 4.",
			cell.Contrast,
			growth,
		)
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(live(j, cell, figure.Blue), plot.Weighted(1.8))}, nil
}

func drawMasking(j *lesson.Job, cell circuit.V1) (lesson.Scene, error) {
	masked := v1Masked(cell, v1Mask.Of(j))
	plot := contrastPlot("masking", "Contrast response", responseAxis,
		responseCurve("grating alone", cell, figure.Blue), responseCurve(
			fmt.Sprintf("with a mask of %.2g", masked.Mask), masked, figure.Orange,
		),
		marker(cell), marker(masked))
	left := 100 * masked.Simulated().Amplitude / cell.Simulated().Amplitude
	answer := fmt.Sprintf(
		"In part: a mask of contrast %.2g adds to the pool, and leaves *{%.0f%%} of the response to a grating of contrast %.2g.",
		masked.Mask,
		left,
		cell.Contrast,
	)
	if left > 99 {
		answer = fmt.Sprintf(
			"Not one as faint as this, which leaves *{%.0f%%} of the response. Raise the mask's contrast.", left,
		)
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(live(j, masked, figure.Orange), plot.Weighted(1.8))}, nil
}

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
		figure.Curve("formula; dots are simulated", v1Contrasts, func(c float64) float64 {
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
	answer := fmt.Sprintf("Yes: at contrast %.2g it lags by *{%.1f°}, which is %.0f ms later than at full contrast. Less conductance means a slower membrane.",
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
