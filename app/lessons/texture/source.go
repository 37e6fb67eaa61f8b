package texture

import (
	"fmt"
	"image"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/colour/opponent"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/uses/texture"
	"peel/models/uses/texture/joint"
)

// fullSide is the side of a square source, unless the photo or the user's box is smaller.
const fullSide = 256

// source is the part of a photo that serves as a texture.
type source struct {
	photo lesson.Image
	// box is where it lies in the photo.
	box       image.Rectangle
	lightness plane.Plane
	// colour holds display values. It is empty for a grey source, and tint is then nil.
	colour     [3]plane.Plane
	tint       *texture.Tint
	statistics *joint.Texture
}

func firstSource(j *lesson.Job) (*source, error) {
	photo, err := j.ColourPhoto()
	if err != nil {
		return nil, err
	}
	dragged := lesson.Region.Of(j) != lesson.Region.Of(lesson.Settings{})
	return cutSource(j, photo, dragged)
}

func secondSource(j *lesson.Job) (*source, error) {
	grey, err := otherPhoto.Load(j)
	if err != nil {
		return nil, err
	}
	photo, err := j.LoadColour(grey.Input())
	if err != nil {
		return nil, err
	}
	return cutSource(j, photo, false)
}

// cutSource takes all of a region that the user has dragged, and otherwise the photo's most even part.
func cutSource(j *lesson.Job, photo lesson.ColourImage, dragged bool) (*source, error) {
	type sourceKey lesson.ImageKey
	return lesson.Cached(j, sourceKey(photo.Key), func(j *lesson.Job) (*source, error) {
		name := photo.Input().Name()
		scene := pictures.SceneBox(j, photo.Image, joint.MinSide)
		box, size := evenBox(photo.Image, scene)
		if dragged {
			box, size = fittedBox(scene)
		}
		if box.Size() != size {
			j.Notef("The box is reduced to %d×%d pixels.", size.X, size.Y)
		}
		cut := func(p plane.Plane) plane.Plane {
			part := p.Crop(box)
			if box.Size() == size {
				return part
			}
			small := part.Resize(size.X, size.Y, plane.Lanczos)
			vector.Clamp(small.Pix, small.Pix, slices.Min(part.Pix), slices.Max(part.Pix)) // The filter rings.
			return small
		}
		s := &source{photo: photo.Image, box: box, lightness: cut(photo.Plane)}
		const rounding = 1e-5
		if slices.Max(s.lightness.Pix)-slices.Min(s.lightness.Pix) < rounding {
			return nil, fmt.Errorf("the chosen part of %s is flat: drag a box around some texture", name)
		}
		s.statistics = joint.Measure(s.lightness)
		isNoise := photo.Input().Ref == ""
		if !photo.Grey && !isNoise {
			s.setColour([3]plane.Plane{cut(photo.RGB[0]), cut(photo.RGB[1]), cut(photo.RGB[2])})
		}
		return s, nil
	})
}

func (s *source) setColour(linear [3]plane.Plane) {
	s.tint = texture.MeasureTint(s.lightness, opponent.Split(linear))
	for i, channel := range linear {
		s.colour[i] = plane.Display.Encode(channel)
	}
}

// evenBox returns the part of a scene that is most like one texture, which needs no reducing.
// It is smaller where a large one would have to take in several things.
func evenBox(photo lesson.Image, scene image.Rectangle) (box image.Rectangle, size image.Point) {
	const evenEnough = 1.5
	pixels := photo.Crop(scene)
	for _, side := range []int{fullSide, fullSide / 2} {
		size = image.Pt(joint.FitSide(min(scene.Dx(), side)), joint.FitSide(min(scene.Dy(), side)))
		var unevenness float64
		box, unevenness = texture.MostEven(pixels, size)
		if unevenness <= evenEnough {
			break
		}
	}
	return box.Add(scene.Min), size
}

// fittedBox returns as much of a scene as fits the model's sizes, and the size to which it is reduced.
func fittedBox(scene image.Rectangle) (box image.Rectangle, size image.Point) {
	w, h := float64(scene.Dx()), float64(scene.Dy())
	reduction := min(max(math.Sqrt(w*h)/fullSide, 1), min(w, h)/joint.MinSide)
	side := func(length float64) int { return joint.FitSide(int(math.Round(length / reduction))) }
	size = image.Pt(side(w), side(h))
	covered := image.Pt(int(min(float64(size.X)*reduction+0.5, w)), int(min(float64(size.Y)*reduction+0.5, h)))
	return pictures.BoxAround(scene.Min.Add(scene.Size().Div(2)), covered, scene), size
}

func (s *source) picture(id, title string) *figure.Figure {
	if s.tint == nil {
		return figure.Picture(id, title, s.lightness, 0, 1)
	}
	return figure.ColourPicture(id, title, s.colour)
}

// inPhoto shows the whole photo with the source outlined, and lets the user drag another.
func (s *source) inPhoto(j *lesson.Job, id string) (*figure.Figure, error) {
	f, err := j.RegionPicture(id, s.photo)
	if err != nil {
		return nil, err
	}
	box := s.box.Add(s.photo.Bounds.Min)
	f.Series = []figure.Series{
		figure.Outline(float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy())),
	}
	f.Hint = "Drag a box on a texture"
	return f, nil
}
