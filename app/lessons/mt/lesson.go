// Package mt is the lesson "MT motion".
package mt

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/circuits/motion"
	"peel/models/signal/plane"
)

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
	mtPreferred = lesson.NewNumber(lesson.Param{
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

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*cells]{
	Info: lesson.Info{
		ID:      "mt",
		Title:   "MT motion",
		Prose:   prose,
		Medium:  input.None,
		Caveats: []string{"A reduced model with illustrative constants: one spatial frequency, in closed form."},
	},
	Model:   []lesson.Parameter{halfAngle, speed, inhibition, contrast, mtPreferred},
	Compute: compute,
	Measure: func(_ *lesson.Job, s *cells) (lesson.Findings, error) {
		values := map[string]float64{}
		for name, test := range map[string]motion.PlaidTest{"v1": s.v1.PlaidTest, "mt": s.mt.PlaidTest} {
			values[name+"_grating_peak"], values[name+"_plaid_peak"] = test.Grating.Peak(), test.Plaid.Peak()
			values[name+"_grating_halfwidth"], values[name+"_plaid_halfwidth"] = test.Grating.HalfWidth(), test.Plaid.HalfWidth()
			values[name+"_pattern_correlation"], values[name+"_component_correlation"] = test.Pattern, test.Component
			values[name+"_plaid_ahead"] = test.Plaid.Relative().Ahead()
		}
		return lesson.Findings{Values: values}, nil
	},
	Pages: []lesson.Page[*cells]{
		{
			Draw: drawTuning,
			PageInfo: lesson.PageInfo{
				ID:         "tuning",
				Title:      "Plaids",
				Animated:   true,
				Params:     []lesson.Parameter{direction},
				Question:   "Does a cell follow a plaid, or the gratings in it?",
				Equation:   "V1(u) ∝ Σ c^{2}(u·ω)^{6},   MT ∝ max(0, V1 on a plane − all V1)^{2}",
				Physiology: "V1 cells follow the gratings; some MT cells follow the plaid (Movshon et al. 1985).",
			},
		},
		{
			Draw: drawVelocities,
			PageInfo: lesson.PageInfo{
				ID:       "velocity",
				Title:    "Velocity",
				Animated: true,
				Params:   []lesson.Parameter{direction},
				Question: "How do two ambiguous motions make one?",
				Equation: "v_{x} cos δ + v_{y} sin δ = s   for each grating",
			},
		},
		{
			Draw: drawPredictions,
			PageInfo: lesson.PageInfo{
				ID:         "predictions",
				Title:      "Pattern test",
				Overlay:    "mt_predictions",
				Question:   "Is the MT cell a pattern cell by the physiologist's test?",
				Equation:   "pattern: R(δ),   components: R(δ − θ) + R(δ + θ)",
				Physiology: "Cells are classed by their partial correlations with these two predictions (Movshon et al. 1985).",
			},
		},
	},
})

type mtCell struct {
	motion.Cell
	motion.PlaidTest
	id, name string
	ink      figure.Ink
}

type cells struct {
	// grating moves at 0°.
	grating   motion.Grating
	halfAngle float64
	v1, mt    mtCell
}

func compute(j *lesson.Job) (*cells, error) {
	s := &cells{
		grating:   motion.Grating{Velocity: motion.Velocity{Speed: speed.Of(j)}, Contrast: contrast.Of(j)},
		halfAngle: halfAngle.Of(j),
	}
	tested := func(id, name string, ink figure.Ink, cell motion.Cell) mtCell {
		return mtCell{cell, motion.NewPlaidTest(cell, s.grating, s.halfAngle), id, name, ink}
	}
	preferred := motion.Velocity{Speed: mtPreferred.Of(j)}
	s.v1 = tested("v1", "V1 cell", figure.Blue, motion.V1{Preferred: preferred})
	s.mt = tested("mt", "MT cell", figure.Orange, motion.MT{Preferred: preferred, Inhibited: inhibition.Of(j)})
	return s, nil
}

