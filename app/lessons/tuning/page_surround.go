package tuning

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/normalization/tuning"
)

func drawSurround(r rig) (lesson.Scene, error) {
	degrees, contrast := surroundOrientation.Of(r), surroundContrast.Of(r)
	responses := r.with(centre, r.surround(0), r.surround(90), r.surround(degrees))
	curve := func(
		name string, response tuning.Response, other float64, mark figure.Mark, ink figure.Ink, size float64,
	) figure.Series {
		s := byContrast(response, other).Styled(mark, ink)
		s.Name, s.Size = name, size
		return s
	}
	family := []figure.Series{
		curve("no surround", responses[0], 0, figure.Line, figure.Sky, 2.6),
		curve("orthogonal", responses[1], contrast, figure.Line, figure.Blue, 1),
		curve("parallel", responses[0], contrast, figure.Line, figure.Red, 1.3),
	}
	if math.Mod(degrees, 90) != 0 {
		family = append(family, curve("", responses[2], contrast, figure.Dashed, figure.Plain, 0.7))
	}
	parallel, orthogonal := r.kept(responses[0], contrast), r.kept(responses[1], contrast)
	verdict := suppresses(min(parallel, orthogonal))
	if min(parallel, orthogonal) > 0.9 && max(parallel, orthogonal) > 1.1 {
		verdict = "Here they reach the field's fringe and add to it"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: with a parallel surround the response is *{%.0f%%} of that to the centre alone, "+
				"and with an orthogonal one *{%.0f%%}.",
			verdict,
			100*parallel,
			100*orthogonal,
		),
		Figures: figure.Row(
			r.stimulus(centre, r.surround(degrees), contrast),
			r.plot(
				"surround",
				"Contrast response of the centre",
				gratingContrast,
				responses[2](gratingContrast.Of(r), contrast),
				family,
			)),
	}, nil
}
