package enhance

import (
	"context"
	"image"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/uses/wiener"
)

// version is the photo blurred, or one of two attempts to undo that.
type version int

const (
	damaged version = iota
	inverted
	restored
	versions
)

// names gives each version's name in values and figure IDs, and its title.
var names = [versions]lesson.Label{
	damaged:  {Name: "blurred", Text: "Blurred"},
	inverted: {Name: "inverse", Text: "Inverse"},
	restored: {Name: "wiener", Text: "Wiener"},
}

// restoration is every version of one plane.
type restoration struct {
	model    wiener.Model
	versions [versions]plane.Plane
	psnr     [versions]float64
}

func newRestoration(ctx context.Context, clean, white plane.Plane, damage wiener.Damage) (r restoration, err error) {
	observed := damage.Apply(clean, white)
	r.model, err = wiener.Fit(ctx, observed, damage)
	if err != nil {
		return r, err
	}
	r.versions[damaged] = observed
	r.versions[inverted] = damage.Filter(observed, damage.Inverse)
	r.versions[restored], err = r.model.Restore(ctx, observed)
	return r, err
}

// restore damages and restores the lightness. A drag on a large photo treats only the part around the box.
func (s *snapshot) restore(j *lesson.Job) (restoration, error) {
	const (
		quickPixels   = 540 * 540
		previewMargin = 96
	)
	type key wiener.Damage
	j.Notef("The blur and noise are synthetic and known; the inverse filter's gain stops at %d.", wiener.InverseLimit)
	white, err := pictures.WhiteNoiseFor(j, s.photo.Plane)
	if err != nil {
		return restoration{}, err
	}
	damage := wiener.Damage{
		Blur:  blur.Of(j),
		Noise: noise.Of(j) / pictures.GreyLevels,
	}
	whole := image.Rect(0, 0, s.photo.W, s.photo.H)
	if len(white.Pix) > quickPixels && lesson.Hurried(j, key(damage)) {
		j.Notef("So far only the part around the box is processed and measured.")
		box := pictures.MagnifierBox(j, white)
		return s.restorePart(j, box.Inset(-previewMargin).Intersect(whole), white, damage)
	}
	return lesson.Derived(j, key(damage), func(j *lesson.Job) (restoration, error) {
		return s.restorePart(j, whole, white, damage)
	})
}

func (s *snapshot) restorePart(
	ctx context.Context, part image.Rectangle, white plane.Plane, damage wiener.Damage,
) (restoration, error) {
	clean := s.photo.Crop(part)
	r, err := newRestoration(ctx, clean, white.Crop(part), damage)
	if err != nil {
		return r, err
	}
	for v, p := range r.versions {
		r.psnr[v] = pictures.PSNR(p, clean)
		r.versions[v] = pictures.MagnifierInset(s.photo.Plane, p, part.Min)
	}
	return r, nil
}

// picture shows a version, with its PSNR in the title. Each axis of colour is damaged and restored by itself.
func (r restoration) picture(j *lesson.Job, id string, v version) (*figure.Figure, error) {
	type versionKey struct {
		damage  wiener.Damage
		version version
	}
	type axisKey struct {
		damage wiener.Damage
		axis   int
	}
	damage := r.model.Damage
	recolour := func(j *lesson.Job, axis int, p plane.Plane) (plane.Plane, error) {
		chroma, err := lesson.Derived(j, axisKey{damage, axis}, func(j *lesson.Job) (restoration, error) {
			white, err := pictures.ChromaNoiseFor(j, axis, p)
			if err != nil {
				return restoration{}, err
			}
			return newRestoration(j, p, white, damage)
		})
		return chroma.versions[v], err
	}
	shown := pictures.Version[versionKey]{Key: versionKey{damage, v}, Lightness: r.versions[v], Recolour: recolour}
	return shown.Picture(j, id, pictures.Scored(names[v].Text, r.psnr[v]))
}
