package workspace

import (
	"image"

	"peel/app/lesson"
	"peel/models/signal/plane"
)

// The size of a thumbnail in pixels: enough for a screen of scale 2.
const (
	ThumbnailWidth  = 112
	ThumbnailHeight = 88
)

// thumbnail fills the frame with the middle of a picture in display values.
func thumbnail(rgb [3]plane.Plane) *image.RGBA {
	const samples, opaque = 4, 255
	img := image.NewRGBA(image.Rect(0, 0, ThumbnailWidth, ThumbnailHeight))
	for channel, p := range rgb {
		cropWidth := max(p.H*ThumbnailWidth/ThumbnailHeight, 1)
		cropHeight := max(p.W*ThumbnailHeight/ThumbnailWidth, 1)
		small := p.Centre(cropWidth, cropHeight).Resize(ThumbnailWidth, ThumbnailHeight, plane.Tent)
		for i, v := range small.Pix {
			img.Pix[samples*i+channel] = uint8(255 * min(max(v, 0), 1))
			img.Pix[samples*i+len(rgb)] = opaque
		}
	}
	return img
}

// loadBuiltinThumbnails is called after the first frame, which should have the cores to itself.
func (w *Workspace) loadBuiltinThumbnails() {
	l := &w.library
	if !l.loading {
		l.loading = true
		l.scrambled = w.scrambledPhoto()
		w.loadThumbnails(append(lesson.BuiltinSet(), w.controls()...))
	}
}

// loadScrambledThumbnail makes the control of random phases follow the selection.
func (w *Workspace) loadScrambledThumbnail() {
	l := &w.library
	in := w.scrambledPhoto()
	if l.loading && in != l.scrambled {
		l.scrambled = in
		w.loadThumbnails([]lesson.Input{in})
	}
}

func (w *Workspace) loadThumbnails(inputs []lesson.Input) {
	w.background(func() {
		for _, in := range inputs {
			sketch, err := lesson.Sketch(w.ctx, w.cache, in)
			if err != nil {
				continue // The stage reports it if it is chosen.
			}
			picture := thumbnail(sketch)
			w.later(func() { w.library.setThumbnail(in, picture) })
		}
	})
}

func (l *library) setThumbnail(in lesson.Input, picture *image.RGBA) {
	if in == l.scrambled {
		l.scrambledPicture = picture
	} else if in.Control != lesson.RandomPhases {
		l.thumbnails[in] = picture
	}
	l.changed()
}
