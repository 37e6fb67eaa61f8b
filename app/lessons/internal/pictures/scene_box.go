package pictures

import (
	"image"

	"peel/app/lesson"
	"peel/models/uses/texture"
)

// SceneBox returns the largest part of a photo that has no blank area. If none is
// large enough, it returns the whole photo, and says so.
func SceneBox(j *lesson.Job, photo lesson.Image, leastSide int) image.Rectangle {
	box, found := texture.SceneBox(photo.Mask, photo.W, photo.H, leastSide)
	if !found {
		j.Notef("No part of %s is large enough without its blank areas, so here they count.", photo.Input().Name())
	}
	return box
}
