package enhance

import (
	"fmt"
	"image"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/wiener"
)

// restoration is the photo blurred, and two attempts to undo that.
type restoration struct {
	model    wiener.Model
	damaged  version
	inverse  version
	restored version
}

// version is a copy of the photo, and how close to the photo it comes.
type version struct {
	plane.Plane
	psnr float64
}

func (s *snapshot) restore(j *lesson.Job) (restoration, error) {
	const (
		quickPixels   = 540 * 540
		previewMargin = 96
	)
	j.Notef("The blur and noise are synthetic and known; the inverse filter's gain stops at %d.", wiener.InverseLimit)
	clean := s.photo.Plane
	white, err := pictures.WhiteNoiseFor(j, clean)
	if err != nil {
		return restoration{}, err
	}
	part := image.Rect(0, 0, clean.W, clean.H)
	if len(clean.Pix) > quickPixels && j.Preview() {
		j.Notef("During a drag, only the part around the box is processed.")
		box := pictures.MagnifierBox(j, clean)
		part = box.Inset(-previewMargin).Intersect(part)
		clean = clean.Crop(part)
		white = white.Crop(part)
	}

	damage := wiener.Damage{
		Blur:  blur.Of(j),
		Noise: noise.Of(j) / pictures.GreyLevels,
	}
	damaged := damage.Apply(clean, white)
	model := wiener.Fit(damaged, damage)
	inverse := damage.Filter(damaged, damage.Inverse)
	restored := model.Restore(damaged)

	scored := func(p plane.Plane) version {
		meanSquare := stats.MeanSquaredError(p.Pix, clean.Pix)
		return version{
			Plane: pictures.MagnifierInset(s.photo.Plane, p, part.Min),
			psnr:  stats.PSNR(meanSquare),
		}
	}
	return restoration{
		model:    model,
		damaged:  scored(damaged),
		inverse:  scored(inverse),
		restored: scored(restored),
	}, nil
}

// picture shows a version, with its PSNR in the title.
func (s *snapshot) picture(id, name string, v version) *figure.Figure {
	title := fmt.Sprintf("%s, %.1f dB", name, v.psnr)
	return s.photo.Picture(id, title, v.Plane)
}
