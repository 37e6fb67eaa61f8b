package pooling

import (
	"cmp"
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/circuits/hmax"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// rival is another photo's field of view.
type rival struct {
	view plane.Plane
	c2   float64
}

func rivalsOf(j *lesson.Job, s *network) ([]rival, error) {
	const shown = 11
	type key struct{}
	type seenKey lesson.ImageKey
	type seen struct {
		view plane.Plane
		s1   hmax.Layer
	}
	return lesson.Derived(j, key{}, func(j *lesson.Job) ([]rival, error) {
		others := slices.DeleteFunc(lesson.BuiltinSet(), func(in lesson.Input) bool { return in == s.photo.Input() })
		rivals := make([]rival, len(others))
		strength := stats.RMS(s.template.Units())
		err := parallel.Try(len(others), func(i int) error {
			img, err := j.Aside().Load(others[i])
			if err != nil {
				return err
			}
			middle, err := lesson.Cached(j, seenKey(img.Key), func(*lesson.Job) (seen, error) {
				view := img.Centre(field, field)
				return seen{view, hmax.S1(view)}, nil
			})
			if err != nil {
				return err
			}
			// At its own contrast, any other photo would fail to match a faint template.
			c1 := hmax.C1(middle.s1, s.window)
			gain := float32(strength / stats.RMS(c1.Units()))
			for _, units := range c1 {
				vector.Scale(units.Pix, units.Pix, gain)
			}
			rivals[i] = rival{middle.view, hmax.C2(hmax.S2(c1, s.template))}
			return nil
		})
		slices.SortStableFunc(rivals, func(a, b rival) int { return cmp.Compare(b.c2, a.c2) })
		return rivals[:min(len(rivals), shown)], err
	})
}

func drawSelectivity(j *lesson.Job, s *network) (lesson.Scene, error) {
	rivals, err := rivalsOf(j, s)
	if err != nil {
		return lesson.Scene{}, err
	}
	shift := fieldShift.Of(j)
	own := s.photo.Picture("own", fmt.Sprintf("*{%.2f}", s.c2[shift]), s.view(shift))
	own.Series = []figure.Series{figure.Outline(0, 0, field, field)}
	pictures := []figure.Layout{own}
	others := figure.Series{Name: "other photos", Mark: figure.Bars, Ink: figure.Blue}
	for i, r := range rivals {
		others.X, others.Y = append(others.X, float64(i+1)), append(others.Y, r.c2)
		pictures = append(pictures, s.photo.Picture(fmt.Sprintf("other_%d", i+1), fmt.Sprintf("%.2f", r.c2), r.view))
	}
	bars := &figure.Figure{
		ID:    "selectivity",
		Title: "Best match to the template",
		X:     figure.Axis{Label: "Other photos, by rank", Max: 12, Ticks: figure.TicksAt("%g", 1, 6, 11)},
		Y:     figure.Axis{Label: "C2", Max: 1.05},
		Series: []figure.Series{
			{Name: "this photo", X: []float64{0, 12}, Y: []float64{s.c2[shift], s.c2[shift]}, Ink: figure.Orange},
			others,
		},
	}
	grid := figure.Column(figure.Row(pictures[:4]...), figure.Row(pictures[4:8]...), figure.Row(pictures[8:]...))
	verdict := "Yes"
	switch margin := s.c2[shift] - rivals[0].c2; {
	case margin <= 0:
		verdict = "No"
	case margin < 0.3:
		verdict = "Only loosely"
	}
	return lesson.Scene{
		Answer: s.answer(verdict + fmt.Sprintf(": C2 is *{%.2f} for the shifted view of this photo, "+
			"and %.2f to *{%.2f} for the middles of other built-in photos at equal contrast.",
			s.c2[shift], rivals[len(rivals)-1].c2, rivals[0].c2)),
		Figures: figure.Row(grid.Weighted(1.5), bars),
	}, nil
}
