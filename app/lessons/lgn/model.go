package lgn

import (
	"slices"

	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

func compute(j *lesson.Job) (circuit.LGN, error) {
	return circuit.LGN{LuminanceControl: luminanceControl.Of(j), ContrastControl: contrastControl.Of(j)}, nil
}

func flickerOf(j *lesson.Job) circuit.Flicker {
	return circuit.Flicker{Luminance: meanLuminance.Of(j), Contrast: flickerContrast.Of(j), Frequency: frequency.Of(j)}
}

// adaptation is a flicker whose luminance steps up, and then its contrast.
type adaptation struct {
	luminance []float64
	circuit.Trace
	// Each step's steady amplitude over that before it, and the first one's peak over the same.
	luminanceStep float64
	contrastStep  float64
	transient     float64
}

// stage is how long each flicker lasts, in steps of the model.
const stage = 2 * circuit.LGNRate

func runSteps(j *lesson.Job, cell circuit.LGN) (s adaptation) {
	const luminance, contrast = 10, 0.1
	step, f := stepSize.Of(j), frequency.Of(j)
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