// shown is a stimulus on the screen.
type shown struct {
	id       string
	gratings motion.Stimulus
	picture  *figure.Figure
}

// shown returns the grating and the plaid, with an arrow for each grating's motion.
func (s *cells) shown(j *lesson.Job) (grating, plaid shown) {
	const cyclesPerPixel, framesPerSecond = 1.0 / 24, 30
	show := func(id, title string, gratings motion.Stimulus) shown {
		gratings = gratings.Turned(direction.Of(j))
		picture := pictures.DriftingGratings(
			id, title, j.Time()*framesPerSecond*s.grating.Speed*cyclesPerPixel, gratings,
		)
		middle := picture.X.Max / 2
		for _, g := range gratings {
			x, y := g.Heading()
			picture.Series = append(picture.Series, figure.Series{
				X:     []float64{middle, middle * (1 + 0.7*x)},
				Y:     []float64{middle, middle * (1 - 0.7*y)},
				Mark:  figure.Arrow,
				Ink:   figure.Sky,
				Size:  1.3,
				Guide: true,
			})
		}
		return shown{id, gratings, picture}
	}
	return show("grating", "Grating", motion.Stimulus{s.grating}), show("plaid", "Plaid", motion.Plaid(s.grating, s.halfAngle))
}

func polar(j *lesson.Job, cell mtCell, stimulus shown, tuning motion.Tuning) *figure.Figure {
	f := figure.Polar(cell.id+"_"+stimulus.id, cell.name+", "+stimulus.id, 1)
	now := 0.0
	peak := slices.Max(tuning)
	if peak > 0 {
		now = cell.Respond(stimulus.gratings) / peak
	}
	x, y := motion.Velocity{Direction: direction.Of(j)}.Heading()
	f.Series = append(
		f.Series,
		figure.PolarSeries("", motion.Directions(), tuning.Relative()).Styled(figure.Polygon, cell.ink),
		figure.Marker(now*x, now*y),
	)
	return f
}

func peaks(tuning motion.Tuning) string {
	switch peak := tuning.Peak(); {
	case slices.Max(tuning) == 0:
		return "is *{silent}"
	case peak == 0:
		return "peaks at *{0°}, the plaid's own direction"
	default:
		return fmt.Sprintf("peaks at *{±%.0f°}", peak)
	}
}

func drawTuning(j *lesson.Job, s *cells) (lesson.Scene, error) {
	grating, plaid := s.shown(j)
	j.Notef("Radius is the response as a fraction of its peak.")
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"For a plaid of gratings %.0f° to either side, the V1 cell %s; the MT cell %s.",
			s.halfAngle,
			peaks(s.v1.Plaid),
			peaks(s.mt.Plaid),
		),
		Figures: figure.Column(
			figure.Row(grating.picture, polar(j, s.v1, grating, s.v1.Grating), polar(j, s.mt, grating, s.mt.Grating)),
			figure.Row(plaid.picture, polar(j, s.v1, plaid, s.v1.Plaid), polar(j, s.mt, plaid, s.mt.Plaid))),
	}, nil
}

