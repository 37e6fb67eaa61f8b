package pictures

import (
	"peel/app/lesson"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// GreyLevels is the value of white in an 8-bit image.
const GreyLevels = 255

// NoteClipping warns that a control, which may leave the range of a photo, was held to it.
func NoteClipping(j *lesson.Job, img lesson.Image) {
	if img.Input().Control != "" {
		j.Notef("The noise is clipped to the range of an 8-bit image.")
	}
}

// InGreyLevels rescales an image to grey levels from 0 to 255, without rounding them.
func InGreyLevels(j *lesson.Job, img lesson.Image) plane.Plane {
	black, white := img.Range()
	gain := GreyLevels / (white - black)
	grey := plane.New(img.W, img.H)
	vector.Affine(grey.Pix, img.Pix, float32(gain), float32(-gain*black))
	vector.Clamp(grey.Pix, grey.Pix, 0, GreyLevels)
	NoteClipping(j, img)
	return grey
}
