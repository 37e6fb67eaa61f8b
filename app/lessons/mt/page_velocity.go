package mt

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/circuits/motion"
	"peel/models/signal/plane"
)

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
		Y:      figure.Axis{Label: "Preferred v_{y}", Unit: "pixels/frame", Min: -limit, Max: limit},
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
	grating, plaid := s.shown(j, "velocity-")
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
			"A grating fits a whole line of velocities. A plaid's two lines cross once, "+
				"and the most active MT cell is there, at *{%.1f pixels/frame}.",
			best.Speed,
		),
		Figures: figure.Row(figure.Column(grating.picture, plaid.picture).Weighted(0.45), ridge, peak),
	}, nil
}
