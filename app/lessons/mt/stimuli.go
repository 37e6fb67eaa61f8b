package mt

import (
	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/circuits/motion"
)

// shown is a stimulus on the screen.
type shown struct {
	id       string
	gratings motion.Stimulus
	picture  *figure.Figure
}

// shown returns the grating and the plaid, with an arrow for each grating's motion.
// The prefix sets their figures' IDs apart from an earlier page's.
func (s *cells) shown(j *lesson.Job, prefix string) (grating, plaid shown) {
	const cyclesPerPixel, framesPerSecond = 1.0 / 24, 30
	show := func(id, title string, gratings motion.Stimulus) shown {
		gratings = gratings.Turned(direction.Of(j))
		picture := pictures.DriftingGratings(
			prefix+id, title, j.Time()*framesPerSecond*s.grating.Speed*cyclesPerPixel, gratings,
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
	grating = show("grating", "Grating", motion.Stimulus{s.grating})
	plaid = show("plaid", "Plaid", motion.Plaid(s.grating, s.halfAngle))
	return grating, plaid
}
