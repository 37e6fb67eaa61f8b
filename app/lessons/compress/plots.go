package compress

import (
	"fmt"

	"peel/app/figure"
	"peel/models/uses/codec"
)

// picture shows the photo as one basis decodes it.
func (s *snapshot) picture(id string, b basis, cost codec.Cost) *figure.Figure {
	title := fmt.Sprintf("%s, %.1f dB", b.label().Text, psnr(cost))
	decoded := s.coders[b].Decode(cost.Step)
	return s.photo.Picture(id, title, decoded)
}

// series returns a curve in the basis's own look. PCA's is dashed, since it often lies on the DCT's.
func (b basis) series(x, y []float64) figure.Series {
	curve := figure.Series{
		Name: b.label().Text,
		X:    x,
		Y:    y,
		Ink:  figure.Hue(int(b)),
	}
	if b == principal {
		curve.Mark = figure.Dashed
	}
	return curve
}
