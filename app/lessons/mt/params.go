package mt

import "peel/app/lesson"

var (
	direction = lesson.NewNumber(lesson.Param{
		Name:  "direction",
		Label: "Direction",
		Unit:  "degrees",
		Max:   360,
		Help:  "The direction in which the grating and the plaid move. 0 is rightwards, which the cells prefer.",
	})
	halfAngle = lesson.NewNumber(lesson.Param{
		Name:    "half_angle",
		Label:   "Plaid half-angle",
		Unit:    "degrees",
		Min:     30,
		Max:     75,
		Default: 60,
		Help:    "The angle between the plaid's direction and that of each of its gratings.",
	})
	speed = lesson.NewNumber(lesson.Param{
		Name:    "speed",
		Label:   "Grating speed",
		Unit:    "pixels/frame",
		Min:     0.1,
		Max:     1,
		Default: 0.5,
		Help:    "The speed of every grating across its stripes. The plaid's pattern moves faster.",
	})
	inhibition = lesson.NewSwitch(lesson.Param{
		Name:  "inhibition",
		Label: "Inhibition in MT",
		Help:  "Subtracts the mean of all V1 cells, so that motion at other velocities inhibits.",
	}, true)
	contrast = lesson.NewNumber(lesson.Param{
		Name:    "contrast",
		Label:   "Contrast",
		Min:     0.02,
		Max:     0.5,
		Default: 0.5,
		Log:     true,
		More:    true,
		Help:    "The contrast of each grating.",
	})
	preferredSpeed = lesson.NewNumber(lesson.Param{
		Name:    "preferred_speed",
		Label:   "Preferred speed",
		Unit:    "pixels/frame",
		Min:     0.25,
		Max:     2,
		Default: 0.5,
		More:    true,
		Help:    "The speed that both cells prefer.",
	})
)
