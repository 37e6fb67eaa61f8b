package gsm

import (
	"peel/app/figure"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/subbands"
	"peel/models/signal/mask"
)

// deviationPicture shows all of the local deviation, or its middle.
func (s *snapshot) deviationPicture(id string, shown mask.Plane) *figure.Figure {
	title := subbands.Title("Local deviation s", s.deviation.Plane, shown.Plane)
	return pictures.Hatched(pictures.Heat(id, title, shown.Plane, 3*s.before.Deviation()), shown.Kept)
}
