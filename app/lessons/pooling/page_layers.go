package pooling

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/circuits/hmax"
	"peel/models/statistics/stats"
)

func drawLayers(j *lesson.Job, s *network) (lesson.Scene, error) {
	shift := fieldShift.Of(j)
	s1, c1 := s.layers(shift)
	s2 := hmax.S2(c1, s.template)
	brightest := max(stats.Quantile(s.strip.Units(), 0.998), 1e-3)
	top := figure.Row(s.photo.Picture("layers-field", "Field of view", s.view(shift)))
	bottom := figure.Row()
	for o, stripes := range [hmax.Orientations]string{"|", "╲", "—", "╱"} {
		top.Items = append(top.Items, pictures.Heat(fmt.Sprintf("s1_%d", o), "S1 "+stripes, s1[o], brightest))
		bottom.Items = append(bottom.Items, pictures.Heat(fmt.Sprintf("c1_%d", o), "C1 "+stripes, c1[o], brightest))
	}
	match := pictures.Heat("s2", "S2", s2, 1)
	best := slices.Index(s2.Pix, slices.Max(s2.Pix))
	match.Series = []figure.Series{
		figure.Ellipse(float64(best%s2.W)+0.5, float64(best/s2.W)+0.5, 1.2, 1.2, 0).Styled(figure.Line, figure.Sky),
	}
	match.Series[0].Guide = true
	bottom.Items = slices.Insert(bottom.Items, 0, figure.Layout(match))
	return lesson.Scene{
		Answer: s.answer(fmt.Sprintf("S1 maps each orientation, and C1 keeps *{1 unit in %.0f}, "+
			"blurring position. S2 seeks the stored middle of C1; its best match, circled, is C2 = %.2f.",
			float64(len(s1[0].Pix))/float64(len(c1[0].Pix)), hmax.C2(s2))),
		Figures: figure.Column(top, bottom),
	}, nil
}
