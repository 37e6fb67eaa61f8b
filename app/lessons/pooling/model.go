package pooling

import (
	"image"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/circuits/hmax"
	"peel/models/numeric/parallel"
	"peel/models/signal/inspect"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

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

// fieldOfView is where the user put it. Until then it keeps off what is clipped, blank or nearly so.
func fieldOfView(j *lesson.Job, photo lesson.Image) image.Rectangle {
	isScene := func(view image.Rectangle) bool { return photo.Mask.Holds(view.Union(view.Add(image.Pt(reach, 0)))) }
	view := pictures.SquareAt(j, centre, photo.Plane, field, reach)
	x, y := centre.Of(j)
	startX, startY := centre.Of(lesson.Settings{})
	const storedSide, faint = 32, 0.1
	stored := photo.Crop(view).Centre(storedSide, storedSide)
	isFaint := stats.Describe(stored.Pix).Deviation() < faint*stats.Describe(photo.Pix).Deviation()
	if x == startX && y == startY && lesson.SceneOnly.Of(j) && (isFaint || !isScene(view)) {
		middle := inspect.MostDetailed(photo.Plane, photo.Mask, storedSide)
		view = pictures.BoxAround(middle, view.Size(), image.Rect(0, 0, photo.W-reach, photo.H))
	}
	if !isScene(view) {
		j.Notef("The field of view takes in some of what is clipped or blank.")
	}
	return view
}

func compute(j *lesson.Job) (*network, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	const shifts = reach + 1
	s := &network{
		photo:  photo,
		field:  fieldOfView(j, photo),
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
		return "The middle of the field of view is blank, so C2 is *{0}. On the first page, " +
			"click a part of the photo that has some detail."
	}
	return words
}
