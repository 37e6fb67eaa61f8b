package tuning

import (
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/matched"
	"peel/app/lessons/internal/recorded"
	"peel/models/normalization/tuning"
)

// experiment is a published recording, and how to repeat it on a model neuron.
type experiment struct {
	// id ends the names of its values.
	id string
	// label says what was varied.
	label string
	matched.Recording
	// stimuli returns the displays that respond chooses among.
	stimuli func(rig) (series, error)
	respond func(swept, matched.Trial) float64
	// usual is the condition of a series of the user's whose name gives none.
	usual func(lesson.Reader) float64
}

// assumedContrast stands in for the contrasts that the replots do not give: those
// of surrounds, and of centres whose contrast was not varied.
const assumedContrast = 0.5

// noSurround is the condition of a centre alone. The others are the surround's angle.
const noSurround = -1

func sweepOf(by sweep) func(rig) (series, error) {
	return func(r rig) (series, error) { return r.sweep(fullField, by) }
}

// folded returns the same orientation within ±90°.
func folded(degrees float64) float64 { return math.Remainder(degrees, 180) }

var (
	contrastCell = experiment{
		id:        "contrast",
		label:     "contrast response",
		Recording: matched.Saturation,
		stimuli:   sweepOf(byOrientation),
		respond: func(c swept, t matched.Trial) float64 {
			return c.between(folded(t.Condition-t.Preferred), t.Scale*t.X, 0)
		},
		usual: gratingOrientation.Of,
	}
	maskCell = experiment{
		id:        "mask",
		label:     "masking",
		Recording: matched.Masking,
		stimuli:   func(r rig) (series, error) { return series{displays: r.withCentre(cross)}, nil },
		respond: func(c swept, t matched.Trial) float64 {
			return c.responses[0](t.Scale*t.X, t.Scale*t.Condition)
		},
		usual: maskContrast.Of,
	}
	orientationCell = experiment{
		id:    "orientation",
		label: "orientation tuning",
		Recording: matched.Published(matched.Recording{
			Title:      "A cat cell",
			X:          figure.Axis{Label: "Orientation", Unit: "degrees", Min: -70, Max: 10},
			Preference: matched.Angle,
		}, recorded.Orientation, "orientation_deg", "contrast", "%g"),
		stimuli: sweepOf(byOrientation),
		respond: func(c swept, t matched.Trial) float64 {
			return c.between(folded(t.X-t.Preferred), t.Scale*t.Condition, 0)
		},
		usual: gratingContrast.Of,
	}
	frequencyCell = experiment{
		id:    "frequency",
		label: "frequency tuning",
		Recording: matched.Published(matched.Recording{
			Title:      "A cat cell",
			X:          logAxis("Frequency", "cycles/degree", 0.09, 1, 0.1, 0.3, 1),
			Preference: matched.Frequency,
		}, recorded.Frequency, "frequency_cpd", "contrast", "%g"),
		stimuli: sweepOf(byFrequency),
		respond: func(c swept, t matched.Trial) float64 {
			return c.between(fullField.Frequency*t.X/t.Preferred, t.Scale*t.Condition, 0)
		},
		usual: gratingContrast.Of,
	}
	surroundCell = experiment{
		id:    "surround",
		label: "surround suppression",
		Recording: matched.Published(matched.Recording{
			Title: "A macaque cell",
			X:     matched.ContrastAxis,
			Words: map[string]float64{"none": noSurround, "parallel": 0, "orthogonal": 90},
		}, recorded.SurroundContrast, "contrast", "surround", ""),
		stimuli: func(r rig) (series, error) {
			return series{[]float64{0, 90}, r.withCentre(r.surround(0), r.surround(90))}, nil
		},
		respond: func(c swept, t matched.Trial) float64 {
			if t.Condition == noSurround {
				return c.responses[0](t.Scale*t.X, 0)
			}
			return c.responses[slices.Index(c.x, t.Condition)](t.Scale*t.X, t.Scale*assumedContrast)
		},
		usual: func(lesson.Reader) float64 { return noSurround },
	}
	surroundAngleCell = experiment{
		id:    "surround_angle",
		label: "tuning for the surround's angle",
		Recording: matched.Published(matched.Recording{
			Title: "A macaque cell",
			X: figure.Axis{
				Label: "Surround angle",
				Unit:  "degrees",
				Min:   -95,
				Max:   95,
				Ticks: angleTicks,
			},
		}, recorded.SurroundOrientation.Where("varied", "surround"), "orientation_deg", "", "with the surround"),
		stimuli: func(r rig) (series, error) { return r.sweep(r.surround(0), byOrientation) },
		respond: func(c swept, t matched.Trial) float64 {
			return c.between(folded(t.X), t.Scale*assumedContrast, t.Scale*assumedContrast)
		},
	}
	surroundFrequencyCell = experiment{
		id:    "surround_frequency",
		label: "tuning for the surround's frequency",
		Recording: matched.Published(matched.Recording{
			Title:      "A cat cell",
			X:          logAxis("Surround", "cycles/degree", 0.05, 2.5, 0.05, 0.5, 2),
			Preference: matched.Frequency,
			Known:      0.5, // What its centre prefers.
		}, recorded.SurroundFrequency, "frequency_cpd", "", "with the surround"),
		stimuli: func(r rig) (series, error) { return r.sweep(r.surround(0), byWideFrequency) },
		respond: func(c swept, t matched.Trial) float64 {
			return c.between(fullField.Frequency*t.X/t.Preferred, t.Scale*assumedContrast, t.Scale*assumedContrast)
		},
	}
	diameterCell = experiment{
		id:    "diameter",
		label: "size tuning",
		Recording: matched.Published(matched.Recording{
			Title:      "A macaque cell",
			X:          logAxis("Diameter", "degrees", 0.1, 15, 0.1, 1, 10),
			Preference: matched.Size,
		}, recorded.Size, "diameter_deg", "contrast", "%g"),
		stimuli: sweepOf(byWideDiameter),
		respond: func(c swept, t matched.Trial) float64 {
			return c.between(centre.Diameter*t.X/t.Preferred, t.Scale*t.Condition, 0)
		},
		usual: gratingContrast.Of,
	}

	experiments = []*experiment{
		&contrastCell, &maskCell, &orientationCell, &frequencyCell,
		&surroundCell, &surroundAngleCell, &surroundFrequencyCell, &diameterCell,
	}
)

