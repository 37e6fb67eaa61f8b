package retinaonoff

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
)

func drawPopulation(_ *lesson.Job, s *snapshot) (lesson.Scene, error) {
	c := s.census()
	curves := "the nonlinearities are still sigmoids"
	if c.rectified() {
		curves = "the nonlinearities rectify"
	}
	answer := fmt.Sprintf(
		"No retina here: *{%d of %d} filters are compact spots, and %s.", c.compact, len(c.fields), curves,
	)
	switch {
	case s.steps == nil:
		answer = fmt.Sprintf(
			"They start with *{%d} filters of white noise and symmetric sigmoids. "+
				"Nothing favours ON, OFF or any shape.",
			len(c.fields),
		)
	case c.retinal():
		answer = fmt.Sprintf(
			"They split into *{%d ON} and *{%d OFF} cells: "+
				"%d of the filters are compact spots, %d have an opposing surround, and %s.",
			c.on,
			c.off,
			c.compact,
			c.surround,
			curves,
		)
	case c.orientation > 0.5:
		answer = fmt.Sprintf(
			"Oriented filters, as in the cortex: their median orientation index is *{%.2f} (a spot has 0), and %s.",
			c.orientation,
			curves,
		)
	}
	return lesson.Scene{
		Answer: answer,
		Figures: figure.Row(c.tileGrid().Weighted(1.15), figure.Column(
			s.nonlinearities("nonlinearities", "Nonlinearities", c, c.order, 0.5).Weighted(1.15),
			figure.Row(c.mosaic("", true), c.mosaic("", false)),
		)),
	}, nil
}
