package auditory

import "peel/app/lesson"

var (
	version = lesson.NewChoice(lesson.Param{
		Name:  "sound",
		Label: "Sound",
		Help:  "The sound itself, or a control with the same spectrum and a different structure in time.",
	},
		lesson.Opt("recorded", "As recorded", asRecorded),
		lesson.Opt("reversed", "Reversed in time", reversed),
		lesson.Opt("phases", "Random phases", scrambled),
	)
	trainingRate = lesson.NewInt(lesson.Param{
		Name:    "training_rate",
		Label:   "Rate while learning",
		Unit:    "spikes/s",
		Min:     500,
		Max:     2000,
		Default: 1000,
		Log:     true,
		More:    true,
		Help:    "How many spikes code each second of the training sound.",
	})
	stepCount = lesson.NewInt(lesson.Param{
		Name:    "steps",
		Label:   "Learning steps",
		Min:     50,
		Max:     1000,
		Default: 500,
		Log:     true,
		More:    true,
		Help:    "Each step codes 0.75 s of random snippets.",
	})
	spikeRate = lesson.NewInt(lesson.Param{
		Name:    "rate",
		Label:   "Spike rate",
		Unit:    "spikes/s",
		Min:     50,
		Max:     2000,
		Default: 500,
		Log:     true,
		Help:    "How many spikes code each second of the held-out sound.",
	})
	moment = lesson.NewNumber(lesson.Param{
		Name:    "moment",
		Label:   "Close-up at",
		Unit:    "s",
		Max:     mostSeconds * heldOutShare,
		Default: 1,
		Help:    "Where in the held-out sound to compare the waveforms. Click the spikegram to move it.",
	})
	chosenKernel = lesson.NewPoint(lesson.Param{
		Name:  "kernel",
		Label: "Enlarged kernel",
		Max:   1,
		More:  true,
		Help:  "A place in the grid of kernels, in fractions from its top left. Click a kernel to enlarge it.",
	}, 0.6, 0.2)
)
