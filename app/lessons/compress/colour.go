package compress

import (
	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/uses/wavelet"
)

// chromaShare is what each axis of colour may spend, beside the lightness's bytes.
const chromaShare = 0.08

// coloured shows a decoded lightness. Every coder's has the same colours, so that only the lightness is compared.
func (s *snapshot) coloured(
	j *lesson.Job, id string, name lesson.Label, psnr float64, decoded plane.Plane,
) (*figure.Figure, error) {
	type key struct {
		coder string
		rate  float64
	}
	version := pictures.Version[key]{
		Key:       key{name.Name, rate.Of(j)},
		Lightness: decoded,
		Recolour:  s.codeChroma,
	}
	return version.Picture(j, id, pictures.Scored(name.Text, psnr))
}

// codeChroma sends one axis of colour through the context coder, at half size.
func (s *snapshot) codeChroma(j *lesson.Job, axis int, p plane.Plane) (plane.Plane, error) {
	type key struct {
		axis   int
		budget int
	}
	budget := bytesAt(chromaShare*rate.Of(j), len(s.source.Pix))
	return lesson.Derived(j, key{axis, budget}, func(j *lesson.Job) (plane.Plane, error) {
		j.Notef("Colour, coded with context in every picture, adds %.0f%%.", 200*chromaShare)
		encoder, err := wavelet.New(pictures.Halved(p))
		if err != nil {
			return plane.Plane{}, err
		}
		code, err := encoder.Within(j, wavelet.Context, budget)
		if err != nil {
			return plane.Plane{}, err
		}
		half, err := wavelet.Decode(code.Bytes)
		if err != nil {
			return plane.Plane{}, err
		}
		return pictures.Doubled(half, p), nil
	})
}
