package spectrum

import (
	"math"

	"peel/app/lesson"
	"peel/models/signal/inspect"
	"peel/models/signal/plane"
)

// softness is the cure for a photo that has more pixels than detail. It is zero for any other.
type softness struct {
	// size is the working size at which the photo is sharp, and alpha its exponent there.
	size  int
	alpha float64
	// outcome completes "At that size it is …".
	outcome string
}

// leastFall is the drop in α that shows a smaller size to be sharper.
const leastFall = 0.2

// softness looks for the cause of a steep spectrum.
func (s *snapshot) softness(j *lesson.Job) (softness, error) {
	const steep = 2.8
	if s.law.Alpha < steep || s.photos > 1 || s.photo.Input().Control != "" {
		return softness{}, nil
	}
	type key struct{}
	return lesson.Derived(j, key{}, func(j *lesson.Job) (softness, error) {
		display, err := j.PhotoAs(plane.Display)
		if err != nil {
			return softness{}, err
		}
		sharp, alpha := s.settled(j, inspect.SharpSide(display.Plane, display.Mask))
		// A spectrum that is about as steep at every size is the scene's own.
		if alpha > s.law.Alpha-2*leastFall {
			return softness{}, j.Err()
		}

		// The working size is that of the whole photo, with its frame.
		picture, err := j.RegionPicture("whole", display)
		if err != nil {
			return softness{}, err
		}
		whole := picture.Images[0].Plane
		size := sharp * max(whole.W, whole.H) / max(display.Bounds.Dx(), display.Bounds.Dy())
		soft := softness{size: size, alpha: alpha, outcome: "sharp"}
		if sharp == inspect.LeastSharpSide {
			soft.outcome = "at its sharpest"
		}
		return soft, nil
	})
}

// settled returns the long side, from one downwards, at which α stops falling,
// and α there. A busy photo has fine detail before its blur has left the fitted range.
func (s *snapshot) settled(j *lesson.Job, side int) (int, float64) {
	long := max(s.photo.W, s.photo.H)
	alphaAt := func(side int) float64 {
		reduced, err := fit(j, "", resized(s.scene, max(s.scene.W*side/long, 1), max(s.scene.H*side/long, 1)))
		if err != nil {
			return math.Inf(1) // Too little is left to measure.
		}
		return reduced.alpha
	}
	alpha := alphaAt(side)
	for side > inspect.LeastSharpSide {
		smaller := max(int(math.Round(float64(side)/math.Sqrt2)), inspect.LeastSharpSide)
		next := alphaAt(smaller)
		if next > alpha-leastFall {
			break
		}
		side, alpha = smaller, next
	}
	return side, alpha
}
