package workspace

import (
	"context"
	"image"

	"golang.org/x/image/draw"

	"peel/app/figure"
	"peel/app/lesson"
)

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
		news := &gathering{w: w, pause: pauseFor(len(inputs))}
		defer news.flush()
		cache := w.cache.ForPool(len(inputs))
		for _, in := range inputs {
			picture, err := w.makeThumbnail(cache, in)
			if err != nil {
				continue // The stage reports it if it is chosen.
			}
			news.later(func() { w.library.setThumbnail(in, picture) })
		}
	})
}

func (w *Workspace) makeThumbnail(cache *lesson.Cache, in lesson.Input) (*image.RGBA, error) {
	if w.config.Thumbnail != nil && in.Ref.Builtin() && in.Control == "" {
		return w.config.Thumbnail(in)
	}
	return MakeThumbnail(w.ctx, cache, in)
}

// MakeThumbnail returns an input's picture for the strip.
func MakeThumbnail(ctx context.Context, cache *lesson.Cache, in lesson.Input) (*image.RGBA, error) {
	sketch, err := lesson.Sketch(ctx, cache, in)
	if err != nil {
		return nil, err
	}
	return figure.Thumbnail(sketch), nil
}

func (l *library) setThumbnail(in lesson.Input, picture *image.RGBA) {
	if in == l.scrambled {
		l.scrambledPicture = picture
	} else if in.Control != lesson.RandomPhases {
		l.keepThumbnail(in, picture)
	}
	l.changed()
}

// keepThumbnail keeps those of a long strip at half the size, which fills a cell on a screen of scale 1.
func (l *library) keepThumbnail(in lesson.Input, picture *image.RGBA) {
	const mostLarge = 150
	if picture != nil && in.IsFile() && len(l.thumbnails) >= mostLarge {
		half := image.NewRGBA(image.Rectangle{Max: picture.Rect.Size().Div(2)})
		draw.ApproxBiLinear.Scale(half, half.Rect, picture, picture.Rect, draw.Src, nil)
		picture = half
	}
	l.thumbnails[in] = picture
}
