// Package auditory shows that the waveforms which code speech with the fewest spikes look like the ear's filters.
package auditory

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson declares the model, its values and its pages.
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:     "auditory",
		Title:  "Hearing",
		Medium: input.Sound,
		Count:  lesson.Several,
		Caveats: []string{
			"Kernels are limited to 10 ms, and learn from sound with its treble boosted and its loudness levelled.",
		},
		Outputs: outputs,
		Prose:   prose,
	},
	Model:   []lesson.Parameter{version, trainingRate, stepCount},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "kernels",
				Title:    "Kernels",
				Params:   []lesson.Parameter{chosenKernel},
				Question: "Which waveforms code a sound with the fewest spikes?",
				Equation: "x(t) = ∑ a_{i} φ_{i}(t − t_{i}) + residual",
				Physiology: "Kernels learned from speech closely resemble " +
					"the filters of auditory nerve fibres (Smith and Lewicki 2006).",
			},
			Draw: drawKernels,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "spikegram",
				Title:    "Spikegram",
				Params:   []lesson.Parameter{spikeRate, moment},
				Question: "What does a sound look like as spikes?",
				Equation: "next spike: the φ and t with the largest |residual · φ|",
			},
			Draw: drawSpikegram,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "fidelity",
				Title:    "Fidelity",
				Params:   []lesson.Parameter{spikeRate},
				Question: "Do the learned kernels code new sound as well as the ear's?",
				Equation: "SNR = 10 log_{10} (∑ x^{2} / ∑ residual^{2})",
			},
			Draw: drawFidelity,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "bandwidth",
				Title:    "Bandwidth",
				Overlay:  "bandwidth",
				Question: "Are the kernels tuned as sharply as the ear?",
				Equation: "ERB = 24.7 (4.37 f / 1000 + 1) Hz",
				Physiology: "The band sums up 185 fibres of the cat's auditory nerve (Carney et al. 1999). " +
					"The ERB is fitted to human masking (Glasberg and Moore 1990).",
			},
			Draw: drawBandwidth,
		},
	},
})
