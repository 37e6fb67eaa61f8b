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

func thumbnail(p plane.Plane) *image.Gray {
	cropWidth := max(p.H*ThumbnailWidth/ThumbnailHeight, 1)
	cropHeight := max(p.W*ThumbnailHeight/ThumbnailWidth, 1)
	small := p.Centre(cropWidth, cropHeight).Resize(ThumbnailWidth, ThumbnailHeight, plane.Tent)
	img := image.NewGray(image.Rect(0, 0, ThumbnailWidth, ThumbnailHeight))
	for i, v := range small.Pix {
		img.Pix[i] = uint8(255 * min(max(v, 0), 1))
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
			img, err := lesson.Open(w.ctx, w.cache, in)
			if err != nil {
				continue // The stage reports it if it is chosen.
			}
			picture := thumbnail(img.Plane)
			w.later(func() { w.library.setThumbnail(in, picture) })
		}
	})
}

func (l *library) setThumbnail(in lesson.Input, picture *image.Gray) {
	if in == l.scrambled {
		l.scrambledPicture = picture
	} else if in.Control != lesson.RandomPhases {
		l.thumbnails[in] = picture
	}
	l.changed()
}
