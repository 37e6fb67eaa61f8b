package retinaonoff

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/retina/onoff"
)

func drawMosaics(_ *lesson.Job, s *snapshot) (lesson.Scene, error) {
	const widestGap = 2.5
	c := s.census()
	on, off := onoff.Gap(c.fields, true), onoff.Gap(c.fields, false)
	answer := fmt.Sprintf(
		"Yes, each by itself: no pixel is more than *{%.1f pixels} from an ON centre, or *{%.1f} from an OFF centre.",
		on,
		off,
	)
	switch {
	case !c.retinal():
		answer = fmt.Sprintf(
			"There are no mosaics to speak of: *{%d of %d} filters are compact, "+
				"and their median orientation index is %.2f.",
			c.compact,
			len(c.fields),
			c.orientation,
		)
	case max(on, off) > widestGap:
		answer = fmt.Sprintf(
			"Not quite: a pixel can be *{%.1f pixels} from the nearest ON centre, "+
				"and *{%.1f} from the nearest OFF centre.",
			on,
			off,
		)
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(c.mosaic("mosaics-", true), c.mosaic("mosaics-", false)),
	}, nil
}