func logAxis(label, unit string, lo, hi float64, ticks ...float64) figure.Axis {
	return figure.Axis{
		Label: label,
		Unit:  unit,
		Log:   true,
		Min:   lo,
		Max:   hi,
		Ticks: figure.TicksAt("%g", ticks...),
	}
}

// contest matches the neuron and its two rivals to the published cell, or to the user's if there is one.
func (r rig) contest(e *experiment, yours lesson.Yours) (matched.Contest, error) {
	type key struct {
		id        string
		yours     lesson.Input
		usual     float64
		normalize bool
		inner     float64
	}
	recording := e.Recording
	var usual float64
	if yours.Series != nil {
		if e.usual != nil {
			usual = e.usual(r)
		}
		recording = e.Repeated(yours, usual)
	}
	k := key{e.id, yours.File, usual, normalize.Of(r), inner.Of(r)}
	return lesson.Derived(r.Job, k, func(*lesson.Job) (matched.Contest, error) {
		stimuli, err := e.stimuli(r)
		if err != nil {
			return matched.Contest{}, err
		}
		contender := func(name string, cell tuning.Cell) matched.Contender {
			c := stimuli.to(cell)
			return matched.Contender{Name: name, Model: func(t matched.Trial) float64 { return e.respond(c, t) }}
		}
		return recording.Contest(
			contender("This neuron", r.neuron),
			contender("Noise-trained", r.control),
			contender("Undivided", r.undivided),
		), nil
	})
}
