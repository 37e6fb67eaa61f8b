package overview

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/onion"
)

func drawDecode(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key struct{}
	rebuilt, err := lesson.Derived(j, key{}, s.decode)
	if err != nil {
		return lesson.Scene{}, err
	}
	left, err := s.left(j, onion.Normalization)
	if err != nil {
		return lesson.Scene{}, err
	}

	stimulus := s.hatched(s.photo.Picture("stimulus", "Stimulus", s.photo.Plane))
	stimulus.Caption = "8 bits per pixel"
	response := s.hatched(figure.Picture("response", "Encoded: the response", left, 0, 1))
	response.Caption = fmt.Sprintf("%.2f bits per pixel", s.bits[onion.Normalization])
	decoded := pictures.Grey("decoded", "Decoded", rebuilt.picture)
	decoded.Caption = "Rebuilt one pixel at a time"
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"A decoder that knows the same regularities rebuilds the %d×%d image from the response alone, "+
				"with *{%d wrong pixels}.",
			s.Grey.W, s.Grey.H, rebuilt.wrong,
		),
		Figures: figure.Row(stimulus, response, decoded),
	}, nil
}

// decoding is the photo as the decoder rebuilds it, and how many pixels it gets wrong.
type decoding struct {
	picture plane.Plane
	wrong   int
}

func (s *snapshot) decode(j *lesson.Job) (decoding, error) {
	response := s.Sent(onion.Normalization)
	grey, err := s.Code().Decode(j, response)
	if err != nil {
		return decoding{}, err
	}
	wrong := 0
	for i, level := range grey.Pix {
		if level != s.Grey.Pix[i] {
			wrong++
		}
	}
	return decoding{picture: shrunk(grey), wrong: wrong}, nil
}