// population maps the drive of MT cells by their preferred velocity, out to
// limit, under each grating's line of possible velocities.
func population(j *lesson.Job, stimulus shown, limit float64) (*figure.Figure, motion.Velocity, error) {
	const side = 81
	type key struct {
		id        string
		direction float64
	}
	velocityAt := func(column, row int) motion.Velocity {
		x, y := float64(column-side/2), float64(side/2-row)
		return motion.Velocity{
			Direction: math.Atan2(y, x) * 180 / math.Pi,
			Speed:     math.Hypot(x, y) * limit / (side / 2),
		}
	}
	drive, err := lesson.Derived(j, key{stimulus.id, direction.Of(j)}, func(j *lesson.Job) (plane.Plane, error) {
		inhibited := inhibition.Of(j)
		return plane.FromFunc(side, side, func(x, y int) float64 {
			return max(motion.MT{Preferred: velocityAt(x, y), Inhibited: inhibited}.Drive(stimulus.gratings), 0)
		}), nil
	})
	if err != nil {
		return nil, motion.Velocity{}, err
	}
	most, edge := slices.Max(drive.Pix), limit*side/(side-1)
	f := &figure.Figure{
		ID:     stimulus.id + "_population",
		Title:  "MT cells, " + stimulus.id,
		Aspect: 1,
		X:      figure.Axis{Label: "Preferred v_{x}", Unit: "pixels/frame", Min: -limit, Max: limit},
		Y:      figure.Axis{Label: "Preferred v_{y}", Min: -limit, Max: limit},
		Images: []figure.Image{
			{
				Plane:   drive,
				Box:     figure.Box{Left: -edge, Right: edge, Top: edge, Bottom: -edge},
				Hi:      float64(most),
				Palette: figure.Heat,
			},
		},
	}
	for _, g := range stimulus.gratings {
		x, y := g.Heading()
		far := 2 * limit
		f.Series = append(f.Series, figure.Series{
			X:     []float64{g.Speed*x - far*y, g.Speed*x + far*y},
			Y:     []float64{g.Speed*y + far*x, g.Speed*y - far*x},
			Mark:  figure.Dashed,
			Ink:   figure.Blue,
			Guide: true,
		})
	}
	best := slices.Index(drive.Pix, most)
	return f, velocityAt(best%side, best/side), nil
}

func drawVelocities(j *lesson.Job, s *cells) (lesson.Scene, error) {
	grating, plaid := s.shown(j)
	limit := 2 * math.Ceil(0.6*s.grating.Speed/math.Cos(s.halfAngle*math.Pi/180))
	ridge, _, err := population(j, grating, limit)
	if err != nil {
		return lesson.Scene{}, err
	}
	peak, best, err := population(j, plaid, limit)
	if err != nil {
		return lesson.Scene{}, err
	}
	j.Notef("Brighter cells have more drive.")
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"A grating fits a whole line of velocities. A plaid's two lines cross once, and the most active MT cell is there, at *{%.1f pixels/frame}.",
			best.Speed,
		),
		Figures: figure.Row(figure.Column(grating.picture, plaid.picture).Weighted(0.45), ridge, peak),
	}, nil
}

func predictions(cell mtCell) *figure.Figure {
	curve := func(name string, tuning motion.Tuning) figure.Series {
		return figure.Series{Name: name, X: motion.Directions(), Y: tuning.Relative()}
	}
	measured := curve("response", cell.Plaid).Styled(figure.Area, cell.ink)
	return &figure.Figure{
		ID:      cell.id + "_predictions",
		Title:   cell.name,
		Caption: fmt.Sprintf("Partial r: pattern %.2f, components %.2f", cell.Pattern, cell.Component),
		X: figure.Axis{
			Label: "Plaid direction",
			Unit:  "degrees",
			Min:   -180,
			Max:   180,
			Ticks: figure.TicksAt("%g", -180, -90, 0, 90, 180),
		},
		Y: figure.Axis{Label: "Response", Unit: "fraction of peak", Max: 1.05},
		Series: []figure.Series{
			measured,
			curve("pattern", cell.Grating).Styled(figure.Dashed, figure.Green),
			curve("components", cell.Components).Styled(figure.Dashed, figure.Pink),
		},
	}
}

func drawPredictions(_ *lesson.Job, s *cells) (lesson.Scene, error) {
	const clearLead = 0.3
	verdict := "Not clearly"
	switch lead := s.mt.Pattern - max(s.mt.Component, 0); {
	case lead > clearLead:
		verdict = "Yes"
	case lead < -clearLead:
		verdict = "No"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: its plaid tuning has a partial correlation of *{%.2f} with the pattern prediction, and %.2f with the sum of the components.",
			verdict,
			s.mt.Pattern,
			s.mt.Component,
		),
		Figures: figure.Row(predictions(s.v1), predictions(s.mt)),
	}, nil
}
