// Package pooling is the lesson "Max pooling".
package pooling

import (
	"cmp"
	_ "embed"
	"fmt"
	"image"
	"slices"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/circuits/hmax"
	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// The side of the model's field of view and its furthest shift, in pixels.
const field, reach = 128, 30

var (
	poolingShift = lesson.NewInt(lesson.Param{
		Name:    "shift",
		Label:   "Shift",
		Unit:    "pixels",
		Max:     reach,
		Default: 2,
		Help:    "How far the field of view moves to the right.",
	})
	window = lesson.NewInt(lesson.Param{
		Name:    "window",
		Label:   "Pooling window",
		Unit:    "pixels",
		Min:     4,
		Max:     16,
		Default: 8,
		Help:    "The side of the square over which a C1 unit takes the maximum. Squares overlap by half.",
	})
	centre = lesson.NewPoint(lesson.Param{
		Name:  "centre",
		Label: "Field of view",
		Max:   1,
		More:  true,
		Help:  "The centre of the field of view, in fractions of the photo. Click the photo to move it.",
	}, 0.5, 0.5)
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*network]{
	Info: lesson.Info{
		ID:      "pooling",
		Title:   "Max pooling",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.One,
		MinSide: field + reach,
		Caveats: []string{"A reduced HMAX: one scale and one template."},
	},
	Model:   []lesson.Parameter{window, centre},
	Compute: compute,
	Measure: func(j *lesson.Job, s *network) (lesson.Findings, error) {
		shift := poolingShift.Of(j)
		return lesson.Findings{
			Values: map[string]float64{"s1_correlation": s.s1[shift], "c1_correlation": s.c1[shift], "c2": s.c2[shift]},
		}, nil
	},
	Pages: []lesson.Page[*network]{
		{
			Draw: drawTolerance,
			PageInfo: lesson.PageInfo{
				ID:         "tolerance",
				Title:      "Tolerance",
				Params:     []lesson.Parameter{poolingShift},
				Question:   "What does taking a maximum buy?",
				Equation:   "S1 = |filter · image|,   C1 = max of nearby S1,   C2 = max of all S2",
				Physiology: "Complex cells respond to a bar anywhere in their field; simple cells do not (Hubel and Wiesel 1962).",
			},
		},
		{
			Draw: drawLayers,
			PageInfo: lesson.PageInfo{
				ID:       "layers",
				Title:    "Layers",
				Params:   []lesson.Parameter{poolingShift},
				Question: "What does each layer see?",
				Equation: "S2 = exp(−2 |C1 − T|^{2} / |T|^{2})   for a stored template T",
			},
		},
		{
			Draw: drawSelectivity,
			PageInfo: lesson.PageInfo{
				ID:       "selectivity",
				Title:    "Selectivity",
				Params:   []lesson.Parameter{poolingShift},
				Question: "Can the tolerant unit still tell photos apart?",
				Equation: "C2 = max of S2 over all positions",
			},
		},
	},
})

type network struct {
	photo lesson.Image
	field image.Rectangle
	// strip is S1 for the field and all that shifting brings into it.
	strip, template hmax.Layer
	window          int
	// Each layer's likeness to its unshifted self, by shift.
	s1, c1, c2 []float64
}

func (s *network) layers(shift int) (s1, c1 hmax.Layer) {
	side := s.strip[0].H
	s1 = s.strip.Crop(image.Rect(shift, 0, shift+side, side))
	return s1, hmax.C1(s1, s.window)
}

func (s *network) view(shift int) plane.Plane {
	return s.photo.Crop(s.field.Add(image.Pt(shift, 0)))
}

func compute(j *lesson.Job) (*network, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	const shifts = reach + 1
	s := &network{
		photo:  photo,
		field:  pictures.SquareAt(j, centre, photo.Plane, field, reach),
		window: window.Of(j),
		s1:     make([]float64, shifts),
		c1:     make([]float64, shifts),
		c2:     make([]float64, shifts),
	}
	s.strip = hmax.S1(photo.Crop(s.field.Union(s.field.Add(image.Pt(reach, 0)))))
	s1, c1 := s.layers(0)
	s.template = hmax.Template(c1)
	if s.template.Blank() {
		return s, nil
	}
	simple, pooled := s1.Units(), c1.Units()
	parallel.Each(shifts, func(shift int) {
		s1, c1 := s.layers(shift)
		s.s1[shift], s.c1[shift] = stats.Correlation(simple, s1.Units()), stats.Correlation(pooled, c1.Units())
		s.c2[shift] = hmax.C2(hmax.S2(c1, s.template))
	})
	return s, nil
}

// answer returns the words, unless there was nothing to store.
func (s *network) answer(words string) string {
	if s.template.Blank() {
		return "The middle of the field of view is blank, so C2 is *{0}. On the first page, click a part of the photo that has some detail."
	}
	return words
}

