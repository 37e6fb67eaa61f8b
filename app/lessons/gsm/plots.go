package gsm

import (
	"peel/app/figure"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/subbands"
	"peel/models/signal/plane"
)

// deviationPicture shows all of the local deviation, or its middle.
func (s *snapshot) deviationPicture(id string, shown plane.Plane) *figure.Figure {
	title := subbands.Title("Local deviation s", s.deviation, shown)
	return pictures.Heat(id, title, shown, 3*s.before.Deviation())
}
