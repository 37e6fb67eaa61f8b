package spectrum

import (
	"errors"
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

func drawZoom(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key struct{}
	far, err := lesson.Derived(j, key{}, func(j *lesson.Job) (fitted, error) {
		return fit(j, "far", zoomed(s.scene, 1))
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	closer := zoom.Of(j)

	// The far view outlines the near one.
	w := float64(far.picture.W)
	h := float64(far.picture.H)
	margins := 1 - 1/closer
	outline := figure.Outline(w*margins/2, h*margins/2, w/closer, h/closer)
	farPicture := s.picture("far", "Far", far.picture)
	farPicture.Series = []figure.Series{outline}
	middle := zoomed(s.scene, closer)
	views := figure.Column(farPicture, s.picture("near", "Near", middle))

	near, err := fit(j, "near", middle)
	if errors.Is(err, spectrum.ErrNoPower) {
		return lesson.Scene{
			Answer: fmt.Sprintf(
				"The middle is blank from %.1f times closer, so it has no slope to set beside *{α = %.2f}. Zoom less.",
				closer, far.alpha,
			),
			Figures: figure.Row(views, ringPlot("zoom_rings", far.rings).Weighted(1.7)),
		}, nil
	}
	if err != nil {
		return lesson.Scene{}, err
	}

	verdict := "The slope hardly does"
	reason := "Only a power law keeps its shape under every zoom."
	if math.Abs(near.alpha-far.alpha) > 0.35 {
		verdict = "Here it does"
		reason = "The middle differs from the whole, or blur bends the spectrum."
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: *{α = %.2f} from far and *{α = %.2f} from %.1f times closer. %s",
			verdict, far.alpha, near.alpha, closer, reason,
		),
		Figures: figure.Row(views, ringPlot("zoom_rings", far.rings, near.rings).Weighted(1.7)),
	}, nil
}

// zoomed returns the middle of a photo from some times closer. Every view is
// reduced to the size of the closest, so that none is enlarged.
func zoomed(photo mask.Plane, closer float64) mask.Plane {
	sizeAt := func(closer float64) (w, h int) {
		w = int(float64(photo.W) / closer)
		h = int(float64(photo.H) / closer)
		return w, h
	}
	middle := photo.Centre(sizeAt(closer))
	w, h := sizeAt(zoom.Max)
	return resized(middle, w, h)
}

func resized(p mask.Plane, w, h int) mask.Plane {
	return p.Kept.Sample(w, h).On(p.Resize(w, h, plane.Lanczos))
}