func drawTolerance(j *lesson.Job, s *network) (lesson.Scene, error) {
	shift := poolingShift.Of(j)
	at, corner := float64(shift), s.field.Min
	photo := s.photo.Picture("photo", s.photo.Name(), s.photo.Plane)
	photo.Hint, photo.Pointers = "Click to look elsewhere", centre.Pick(j)
	photo.Series = []figure.Series{figure.Outline(float64(corner.X)+at, float64(corner.Y), field, field)}
	plot := &figure.Figure{
		ID:       "tolerance",
		Title:    "Likeness to the unshifted response",
		Pointers: poolingShift.PickX(),
		X:        figure.Axis{Label: "Shift", Unit: "pixels", Max: reach},
		Y:        figure.Axis{Label: "Correlation, or C2", Min: -0.2, Max: 1.05},
		Spans:    []figure.Span{{Lo: at, Hi: at}},
	}
	shifts := figure.Linspace(0, reach, reach+1)
	plot.Series = []figure.Series{
		{Name: "S1, filtered", X: shifts, Y: s.s1, Mark: figure.Joined},
		{Name: "C1, local max", X: shifts, Y: s.c1, Mark: figure.Joined},
		{Name: "C2, global max", X: shifts, Y: s.c2, Mark: figure.Joined},
	}
	return lesson.Scene{
		Answer: s.answer(fmt.Sprintf("Tolerance: after a %g-pixel shift the filters' responses correlate %.2f with what they were, their local maxima *{%.2f}, and the template still matches *{%.2f}.",
			at, s.s1[shift], s.c1[shift], s.c2[shift])),
		Figures: figure.Row(
			figure.Column(photo.Weighted(1.2), s.photo.Picture("field", "Field of view", s.view(shift))),
			plot.Weighted(2.2),
		),
	}, nil
}

func drawLayers(j *lesson.Job, s *network) (lesson.Scene, error) {
	shift := poolingShift.Of(j)
	s1, c1 := s.layers(shift)
	s2 := hmax.S2(c1, s.template)
	brightest := max(stats.Quantile(s.strip.Units(), 0.998), 1e-3)
	top, bottom := figure.Row(s.photo.Picture("field", "Field of view", s.view(shift))), figure.Row()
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
		Answer: s.answer(fmt.Sprintf("S1 maps each orientation, and C1 keeps *{1 unit in %.0f}, blurring position. S2 seeks the stored middle of C1; its best match, circled, is C2 = %.2f.",
			float64(len(s1[0].Pix))/float64(len(c1[0].Pix)), hmax.C2(s2))),
		Figures: figure.Column(top, bottom),
	}, nil
}

// rival is another photo's field of view.
type rival struct {
	view plane.Plane
	c2   float64
}

func poolingRivals(j *lesson.Job, s *network) ([]rival, error) {
	const shown = 11
	type key struct{}
	type seenKey lesson.ImageKey
	type seen struct {
		view plane.Plane
		s1   hmax.Layer
	}
	return lesson.Derived(j, key{}, func(j *lesson.Job) ([]rival, error) {
		others := slices.DeleteFunc(lesson.BuiltinSet(), func(in lesson.Input) bool { return in == s.photo.Input() })
		rivals, failures := make([]rival, len(others)), make([]error, len(others))
		parallel.Each(len(others), func(i int) {
			var img lesson.Image
			var middle seen
			img, failures[i] = j.Load(others[i])
			if failures[i] != nil {
				return
			}
			middle, failures[i] = lesson.Cached(j, seenKey(img.Key), func(*lesson.Job) (seen, error) {
				view := img.Centre(field, field)
				return seen{view, hmax.S1(view)}, nil
			})
			if failures[i] == nil {
				rivals[i] = rival{middle.view, hmax.C2(hmax.S2(hmax.C1(middle.s1, s.window), s.template))}
			}
		})
		slices.SortStableFunc(rivals, func(a, b rival) int { return cmp.Compare(b.c2, a.c2) })
		return rivals[:min(len(rivals), shown)], cmp.Or(failures...)
	})
}

func drawSelectivity(j *lesson.Job, s *network) (lesson.Scene, error) {
	rivals, err := poolingRivals(j, s)
	if err != nil {
		return lesson.Scene{}, err
	}
	shift := poolingShift.Of(j)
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
		Answer: s.answer(verdict + fmt.Sprintf(": C2 is *{%.2f} for the shifted view of this photo, and %.2f to *{%.2f} for the middles of other built-in photos.",
			s.c2[shift], rivals[len(rivals)-1].c2, rivals[0].c2)),
		Figures: figure.Row(grid.Weighted(1.5), bars),
	}, nil
}
