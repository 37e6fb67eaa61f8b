// Package lgn is the lesson "LGN gain".
package lgn

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/models/circuits/circuit"
	"peel/models/numeric/parallel"
)

var (
	luminanceControl = lesson.NewSwitch(lesson.Param{
		Name:  "luminance_control",
		Label: "Luminance control",
		Help:  "Lets the first circuit's conductance follow the mean luminance. Off, it stays at its value for 32 cd/m².",
	}, true)
	contrastControl = lesson.NewSwitch(lesson.Param{
		Name:  "contrast_control",
		Label: "Contrast control",
		Help:  "Lets the second circuit's conductance follow the recent contrast. Off, it stays at rest.",
	}, true)
	frequency = lesson.NewNumber(lesson.Param{
		Name:    "frequency",
		Label:   "Flicker rate",
		Unit:    "Hz",
		Min:     1,
		Max:     32,
		Default: 4,
		Log:     true,
		Help:    "How fast the spot flickers.",
	})
	lgnStep = lesson.NewNumber(lesson.Param{
		Name:    "step",
		Label:   "Size of each step",
		Unit:    "times",
		Min:     1,
		Max:     6,
		Default: 4,
		Help:    "The factor by which first the luminance and then the contrast rise, from 10 cd/m² and 0.1.",
	})
	lgnLuminance = lesson.NewNumber(lesson.Param{
		Name:    "luminance",
		Label:   "Mean luminance",
		Unit:    "cd/m²",
		Min:     6,
		Max:     60,
		Default: 32,
		Log:     true,
		Help:    "The mean luminance at which contrasts are compared.",
	})
	lgnContrast = lesson.NewNumber(lesson.Param{
		Name:    "contrast",
		Label:   "Contrast",
		Min:     0.03,
		Max:     1,
		Default: 0.1,
		Log:     true,
		Help:    "The contrast at which luminances are compared.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[circuit.LGN]{
	Info: lesson.Info{
		ID:      "lgn",
		Title:   "LGN gain",
		Prose:   prose,
		Medium:  input.None,
		Caveats: []string{"A reduced model with illustrative constants: one spot, with no receptive field."},
	},
	Model: []lesson.Parameter{luminanceControl, contrastControl},
	Compute: func(j *lesson.Job) (circuit.LGN, error) {
		return circuit.LGN{LuminanceControl: luminanceControl.Of(j), ContrastControl: contrastControl.Of(j)}, nil
	},
	Measure: func(j *lesson.Job, cell circuit.LGN) (lesson.Findings, error) {
		steady, steps := cell.Transfer(lgnFlicker(j)), runSteps(j, cell)
		return lesson.Findings{Values: map[string]float64{
			"gain":           steady.Gain,
			"phase":          steady.Phase,
			"luminance_step": steps.luminanceStep,
			"contrast_step":  steps.contrastStep,
			"transient":      steps.transient,
		}}, nil
	},
	Pages: []lesson.Page[circuit.LGN]{
		{
			Draw: drawSteps,
			PageInfo: lesson.PageInfo{
				ID:         "steps",
				Title:      "Adaptation",
				Params:     []lesson.Parameter{lgnStep, frequency},
				Question:   "How does the LGN keep its response in range?",
				Equation:   "C dv/dt = I − g·v:   gain 1/g,   time constant C/g",
				Physiology: "Two such circuits predict how cat LGN cells respond to natural movies (Mante, Bonin and Carandini 2008).",
			},
		},
		{
			Draw: drawLuminance,
			PageInfo: lesson.PageInfo{
				ID:         "luminance",
				Title:      "Luminance",
				Overlay:    "luminance_gain",
				Params:     []lesson.Parameter{frequency, lgnContrast},
				Question:   "Does the same contrast give the same response in any light?",
				Equation:   "g_{L} = 1 + mean luminance",
				Physiology: "Human sensitivity follows Weber's law for slow flicker, but not for fast (reviewed by Shapley and Enroth-Cugell 1984).",
			},
		},
		{
			Draw: drawContrast,
			PageInfo: lesson.PageInfo{
				ID:         "contrast",
				Title:      "Contrast",
				Overlay:    "contrast_gain",
				Params:     []lesson.Parameter{frequency, lgnLuminance},
				Question:   "What does high contrast do to gain and timing?",
				Equation:   "g_{C} = (1 + contrast energy / 0.05^{2})^{0.315}",
				Physiology: "In cat retina, contrast lowers the gain for slow flicker and advances the phase (Shapley and Victor 1978).",
			},
		},
	},
})

func lgnFlicker(j *lesson.Job) circuit.Flicker {
	return circuit.Flicker{Luminance: lgnLuminance.Of(j), Contrast: lgnContrast.Of(j), Frequency: frequency.Of(j)}
}

// lgnSteps is a flicker whose luminance steps up, and then its contrast.
type lgnSteps struct {
	luminance []float64
	circuit.Trace
	// Each step's steady amplitude over that before it, and the first one's peak over the same.
	luminanceStep, contrastStep, transient float64
}

// stage is how long each flicker lasts, in steps of the model.
const stage = 2 * circuit.LGNRate

func runSteps(j *lesson.Job, cell circuit.LGN) (s lgnSteps) {
	const luminance, contrast = 10, 0.1
	step, f := lgnStep.Of(j), frequency.Of(j)
	var amplitudes []float64
	for _, flicker := range []circuit.Flicker{
		{Luminance: luminance, Contrast: contrast, Frequency: f},
		{Luminance: step * luminance, Contrast: contrast, Frequency: f},
		{Luminance: step * luminance, Contrast: step * contrast, Frequency: f},
	} {
		s.luminance = cell.AppendFlicker(s.luminance, flicker, stage)
		amplitudes = append(amplitudes, cell.Transfer(flicker).Gain*flicker.Contrast)
	}
	s.Trace = cell.Run(s.luminance)
	s.luminanceStep, s.contrastStep = amplitudes[1]/amplitudes[0], amplitudes[2]/amplitudes[1]
	s.transient = slices.Max(s.Response[stage:2*stage]) / amplitudes[0]
	return s
}

func drawSteps(j *lesson.Job, cell circuit.LGN) (lesson.Scene, error) {
	s := runSteps(j, cell)
	seconds := figure.Linspace(0, float64(len(s.luminance)-1)/circuit.LGNRate, len(s.luminance))
	// Twelve points a cycle draw a smooth line.
	skip := int(max(min(circuit.LGNRate/(12*frequency.Of(j)), 8), 1))
	trace := func(name string, y []float64, ink figure.Ink) figure.Series {
		line := figure.Series{Name: name, Ink: ink, Size: 0.8}
		for i := 0; i < len(y); i += skip {
			line.X, line.Y = append(line.X, seconds[i]), append(line.Y, y[i])
		}
		return line
	}
	plot := func(id, title string, y figure.Axis, series ...figure.Series) *figure.Figure {
		const first, second = stage / circuit.LGNRate, 2 * stage / circuit.LGNRate
		return &figure.Figure{
			ID:     id,
			Title:  title,
			X:      figure.Axis{Label: "Time", Unit: "s", Max: first + second},
			Y:      y,
			Series: series,
			Spans:  []figure.Span{{Lo: first, Hi: first}, {Lo: second, Hi: second}},
		}
	}
	// The axis widens only for a response that has escaped control.
	reach := max(0.25, 1.05*slices.Max(s.Response))
	stimulus := plot(
		"stimulus",
		"A flickering spot",
		figure.Axis{Label: "Light", Unit: "cd/m²", Max: 100, Ticks: figure.TicksAt("%g", 0, 50, 100)},
		trace("", s.luminance, figure.Plain),
	)
	conductances := plot("conductances", "Conductances", figure.Axis{
		Label: "g",
		Log:   true,
		Min:   0.8,
		Max:   100,
		Ticks: figure.TicksAt("%g", 1, 10, 100),
	},
		trace("", s.LuminanceConductance, figure.Orange), trace("", s.ContrastConductance, figure.Green))
	conductances.Labels = []figure.Label{
		{X: 0.1, Y: s.LuminanceConductance[0], Text: "luminance", Ink: figure.Orange, Lift: 0.7, Left: true},
		{X: 0.1, Y: 1.7, Text: "contrast", Ink: figure.Green, Lift: 0.7, Left: true},
	}
	response := plot(
		"response",
		"The cell's response",
		figure.Axis{Label: "Response", Unit: "model units", Min: -reach, Max: reach},
		trace("", s.Response, figure.Blue),
	)
	lead := "It turns its gain down"
	switch {
	case lgnStep.Of(j) < 1.05:
		lead = "Steps this small need no adapting"
	case !cell.LuminanceControl && !cell.ContrastControl:
		lead = "Without gain control it cannot"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf("%s: %.2g times the light gives *{%.2f times} the steady response, and then %.2[2]g times the contrast gives *{%.2[4]f times}.",
			lead, lgnStep.Of(j), s.luminanceStep, s.contrastStep),
		Figures: figure.Row(figure.Column(stimulus, conductances), response.Weighted(1.4)),
	}, nil
}

// family plots gain and phase against frequency for flickers that differ in
// one way, and returns the first's and last's responses at the chosen rate.
func family(
	j *lesson.Job, cell circuit.LGN, id string, names []string, flickers []circuit.Flicker,
) (plots figure.Layout, first, last circuit.Transfer, err error) {
	type key struct {
		cell                circuit.LGN
		luminance, contrast float64
	}
	frequencies, chosen := figure.Logspace(frequency.Min, frequency.Max, 11), frequency.Of(j)
	plot := func(id, title string, y figure.Axis) *figure.Figure {
		x := figure.Axis{
			Label: "Flicker rate",
			Unit:  "Hz",
			Log:   true,
			Min:   frequency.Min,
			Max:   frequency.Max,
			Ticks: figure.TicksAt("%g", 1, 2, 4, 8, 16, 32),
		}
		return &figure.Figure{
			ID:       id,
			Title:    title,
			X:        x,
			Y:        y,
			Spans:    []figure.Span{{Lo: chosen, Hi: chosen}},
			Pointers: frequency.PickX(),
		}
	}
	gain := plot(
		id+"_gain",
		"Gain",
		figure.Axis{
			Label: "Response per unit contrast",
			Log:   true,
			Min:   0.005,
			Max:   2,
			Ticks: figure.TicksAt("%g", 0.01, 0.1, 1),
		},
	)
	phase := plot(
		id+"_phase",
		"Phase",
		figure.Axis{
			Label: "Phase",
			Unit:  "degrees",
			Min:   -180,
			Max:   135,
			Ticks: figure.TicksAt("%g", -180, -90, 0, 90),
		},
	)
	for i, flicker := range flickers {
		transfers, err := lesson.Cached(j, key{
			cell, flicker.Luminance, flicker.Contrast,
		}, func(*lesson.Job) ([]circuit.Transfer, error) {
			transfers := make([]circuit.Transfer, len(frequencies))
			parallel.Each(len(frequencies), func(k int) {
				transfers[k] = cell.Transfer(circuit.Flicker{
					Luminance: flicker.Luminance,
					Contrast:  flicker.Contrast,
					Frequency: frequencies[k],
				})
			})
			return transfers, nil
		})
		if err != nil {
			return nil, first, last, err
		}
		gains := figure.Series{Name: names[i], X: frequencies, Mark: figure.Joined, Ink: figure.Ramp(i, len(flickers))}
		phases := gains
		for _, t := range transfers {
			gains.Y, phases.Y = append(gains.Y, t.Gain), append(phases.Y, t.Phase)
		}
		gain.Series, phase.Series = append(gain.Series, gains), append(phase.Series, phases)
	}
	return figure.Row(gain, phase), cell.Transfer(flickers[0]), cell.Transfer(flickers[len(flickers)-1]), nil
}

func timing(from, to circuit.Transfer) string {
	switch advance := math.Round(to.Phase - from.Phase); {
	case advance > 0:
		return fmt.Sprintf("%.0f° earlier", advance)
	case advance < 0:
		return fmt.Sprintf("%.0f° later", -advance)
	}
	return "with the same timing"
}

func drawLuminance(j *lesson.Job, cell circuit.LGN) (lesson.Scene, error) {
	flicker := lgnFlicker(j)
	var names []string
	var flickers []circuit.Flicker
	for _, flicker.Luminance = range []float64{6, 19, 60} {
		names, flickers = append(names, fmt.Sprintf("%g cd/m²", flicker.Luminance)), append(flickers, flicker)
	}
	plots, dim, bright, err := family(j, cell, "luminance", names, flickers)
	verdict := "Not"
	if bright.Gain < 2*dim.Gain {
		verdict = "Nearly,"
	}
	return lesson.Scene{
		Figures: plots,
		Answer: fmt.Sprintf("%s at %.3g Hz: ten times the light gives *{%.2f times} the response, %s. Weber's law would give 1, and a fixed gain 10.",
			verdict, flicker.Frequency, bright.Gain/dim.Gain, timing(dim, bright)),
	}, err
}

func drawContrast(j *lesson.Job, cell circuit.LGN) (lesson.Scene, error) {
	flicker := lgnFlicker(j)
	var names []string
	var flickers []circuit.Flicker
	for _, flicker.Contrast = range []float64{0.03, 0.25, 1} {
		names, flickers = append(names, fmt.Sprintf("c = %g", flicker.Contrast)), append(flickers, flicker)
	}
	plots, faint, strong, err := family(j, cell, "contrast", names, flickers)
	return lesson.Scene{
		Figures: plots,
		Answer: fmt.Sprintf("At %.3g Hz, full contrast has *{%.2f times} the gain of contrast 0.03, and is answered %s.",
			flicker.Frequency, strong.Gain/faint.Gain, timing(faint, strong)),
	}, err
}
