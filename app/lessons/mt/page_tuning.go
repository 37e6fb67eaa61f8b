package mt

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/circuits/motion"
)

func polar(j *lesson.Job, cell testedCell, stimulus shown, tuning motion.Tuning) *figure.Figure {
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
	peak := tuning.Peak()
	switch {
	case slices.Max(tuning) == 0:
		return "is *{silent}"
	case peak == 0:
		return "peaks at *{0°}, the plaid's own direction"
	default:
		return fmt.Sprintf("peaks at *{±%.0f°}", peak)
	}
}

func drawTuning(j *lesson.Job, s *cells) (lesson.Scene, error) {
	grating, plaid := s.shown(j, "")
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
