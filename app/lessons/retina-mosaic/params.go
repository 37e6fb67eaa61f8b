package retinamosaic

import (
	"peel/app/lesson"
	"peel/models/retina/mosaic"
)

var (
	coneSNR = lesson.NewNumber(lesson.Param{
		Name:    "cone_snr",
		Label:   "Cone SNR",
		Unit:    "dB",
		Min:     0,
		Max:     30,
		Default: 10,
		Help:    "A cone's signal variance over its noise variance.",
	})
	cellSNR = lesson.NewNumber(lesson.Param{
		Name:    "ganglion_snr",
		Label:   "Ganglion SNR",
		Unit:    "dB",
		Min:     0,
		Max:     20,
		Default: 10,
		More:    true,
		Help:    "The power budget: a ganglion cell's response variance over that of its own noise.",
	})
	surround = lesson.NewNumber(lesson.Param{
		Name:    "surround",
		Label:   "Surround",
		Unit:    "of centre",
		Min:     0,
		Max:     0.9,
		Default: 0.6,
		Help:    "The summed weight of a synthetic cell's surround.",
	})
	scatter = lesson.NewNumber(lesson.Param{
		Name:    "scatter",
		Label:   "Weight scatter",
		Min:     0,
		Max:     0.6,
		Default: 0.3,
		Help:    "How irregular the synthetic cells are: the deviation of the logarithm of each cone's weight.",
	})
	weightBudget = lesson.NewSwitch(lesson.Param{
		Name:  "weight_budget",
		Label: "Limit the weights",
		More:  true,
		Help: "Allows the optimum no more squared weight than the synthetic cells " +
			"have. Off, only response power is limited.",
	}, true)

	cellType = lesson.NewChoice(lesson.Param{
		Name:    "type",
		Label:   "Cell type",
		Default: 2,
		Help:    "The mosaic to show.",
	},
		option("on-parasol", 0), option("off-parasol", 1), option("on-midget", 2), option("off-midget", 3))
	cellPlace = lesson.NewPoint(lesson.Param{
		Name:  "cell",
		Label: "Cell nearest to",
		Min:   0,
		Max:   1,
		More:  true,
		Help:  "The place whose cell is shown, as fractions of the picture. Click the picture to set it.",
	}, 0.5, 0.5)
	rotation = lesson.NewNumber(lesson.Param{
		Name:    "rotation",
		Label:   "Rotation",
		Min:     0,
		Max:     1,
		Default: 1,
		Help:    "Turns the closest optimum (0) into a random one (1).",
	})
)

func option(name string, i int) lesson.Option[mosaic.Type] {
	return lesson.Opt(name, mosaic.Types[i].Name, mosaic.Types[i])
}
